// Writes a TypeScript file as JavaScript: node strip.cjs SOURCE TARGET
"use strict";

const fs = require("node:fs");
const { stripTypeScriptTypes: strip } = require("node:module");

const [source, target] = process.argv.slice(2);
const text = fs.readFileSync(source, "utf8");

/** @returns {string} the JavaScript. Stripping keeps each line in its place, so it comes first. */
function withoutTypes() {
  if (!strip)
    throw new Error(`TypeScript needs Node 22.13 or later, and this is ${process.version}`);
  try {
    return strip(text);
  } catch (/** @type {any} */ cause) {
    try {
      return strip(text, { mode: "transform" }); // for an enum
    } catch (/** @type {any} */ error) {
      if (error.code !== "ERR_INVALID_ARG_VALUE") throw error;
      if (cause.code === "ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX")
        cause.message =
          `it needs more than its types taken out, which is all that Node ${process.version} can ` +
          `do; use Node 22 or 24, or write this another way: ${cause.message}`;
      throw cause;
    }
  }
}

try {
  fs.writeFileSync(target, withoutTypes());
} catch (/** @type {any} */ error) {
  const line = /^:(\d+)/.exec(error.stack);
  console.error(`${error.message.trim().split("\n")[0]}${line ? ` (line ${line[1]})` : ""}`);
  process.exit(1);
}
