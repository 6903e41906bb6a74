"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const http = require("node:http");
const { PHONE, downloadBy, file, fitsTheScreen, pageTest, press, sees, url } = require("./browser");

const OPEN = "#stones=%5B0,1,3,5,6,8,12,17%5D";
const says = (page, text) => sees(page, "#status", text);

const ramp = (length) => Array.from({ length }, (_, n) => (n * (n + 1)) / 2);

function longestJumpSolves(stones) {
  let position = 0;
  for (let jump = 0; jump !== undefined; position += jump ?? 0) {
    jump = [jump + 1, jump, jump - 1].find((next) => next > 0 && stones.includes(position + next));
  }
  return position === stones.at(-1);
}

// The click is dated, so two can be 200 ms apart however long the test takes between them.
async function clickAt(page, x, y, timestamp) {
  const input = await page.context().newCDPSession(page);
  for (const type of ["mousePressed", "mouseReleased"]) {
    await input.send("Input.dispatchMouseEvent", {
      type,
      x,
      y,
      timestamp,
      button: "left",
      clickCount: 1,
    });
  }
}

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
  await page.keyboard.type("123dda");
  await says(page, "Wrong jump from 3: 4 is in the water; no stone lies there. Undo to try");
  assert.equal(await page.getAttribute("#undo", "class"), "primary");
  await page.keyboard.type("suh");
  await says(page, "Hint: jump 2, to 5.");
  await page.keyboard.type("dh");
  await says(page, "no way across from here");
  await page.keyboard.type("a");
  await says(page, "The frog is stuck on 8: no stone is 1, 2 or 3 ahead. Undo to try");
  await page.keyboard.type("r");
  await says(page, "The frog is on 0");
  assert.equal((await page.innerText("#play")).split("The frog is on").length, 2);
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  pageTest(
    `a tap on a stone jumps to it, with motion ${reducedMotion}`,
    { ...PHONE, reducedMotion },
    async (page) => {
      await page.addInitScript(() => {
        const { animate } = Element.prototype;
        window.hops = 0;
        Element.prototype.animate = function (...how) {
          window.hops += this.matches(".frog") ? 1 : 0;
          return animate.apply(this, how);
        };
      });
      await open(page);
      for (const position of [1, 3, 12]) {
        await page.locator(`#picture [data-position="${position}"] > circle`).tap();
        await says(page, position === 12 ? "12 takes a jump of 9" : `is on ${position},`);
      }
      assert.equal(await page.evaluate(() => window.hops), reducedMotion === "reduce" ? 0 : 3);
    },
  );
}

for (const [width, height] of [
  [375, 553],
  [844, 340],
  [1366, 650],
  [1920, 1080],
]) {
  pageTest(
    `the frog, its next stones and the controls fit ${width} by ${height}`,
    { viewport: { width, height }, reducedMotion: "reduce" },
    async (page) => {
      await open(page, `${url}#stones=[${ramp(90)}]`);
      for (let jump = 1; jump <= 40; jump++) {
        await page.keyboard.type("d");
        await says(page, `is on ${ramp(90)[jump]},`);
        const outOfView = await page.evaluate(() => {
          const frame = document.getElementById("picture").getBoundingClientRect();
          const outside = (selector, { top, bottom }) =>
            Array.from(document.querySelectorAll(selector), (each) =>
              each.getBoundingClientRect(),
            ).filter((box) => box.top < top || box.bottom > bottom || box.right > innerWidth);
          const inWindow = { top: 0, bottom: innerHeight };
          return [
            ...outside("#picture :is(.frog, .target)", frame),
            ...outside("#board > *, #board button", inWindow),
          ].length;
        });
        assert.equal(outOfView, 0, `after jump ${jump}`);
      }
      assert.ok((await page.locator("#picture svg").boundingBox()).width > 0.9 * width);
    },
  );
}

pageTest(
  "a first visit can be crossed, but not by the longest jumps, and Next is longer",
  {},
  async (page) => {
    await open(page, url);
    for (const size of [9, 12, 15]) {
      const stones = JSON.parse(await page.inputValue("#share"));
      assert.equal(stones.length, size);
      assert.ok(!longestJumpSolves(stones), `${stones}`);
      while (await page.isHidden("#next")) {
        await page.keyboard.type("h");
        await says(page, "Hint: jump");
        const [, target] = /to (\d+)/.exec(await page.textContent("#status"));
        await page.locator(`#picture [data-position="${target}"] > circle`).click();
        await says(page, "The frog");
      }
      await says(page, "has crossed");
      await page.keyboard.type("n");
      await says(page, "is on 0");
    }
  },
);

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
  await says(page, "Right, there is no route.");
  await sees(page, "#picture", "no farther than 4");
  assert.equal(await page.inputValue("#route"), "no route");
});

pageTest("past 100 stones, Give up lists the whole route", {}, async (page) => {
  await open(page, `${url}#stones=[${ramp(101)}]`);
  await press(page, "Give up");
  await sees(page, "#whole-route", `The whole route: ${ramp(101).join(", ")}`);
});

pageTest("a bad river or size gets words for a player, and the game stays", {}, async (page) => {
  await open(page);
  await page.keyboard.type("d");
  for (const [text, cause] of [
    ["[0,<img/src=x>]", "<img/src=x> is not a whole number"],
    [" ", "it is empty"],
    ["[0,5,3]", "stones must be strictly ascending"],
    ["\uFEFF\u00A0", "it is empty"],
  ]) {
    await page.fill("#pasted", text);
    await press(page, "Play it");
    await sees(page, "#puzzle-note", new RegExp(`${cause}.*\\. A river is a list`));
  }
  await page.fill("#size", "50001");
  await press(page, "Make");
  await sees(page, "#puzzle-note", "No puzzle was made: choose from 2 to 50,000 stones.");
  assert.equal(await page.inputValue("#route"), "[0,1]");
});

pageTest(
  "a reload keeps the moves, Back returns, and a pasted link is played",
  {},
  async (page) => {
    await open(page);
    await page.keyboard.type("dd");
    await says(page, "is on 3,");
    await page.reload();
    await says(page, "is on 3,");
    await page.fill("#pasted", " https://example.org/frogjump.html#stones=%5B0,1,2,4%5D\n");
    await press(page, "Play it");
    await says(page, "is on 0, heading for 4.");
    await page.goBack();
    await says(page, "is on 3, heading for 17");
    assert.ok(page.url().endsWith(OPEN));
  },
);

pageTest("the second tap of a double tap on Make presses nothing", PHONE, async (page) => {
  await open(page);
  const giveUp = await page.locator("#give-up").boundingBox();
  const [x, y] = [giveUp.x + giveUp.width / 2, giveUp.y + giveUp.height / 2];
  await page.evaluate(
    (at) => scrollBy(0, document.querySelector("#make button").getBoundingClientRect().y + 20 - at),
    y,
  );
  const now = Date.now() / 1000;
  await clickAt(page, x, y, now);
  await page.waitForFunction(() => scrollY === 0, null, { polling: 5 });
  await clickAt(page, x, y, now + 0.2);
  await page.keyboard.type("d");
  await says(page, /on 1\b/);
  assert.ok(!page.url().endsWith(OPEN));
});

// The second is a phone with large text.
for (const [width, height] of [
  [592, 280],
  [220, 380],
]) {
  pageTest(
    `nothing covers Undo at ${width} by ${height}`,
    { viewport: { width, height } },
    async (page) => {
      await open(page);
      await page.keyboard.type("dda");
      await says(page, "Wrong jump");
      await page.waitForFunction(() => {
        const [controls, cards] = ["#controls", ".cards"].map((at) =>
          document.querySelector(at).getBoundingClientRect(),
        );
        return controls.bottom <= cards.top;
      });
      await press(page, "Undo");
      await says(page, "is on 3,");
    },
  );
}

pageTest("a double tap on a stone of a long river makes one jump", PHONE, async (page) => {
  await open(page, `${url}#stones=[${Array.from({ length: 150 }, (_, n) => n)}]`);
  await page.keyboard.type(`d${"s".repeat(39)}`);
  await says(page, "is on 40,");
  const { x, y, width, height } = await page.locator('[data-position="41"] > circle').boundingBox();
  const now = Date.now() / 1000;
  await clickAt(page, x + width / 2, y + height / 2, now);
  await says(page, "is on 41,");
  await clickAt(page, x + width / 2, y + height / 2, now + 0.2);
  await page.keyboard.type("h");
  await says(page, "Hint:");
  assert.match(await page.inputValue("#route"), /,41\]$/);
});

pageTest("a tap finds its stone at every moment of the frog's hop", PHONE, async (page) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) {
      const hop = animate.apply(this, how);
      hop.pause();
      hop.currentTime = (window.shareOfHop ?? 0) * hop.effect.getTiming().duration;
      return hop;
    };
  });
  // The hop from 39 to 40 goes from the end of one row to the start of the next, past 41.
  await open(page, `${url}#stones=[${Array.from({ length: 150 }, (_, n) => n)}]`);
  await page.keyboard.type(`d${"s".repeat(38)}`);
  const now = Date.now() / 1000;
  for (let tenths = 0; tenths < 10; tenths++) {
    await says(page, "is on 39,");
    await page.evaluate(`window.shareOfHop = ${tenths / 10}`);
    await page.keyboard.type("s");
    await says(page, "is on 40,");
    const stone = await page.locator('[data-position="41"] > circle').boundingBox();
    await clickAt(page, stone.x + stone.width / 2, stone.y + stone.height / 2, now + tenths);
    await says(page, "is on 41,");
    await page.keyboard.type("uu");
  }
});

pageTest("Back, pressed twice quickly, leaves each puzzle with its own jumps", {}, async (page) => {
  await open(page);
  await page.keyboard.type("dd");
  await says(page, "is on 3,");
  for (const goal of [5, 6]) {
    await page.fill("#pasted", `0 1 3 ${goal}`);
    await press(page, "Play it");
    await says(page, `heading for ${goal}.`);
  }
  await page.evaluate(() => {
    // The game is slow to answer, and the second Back comes meanwhile.
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...request) {
      setTimeout(() => postMessage.apply(this, request), 20);
    };
    addEventListener("popstate", () => history.back(), { once: true });
    history.back();
  });
  await says(page, "is on 3, heading for 17");
  await page.goForward();
  await says(page, "is on 0, heading for 5.");
});

pageTest("Start again can be undone", {}, async (page) => {
  await open(page);
  await page.keyboard.type("ddr");
  await page.keyboard.type("duu");
  await says(page, "is on 3,");
});

pageTest("a frog that is stuck at once is not told to undo", {}, async (page) => {
  await page.goto(`${url}#stones=[0,2]`);
  await says(page, /stuck on 0: no stone is 1 ahead. If you are sure, press There is no route.$/);
  await press(page, "There is no route");
  await says(page, "Right");
});

pageTest("the keys work on a Cyrillic keyboard", {}, async (page) => {
  await open(page);
  await page.dispatchEvent("body", "keydown", { key: "в", code: "KeyD" });
  await says(page, "is on 1,");
});

pageTest("positions keep all their 64 bits", {}, async (page) => {
  await open(page, `${url}#stones=[9223372036854775804,9223372036854775805,9223372036854775807]`);
  await page.keyboard.type("dd");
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
    ["#stones=%5B0,1,3", "comes before the closing bracket"],
    ["#stones=%5B0,%E0%A4%A", "damaged character"],
    ["#sql=DROP TABLE puzzles", "it is empty"],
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
    await page.keyboard.type("d");
    await says(page, "is on 1,");
    for (const [button, copied] of [
      ["#copy-share", address],
      ["#copy-route", "[0,1]"],
    ]) {
      await page.click(button);
      await sees(page, "#share-note", "Copied");
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), copied);
    }

    await press(page, "Longer");
    await says(page, "is on 3,");
    assert.equal(await page.textContent("#share-note"), "");

    const far = Array.from({ length: 50_000 }, (_, stone) => BigInt(stone) - 2n ** 63n);
    await page.evaluate((text) => {
      document.getElementById("pasted").value = text;
    }, `[${far}]`);
    await press(page, "Play it");
    await sees(page, "#share-note", "too long for a link");
    assert.ok((await page.inputValue("#share")) === `[${far}]` && !page.url().includes("#"));
    await page.reload();
    await says(page, `is on ${far[0]},`);
  },
);

pageTest("the picture is saved", {}, async (page) => {
  await open(page);
  const saved = fs.readFileSync(await downloadBy(page, "Save the picture"), "utf8");
  assert.match(saved, /^<svg .*A river of 8 stones/s);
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
  await open(page, url);
  const ready = await page.evaluate(() => performance.getEntriesByName("ready")[0].startTime);
  await page.goto(`${url}#stones=[${ramp(2000)}]`);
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
  await page.waitForFunction(() => document.getAnimations().length === 0);
  const frog = await page.locator("#picture .frog").first().boundingBox();
  const frame = await page.locator("#picture").boundingBox();
  assert.ok(frog.y > frame.y && frog.y + frog.height < frame.y + frame.height);
});
