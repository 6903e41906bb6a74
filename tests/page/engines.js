// The three browser engines behind one small interface. Chromium is driven by Playwright, and the
// other two by WebDriver.
"use strict";

const { execFileSync, spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const net = require("node:net");
const { setTimeout: sleep } = require("node:timers/promises");
const { chromium } = require("playwright-core");

function onPath(name) {
  return execFileSync("which", [name], { encoding: "utf8" }).trim();
}

function launchChromium() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

// Returns the first value of `get` that is truthy. After a while, it fails with `describe`'s words.
async function until(get, describe) {
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(25)) {
    const value = await get();
    if (value) return value;
  }
  throw new Error(await describe());
}

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startWebDriver(commandFor, capabilities) {
  const port = await freePort();
  const [program, ...args] = commandFor(port);
  const driver = spawn(program, args, { detached: true, stdio: "ignore" });
  const end = () => process.kill(-driver.pid);
  let base = `http://127.0.0.1:${port}`;
  async function call(path, body, method = body ? "POST" : "GET") {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(base + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  try {
    await until(
      () => call("/status").catch(() => false),
      () => `${program} did not start`,
    );
    const session = await call("/session", { capabilities: { alwaysMatch: capabilities } });
    base += `/session/${session.sessionId}`;
    await call("/window/rect", { width: 1200, height: 900 });
  } catch (error) {
    end();
    throw error;
  }
  return {
    goto: (url) => call("/url", { url }),
    evaluate: (body, arg) =>
      call("/execute/sync", { script: `return (${body})(arguments[0])`, args: [arg ?? null] }),
    async click(value) {
      const [id] = Object.values(await call("/element", { using: "css selector", value }));
      await call(`/element/${id}/click`, {});
    },
    screenshot: async () => Buffer.from(await call("/screenshot"), "base64"),
    close: () => call("", undefined, "DELETE").finally(end),
  };
}

const ENGINES = {
  async Chromium() {
    const browser = await launchChromium();
    const page = await browser.newPage({ viewport: { width: 1200, height: 800 } });
    page.on("dialog", (dialog) => dialog.accept());
    return {
      goto: (url) => page.goto(url),
      evaluate: (body, arg) => page.evaluate(body, arg),
      click: (selector) => page.click(selector, { force: true }),
      screenshot: () => page.screenshot(),
      close: () => browser.close(),
    };
  },
  Firefox: () =>
    startWebDriver((port) => ["geckodriver", "--port", port], {
      "moz:firefoxOptions": { binary: fs.realpathSync(onPath("firefox-esr")), args: ["-headless"] },
    }),
  WebKit: () =>
    startWebDriver((port) => ["xvfb-run", "-a", "WebKitWebDriver", `--port=${port}`], {}),
};

// Whether a thread of this process's descendants is running, or waiting for its turn to run.
function isBrowserBusy() {
  const statsIn = (folder) => {
    try {
      const ids = fs.readdirSync(folder).filter((name) => /^\d+$/.test(name));
      return ids.map((id) => [id, ...readStat(`${folder}/${id}/stat`)]);
    } catch {
      return []; // the process has just ended
    }
  };
  const processes = statsIn("/proc");
  const below = (pid) =>
    processes.flatMap(([id, , parent]) => (parent === pid ? [id, ...below(id)] : []));
  return below(String(process.pid)).some((id) =>
    statsIn(`/proc/${id}/task`).some(([, state]) => state === "R"),
  );
}

// The fields after the name: the state, the parent, and so on. None if it has just ended.
function readStat(file) {
  try {
    return fs.readFileSync(file, "utf8").split(") ").at(-1).split(" ");
  } catch {
    return [];
  }
}

module.exports = { ENGINES, isBrowserBusy, launchChromium, until };
