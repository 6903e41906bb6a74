// Puts the page into one file: node bundle.js SQLITE_JS NOTICES OUTPUT_HTML
"use strict";

const { createHash } = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");
const esbuild = require("esbuild");

const [sqliteJs, noticesFile, output] = process.argv.slice(2);

/**
 * @param {string} entry a file in src/
 * @param {import("esbuild").BuildOptions} [options]
 * @returns {string}
 */
function bundle(entry, options) {
  const { outputFiles } = esbuild.buildSync({
    entryPoints: [path.join(__dirname, "src", entry)],
    bundle: true,
    minify: true,
    nodePaths: process.env.NODE_PATH?.split(path.delimiter),
    target: "es2022",
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/** @param {string} text */
function hashOf(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

const worker = bundle("database/worker.ts", { alias: { "sqlite-wasm": path.resolve(sqliteJs) } });
const script = bundle("main.ts", {
  define: { WORKER_SOURCE: JSON.stringify(worker) },
  loader: { ".sql": "text" },
});
const style = ["style.css", "class/marking.css", "print/paper.css"]
  .map((file) => bundle(file))
  .join("");

// The browser then holds the page to its word: no network, and no script but its own.
const policy = [
  "default-src 'none'",
  `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
  `style-src ${hashOf(style)}`,
  "worker-src blob:",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const notices = fs
  .readFileSync(noticesFile, "utf8")
  .replace(/[<>&]/g, (letter) => `&#${letter.charCodeAt(0)};`);

/** @type {Record<string, string>} */
const parts = { POLICY: policy, STYLE: style, SCRIPT: script, NOTICES: notices };
const page = fs.readFileSync(path.join(__dirname, "src", "index.html"), "utf8");
fs.writeFileSync(
  output,
  page.replace(/\/\*(POLICY|STYLE|SCRIPT|NOTICES)\*\//g, (_, name) => parts[name]),
);
