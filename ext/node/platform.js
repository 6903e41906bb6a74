// Where the package keeps this machine's library.
"use strict";

const path = require("node:path");

/** @returns {string} */
function platformName() {
  if (process.platform !== "linux") return `${process.platform}-${process.arch}`;
  const report = /** @type {{header: {glibcVersionRuntime?: string}}} */ (
    process.report.getReport()
  );
  return `${report.header.glibcVersionRuntime ? "linux" : "linux-musl"}-${process.arch}`;
}

module.exports = { libraryFolder: path.join(__dirname, "prebuilds", platformName()) };
