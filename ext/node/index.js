// Loads the frogjump extension into SQLite connections.
"use strict";

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { libraryFolder } = require("./platform");

/** @returns {string} */
function loadablePath() {
  if (fs.existsSync(libraryFolder))
    return path.join(libraryFolder, fs.readdirSync(libraryFolder)[0]);
  throw new Error(
    `this frogjump package has no library for ${path.basename(libraryFolder)}; with CMake and a ` +
      "C++ compiler at hand, npm can install it from its git URL, as its docs/install.md shows",
  );
}

/** @type {Map<unknown, string>} by the class of the connection */
const copies = new Map();

/**
 * One library file serves one copy of SQLite, and each of Node's hosts brings its own.
 * @param {unknown} host
 * @returns {string}
 */
function copyFor(host) {
  const known = copies.get(host);
  if (known) return known;
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "frogjump-"));
  process.on("exit", () => {
    try {
      fs.rmSync(folder, { recursive: true });
    } catch {
      // Windows keeps a library that is loaded.
    }
  });
  const copy = path.join(folder, path.basename(loadablePath()));
  fs.copyFileSync(loadablePath(), copy);
  copies.set(host, copy);
  return copy;
}

/** @param {{loadExtension(path: string): unknown}} db */
function load(db) {
  try {
    db.loadExtension(loadablePath());
  } catch (error) {
    if (!String(error).includes("another copy of SQLite")) throw error;
    db.loadExtension(copyFor(db.constructor));
  }
}

/** @type {typeof import("./frogjump")} */
module.exports = { load, loadablePath };
