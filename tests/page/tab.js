// The page in one of the engines, as a user works it.
"use strict";

const { pathToFileURL } = require("node:url");
const path = require("node:path");
const { until } = require("./engines");

const file = path.join(__dirname, "../../dist/frogjump.html");
const url = pathToFileURL(file).href;

class Tab {
  constructor(engine) {
    this.engine = engine;
  }

  async load(hash = "") {
    if (this.address) await this.engine.evaluate(() => sessionStorage.clear());
    this.address = url + hash;
    await this.reload();
  }

  // WebDriver has no common way to take a download or answer a dialog, so those are stood in for.
  async reload() {
    await this.engine.evaluate(() => {
      Event.prototype.preventDefault = () => {}; // so that it leaves without asking
    });
    await this.engine.goto("about:blank");
    await this.engine.goto(this.address);
    await this.engine.evaluate(() => {
      const createObjectURL = URL.createObjectURL;
      URL.createObjectURL = (blob) => {
        window.downloaded = blob;
        return createObjectURL(blob);
      };
      HTMLAnchorElement.prototype.click = () => {};
      window.confirm = () => true;
    });
  }

  async openConsole() {
    await this.load();
    await this.engine.click("#sql-tab");
    await this.sees("#tables", /puzzles/);
  }

  textOf(selector) {
    return this.engine.evaluate((at) => document.querySelector(at).textContent, selector);
  }

  sees(selector, pattern) {
    return until(
      async () => pattern.test(await this.textOf(selector)),
      async () => `${selector} says "${await this.textOf(selector)}", not ${pattern}`,
    );
  }

  start(sql) {
    return this.engine.evaluate((text) => {
      document.getElementById("query").value = text;
      document.getElementById("run").click();
    }, sql);
  }

  // Returns the cells of the results, with | between them.
  async run(sql) {
    await this.start(sql);
    await this.sees("#sql-status", /^(?!Running)/);
    return this.engine.evaluate(() =>
      Array.from(document.querySelectorAll("#results td"), (cell) => cell.textContent).join("|"),
    );
  }

  // Runs `sql`, then an endless query, and stops that query once it has begun.
  async runAndStop(sql = "") {
    await this.start(
      `${sql};\nWITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n`,
    );
    await this.sees("#sql-status", new RegExp(`^Running line ${sql.split("\n").length + 1}…`));
    await this.engine.click("#stop");
    await this.sees("#sql-status", /Stopped/);
  }

  async save() {
    await this.engine.click("#save");
    const address = await this.engine.evaluate(
      () =>
        new Promise((resolve) => {
          const reader = new FileReader();
          reader.onload = () => resolve(reader.result);
          reader.readAsDataURL(window.downloaded);
        }),
    );
    return Buffer.from(address.split(",")[1], "base64");
  }

  // Opens these bytes and their -wal file, or else the file that Save gave last.
  async open(name, ...contents) {
    await this.engine.evaluate(
      ([fileName, ...encoded]) => {
        const [file = window.downloaded, wal] = encoded.map((base64) =>
          Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)),
        );
        const chosen = new DataTransfer();
        chosen.items.add(new File([file], fileName));
        if (wal) chosen.items.add(new File([wal], `${fileName}-wal`));
        document.getElementById("chooser").files = chosen.files;
        document.getElementById("chooser").dispatchEvent(new Event("change"));
      },
      [name, ...contents.map((bytes) => bytes.toString("base64"))],
    );
    await this.sees("#file-note", new RegExp(`^Opened ${name}`));
  }
}

module.exports = { Tab, file, url };
