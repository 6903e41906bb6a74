// Opens the built page from disk in Chromium, and fails a test on any request, error or stray dialog.
"use strict";

const assert = require("node:assert/strict");
const { after, test } = require("node:test");
const { launchChromium } = require("./engines");
const { file, url } = require("./tab");

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

const launched = launchChromium();
after(async () => (await launched).close());

function pageTest(name, options, body) {
  test(name, async (t) => {
    const context = await (await launched).newContext(options);
    t.after(() => context.close());
    context.setDefaultTimeout(15_000);
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      const isLocal = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
      if (!isLocal) faults.push(request.url());
    });
    await body(page, t);
    assert.deepEqual(faults, []);
  });
}

// Waits until the element's text matches.
function sees(page, selector, text) {
  return page.locator(selector).filter({ hasText: text }).first().waitFor();
}

function press(page, name) {
  return page.getByRole("button", { name }).first().click();
}

async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return download.path();
}

function fitsTheScreen(page) {
  return page.evaluate(
    () => document.documentElement.scrollWidth <= document.documentElement.clientWidth,
  );
}

module.exports = { PHONE, downloadBy, file, fitsTheScreen, pageTest, press, sees, url };
