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
