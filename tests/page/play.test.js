"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const http = require("node:http");
const { PHONE, downloadBy, file, fitsTheScreen, pageTest, press, sees, url } = require("./browser");

const OPEN = "#stones=%5B0,1,3,5,6,8,12,17%5D";
const says = (page, text) => sees(page, "#status", text);

async function open(page, address = url + OPEN) {
  await page.goto(address);
  await says(page, "The frog is on");
}

for (const [name, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  pageTest(`a puzzle is played through on a ${name}`, options, async (page) => {
    await open(page);
    for (const jump of ["Longer", "Longer", "Same", "Longer", "Longer", "Longer"]) {
      const button = page.getByRole("button", { name: jump });
      await (options.hasTouch ? button.tap() : button.click());
    }
    await says(page, "has crossed in 6 jumps");
    assert.equal(await page.inputValue("#route"), "[0,1,3,5,8,12,17]");
    assert.ok((await fitsTheScreen(page)) && (await page.isHidden("#sql")));
  });
}

pageTest("keys jump into the water, undo, ask for hints and start again", {}, async (page) => {
  await open(page);
  await page.keyboard.type("331");
  await says(page, "Wrong jump from 3: 4 is in the water");
  await page.keyboard.type("2uh");
  await says(page, "Hint: jump 2, to 5.");
  await page.keyboard.type("3h");
  await says(page, "no way across from here");
  await page.keyboard.type("r");
  await says(page, "Back at the start. The frog is on 0");
  assert.equal(await page.getAttribute("#status", "role"), "status");
});

pageTest("the answer shows only when it is asked for", {}, async (page) => {
  await open(page);
  await press(page, "There is no route");
  await says(page, "Not so");
  assert.doesNotMatch(await page.textContent("#picture"), /best route|trap|reach/);
  await press(page, "Give up");
  await sees(page, "#picture", "best route");

  await page.fill("#pasted", "Input: stones = [0,1,2,3,4,8,9,11]");
  await press(page, "Play it");
  await says(page, "heading for 11");
  assert.doesNotMatch(await page.textContent("#picture"), /stuck|reach/);
  await press(page, "There is no route");
  await says(page, "Right, there is no route. The frog gets no farther than stones[4]");
});

pageTest("a bad river or size gets frogjump's message, and the game stays", {}, async (page) => {
  await open(page);
  await page.keyboard.type("3");
  await page.fill("#pasted", "[0,<img/src=x>]");
  await press(page, "Play it");
  await sees(page, "#puzzle-note", "stones[1] = <img/src=x> is not a whole number");
  await page.fill("#size", "50001");
  await press(page, "Make");
  await sees(page, "#puzzle-note", "past the limit of 50000 stones");
  assert.equal(await page.inputValue("#route"), "[0,1]");
});

pageTest("positions keep all their 64 bits", {}, async (page) => {
  await open(page, `${url}#stones=[9223372036854775804,9223372036854775805,9223372036854775807]`);
  await page.keyboard.type("33");
  await says(page, "has crossed in 2 jumps");
});

pageTest("the address holds the stones and not the kind", {}, async (page) => {
  await open(page, url);
  await page.fill("#size", "9");
  await page.selectOption("#kind", "blocked");
  await press(page, "Make");
  await page.waitForURL(/#stones=%5B0(,\d+){8}%5D$/);
  await sees(page, "#share-label", "This river");
  assert.equal(await page.inputValue("#share"), decodeURI(page.url().split("=")[1]));
});

pageTest("a damaged link gets a message, and runs nothing", {}, async (page) => {
  for (const [hash, message] of [
    ["#stones=%5B0,1,3", "cut short"],
    ["#stones=%5B0,%E0%A4%A", "damaged character"],
    ["#sql=DROP TABLE puzzles", "it has no stones"],
    ["#stones=');SELECT 1;--", "This link is damaged"],
  ]) {
    await page.goto("about:blank");
    await open(page, url + hash);
    await sees(page, "#link-note", message);
  }
});

pageTest(
  "from a host, the link and the route can be copied",
  { permissions: ["clipboard-read", "clipboard-write"] },
  async (page, t) => {
    const server = http.createServer((_, response) => {
      response.setHeader("Content-Type", "text/html").end(fs.readFileSync(file));
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    t.after(() => server.close().closeAllConnections());
    const address = `http://127.0.0.1:${server.address().port}/${OPEN}`;
    await open(page, address);
    await page.keyboard.type("3");
    await says(page, "is on 1,");
    for (const [button, copied] of [
      ["#copy-share", address],
      ["#copy-route", "[0,1]"],
    ]) {
      await page.click(button);
      await sees(page, "#share-note", "Copied");
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), copied);
    }
  },
);

pageTest("the picture is saved, and printed alone", {}, async (page) => {
  await open(page);
  assert.match(
    fs.readFileSync(await downloadBy(page, "Save the picture"), "utf8"),
    /^<svg .*A river of 8 stones/s,
  );
  await page.emulateMedia({ media: "print" });
  assert.ok(await page.isVisible("#picture svg"));
  assert.equal(await page.locator("button:visible").count(), 0);
});

pageTest(
  "without scripts, it says to open it in a browser",
  { javaScriptEnabled: false },
  async (page) => {
    await page.goto(url);
    assert.match(
      await page.innerText("body"),
      /^This is the Frog Jump puzzle.*open it in a recent web browser[^\n]*$/,
    );
    assert.ok(fs.statSync(file).size <= 2_500_000);
  },
);

// The times are for docs/performance.md, and decide nothing.
pageTest("the frog stays in view in a long river", PHONE, async (page, t) => {
  const ramp = Array.from({ length: 2000 }, (_, n) => (n * (n + 1)) / 2);
  await open(page, url);
  const ready = await page.evaluate(() => performance.getEntriesByName("ready")[0].startTime);
  await page.goto(`${url}#stones=[${ramp}]`);
  await says(page, "heading for 1999000");
  const times = await page.evaluate(async () => {
    const times = [];
    while (times.length < 100) {
      const start = performance.now();
      await new Promise((resolve) => {
        new MutationObserver(resolve).observe(document.getElementById("picture"), {
          childList: true,
        });
        document.getElementById("longer").click();
      });
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      times.push(performance.now() - start);
    }
    return times.sort((a, b) => a - b);
  });
  t.diagnostic(
    `ready in ${ready.toFixed()} ms; a jump shows in ${times[50].toFixed()} ms, at most ${times[99].toFixed()}`,
  );
  await says(page, "The frog is on 5050,");
  const frog = await page.locator("#picture .frog").first().boundingBox();
  const frame = await page.locator("#picture").boundingBox();
  assert.ok(frog.y > frame.y && frog.y + frog.height < frame.y + frame.height);
});
