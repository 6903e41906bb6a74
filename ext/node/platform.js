// Where the package keeps this machine's library.
"use strict";

const fs = require("node:fs");
const path = require("node:path");

/**
 * A Linux program names its loader near the start of its file, and musl has a loader of its own.
 * process.report could tell too, but it looks up the peer of each open socket in DNS.
 * @returns {boolean}
 */
function runsOnMusl() {
  const start = Buffer.alloc(4096);
  const file = fs.openSync(process.execPath, "r");
  try {
    fs.readSync(file, start);
  } finally {
    fs.closeSync(file);
  }
  return start.includes("/ld-musl-");
}

/** @returns {string} */
function platformName() {
  const system = process.platform === "linux" && runsOnMusl() ? "linux-musl" : process.platform;
  return `${system}-${process.arch}`;
}

/** @returns {string} */
function libraryPath() {
  /** @type {Record<string, string>} */
  const suffixes = { darwin: "dylib", win32: "dll" };
  const name = `frogjump.${suffixes[process.platform] ?? "so"}`;
  return path.join(__dirname, "prebuilds", platformName(), name);
}

module.exports = { libraryPath, platformName };
