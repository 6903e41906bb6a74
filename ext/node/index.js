// Loads the frogjump extension into SQLite connections.
"use strict";

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { libraryPath, platformName } = require("./platform");

/** @returns {string} */
function loadablePath() {
  const hasFolder = typeof __dirname === "string"; // a bundle that is an ES module has none
  if (hasFolder && fs.existsSync(libraryPath())) return libraryPath();
  // A bundler takes the package's code, and leaves its other files behind.
  if (!hasFolder || !fs.existsSync(path.join(__dirname, "frogjump.d.ts"))) {
    throw new Error(
      "this program was bundled without frogjump's library; keep the package out of the bundle " +
        "and installed beside it, as with: esbuild --external:frogjump",
    );
  }
  throw new Error(
    `this frogjump package has no library for ${platformName()}; with CMake and a ` +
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
  const library = loadablePath();
  if (typeof db?.loadExtension !== "function") {
    throw new TypeError(
      "load() takes a database of node:sqlite or better-sqlite3, and this has no loadExtension(); " +
        "if it wraps such a database, pass the one inside",
    );
  }
  try {
    db.loadExtension(library);
  } catch (error) {
    // The file may already serve another copy of SQLite. If a copy of the file fails too, the cause
    // was something else, and the first error names it.
    try {
      db.loadExtension(copyFor(db.constructor));
    } catch {
      throw error;
    }
  }
}

/** @type {typeof import("./frogjump")} */
module.exports = { load, loadablePath };
