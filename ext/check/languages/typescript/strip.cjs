// Writes a TypeScript file as JavaScript: node strip.cjs SOURCE TARGET
"use strict";

const fs = require("node:fs");
const { stripTypeScriptTypes: strip } = require("node:module");

const [source, target] = process.argv.slice(2);
const text = fs.readFileSync(source, "utf8");
try {
  if (!strip)
    throw new Error(`TypeScript needs Node 22.13 or later, and this is ${process.version}`);
  try {
    fs.writeFileSync(target, strip(text)); // which keeps each line in its place
  } catch {
    fs.writeFileSync(target, strip(text, { mode: "transform" })); // for an enum
  }
} catch (/** @type {any} */ error) {
  const line = /^:(\d+)/.exec(error.stack);
  console.error(`${error.message.trim().split("\n")[0]}${line ? ` (line ${line[1]})` : ""}`);
  process.exit(1);
}
