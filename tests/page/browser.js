// Opens the built page from disk in Chromium, and fails a test on any request, error or stray dialog.
"use strict";

const assert = require("node:assert/strict");
const { after, test } = require("node:test");
const { setTimeout: delay } = require("node:timers/promises");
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

// Playwright can scroll another button under the pointer faster than any hand, and the page would take
// that click for the second half of a double tap.
async function press(page, name) {
  await page.handIsFree;
  await page.getByRole("button", { name }).first().click();
  page.handIsFree = delay(500);
}

async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return download.path();
}

// Does something that must raise a question, says no, and returns the kind of question.
async function declineAfter(page, act) {
  const declined = page.waitForEvent("dialog").then(async (dialog) => {
    await dialog.dismiss();
    return dialog.type();
  });
  return (await Promise.all([declined, act()]))[0];
}

function tryToLeave(page) {
  return declineAfter(page, () => page.evaluate(() => setTimeout(() => location.reload())));
}

function upload(page, button, content) {
  const file = { name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(content) };
  return page.setInputFiles(`#${button}-chooser`, file);
}

async function makeSheets(page, fields) {
  for (const [id, value] of Object.entries(fields)) await page.fill(`#set-${id}`, value);
  await page.press("#set-count", "Enter");
  await page.locator("#sheets-note:is([data-tone=good], [data-tone=bad])").waitFor();
}

function fitsTheScreen(page) {
  return page.evaluate(
    () => document.documentElement.scrollWidth <= document.documentElement.clientWidth,
  );
}

module.exports = {
  PHONE,
  declineAfter,
  makeSheets,
  tryToLeave,
  upload,
  downloadBy,
  file,
  fitsTheScreen,
  pageTest,
  press,
  sees,
  url,
};
