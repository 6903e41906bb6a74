// Compiles this machine's library. npm runs it when it installs the package from git.
"use strict";

const { execFileSync } = require("node:child_process");
const os = require("node:os");
const path = require("node:path");
const { libraryPath } = require("./platform");

const project = path.join(__dirname, "..", "..");
const build = path.join(project, "build-npm");
const libraryFolder = path.dirname(libraryPath());

/** @param {string[]} args */
function cmake(...args) {
  execFileSync("cmake", args, { stdio: "inherit" });
}

cmake("-S", project, "-B", build, "-DBUILD_TESTING=OFF", `-DFROGJUMP_PACKAGE_DIR=${libraryFolder}`);
cmake("--build", build, "--config", "Release", "--parallel", String(os.cpus().length || 1));
cmake("--install", build, "--config", "Release");
