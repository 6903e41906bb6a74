// Tests of the installed npm package. Run them in the folder where it is installed.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const { createRequire } = require("node:module");
const path = require("node:path");
const { DatabaseSync } = require("node:sqlite");
const test = require("node:test");

const installed = createRequire(path.resolve("app.js"));
const frogjump = installed("frogjump");
const BetterSqlite = installed("better-sqlite3");

function node(...args) {
  return execFileSync(process.execPath, args, { encoding: "utf8" }).trim();
}

test("loads into both hosts in one process, more than once", () => {
  for (let round = 0; round < 2; round++) {
    for (const db of [new DatabaseSync(":memory:", { allowExtension: true }), new BetterSqlite()]) {
      frogjump.load(db);
      const row = db
        .prepare("SELECT frog_route(?) AS route, frog_version() AS version")
        .get("0 1 2 3");
      assert.deepEqual(
        { ...row },
        { route: "[0,1,3]", version: installed("frogjump/package.json").version },
      );
    }
  }
});

test("passes on a host's refusal", () => {
  assert.throws(
    () => frogjump.load(new DatabaseSync(":memory:")),
    /extension loading is not allowed/,
  );
});

test("has named exports for ES modules, and types", () => {
  const script = 'import { loadablePath } from "frogjump"; console.log(loadablePath())';
  assert.equal(node("--input-type=module", "-e", script), frogjump.loadablePath());
  const types = fs.readFileSync(installed.resolve("frogjump/frogjump.d.ts"), "utf8");
  assert.match(types, /export function loadablePath\(\): string/);
});

test("names the way out on a platform without a library", () => {
  const script = `Object.defineProperty(process, "platform", { value: "sunos" });
    try { require("frogjump").load({}); } catch (error) { console.log(error.message); }`;
  assert.match(node("-e", script), /no library for sunos-\w+; with CMake .* from its git URL/);
});

test("says what it takes when it gets something else", () => {
  assert.throws(() => frogjump.load({}), /takes a database of node:sqlite .* pass the one inside/);
});

test("asks for no report, which would look up sockets in DNS", () => {
  const script = `process.report.getReport = () => { throw new Error("asked"); };
    console.log(require("frogjump").loadablePath())`;
  assert.equal(node("-e", script), frogjump.loadablePath());
});

test("takes no stray file for the library", (t) => {
  const library = frogjump.loadablePath();
  const stray = path.join(path.dirname(library), ".DS_Store");
  fs.writeFileSync(stray, "");
  t.after(() => fs.rmSync(stray));
  assert.equal(frogjump.loadablePath(), library);
});

test("in a bundle, names a way out that works", () => {
  fs.writeFileSync(
    "to-bundle.js",
    `const db = new (require("node:sqlite").DatabaseSync)(":memory:", { allowExtension: true });
     try { require("frogjump").load(db); console.log(db.prepare("SELECT can_cross('[0]') a").get().a); }
     catch (error) { console.log(error.message); }`,
  );
  const bundled = (...flags) => {
    const always = ["--bundle", "--platform=node", "--log-level=error", "--outfile=out/app.js"];
    execFileSync("esbuild", ["to-bundle.js", ...always, ...flags]);
    return node("--no-warnings", "out/app.js");
  };
  const [, advice] = /bundled without frogjump's library.* esbuild (\S+)$/.exec(bundled());
  assert.equal(bundled(advice), "1");
});
