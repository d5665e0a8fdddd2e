import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, ready, visitor } from "./support/playground.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */
/** @import { TowerInput } from "../pages/pkg/madang.js" */

const SEED = 7;
const KEYS = /** @type {const} */ ({ left: "ArrowLeft", right: "ArrowRight", jump: "Space" });

/**
 * Opens the tower with frames that come only when `play` asks, so that input lands on exact ticks.
 * @param {import("node:test").TestContext} t
 * @param {BrowserContextOptions} [options]
 */
async function openTower(t, options) {
  const { context, open } = await visitor(t, options);
  await context.addInitScript(() => {
    let now = 0;
    /** @type {FrameRequestCallback[]} */
    const waiting = [];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    addEventListener("play", (event) => {
      // Several ticks a frame, as on a slow phone, keep the test quick.
      for (let left = /** @type {CustomEvent} */ (event).detail; left > 0; left -= 12) {
        now += (Math.min(left, 12) * 1000) / 60;
        for (const callback of waiting.splice(0)) callback(now);
      }
    });
  });
  return open(`/tower/#${SEED}`);
}

/**
 * @param {Page} page
 * @param {number} ticks
 */
function play(page, ticks) {
  return page.evaluate((detail) => dispatchEvent(new CustomEvent("play", { detail })), ticks);
}

/**
 * Presses the buttons of a floor's proof, tick by tick.
 * @param {Page} page
 * @param {number} floor
 * @param {(input: TowerInput) => Promise<unknown>} hold
 */
async function cross(page, floor, hold) {
  /** @type {TowerInput[]} */
  const proof = await page.evaluate(
    async ({ bindings, seed, floor }) => {
      const { JumpTower, defaultTowerSettings } = await import(bindings);
      return new JumpTower(defaultTowerSettings(), seed).prove(floor);
    },
    { bindings: "../pkg/madang.js", seed: SEED, floor },
  );
  while (proof.length > 0) {
    const change = proof.findIndex((input) => JSON.stringify(input) !== JSON.stringify(proof[0]));
    const run = proof.splice(0, change < 0 ? proof.length : change);
    await hold(run[0]);
    await play(page, run.length);
  }
}

const scores = (/** @type {Page} */ page) => page.locator("#scores dd").allTextContents();

test("the proof's inputs climb three floors by keyboard, and the record survives a reload", async (t) => {
  const page = await openTower(t);
  const hold = async (/** @type {TowerInput} */ input) => {
    for (const button of /** @type {const} */ (["left", "right", "jump"])) {
      await page.keyboard[input[button] ? "down" : "up"](KEYS[button]);
    }
  };
  for (const floor of [0, 1, 2]) await cross(page, floor, hold);
  assert.deepEqual(await scores(page), ["4", "4"]);

  await page.reload();
  await ready(page);
  await play(page, 1);
  assert.deepEqual(await scores(page), ["1", "4"]);

  await page.evaluate(() => {
    const key = "madang.tower.record";
    localStorage[key] = localStorage[key].replace('"floor":3', '"floor":30');
  });
  await page.reload();
  await page.getByRole("alert").getByText("could not be replayed").waitFor();
  await ready(page);
  await play(page, 1);
  assert.deepEqual(await scores(page), ["1", "1"]);
});

test("two thumbs climb a floor on a phone", async (t) => {
  const page = await openTower(t, PHONE);
  const screen = await page.context().newCDPSession(page);
  /** @type {Set<string>} */
  const down = new Set();
  const thumbs = await Promise.all(
    /** @type {const} */ (["right", "jump"]).map(async (button, id) => {
      const box = await page.locator(`[data-button=${button}]`).boundingBox();
      assert.ok(box && box.y + box.height <= PHONE.viewport.height, "it needs no scrolling");
      return { button, point: { id, x: box.x + box.width / 2, y: box.y + box.height / 2 } };
    }),
  );
  await cross(page, 0, async (input) => {
    for (const { button, point } of thumbs) {
      if (input[button] === down.has(button)) continue;
      if (!down.delete(button)) down.add(button);
      const type = input[button] ? "touchStart" : "touchEnd";
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
    }
  });
  assert.deepEqual(await scores(page), ["2", "2"]);
});

test("watching the proof climbs, but sets no record", async (t) => {
  const page = await openTower(t);
  await page.getByRole("button", { name: "Watch the proof" }).dispatchEvent("click");
  await play(page, 30 * 60);
  const [floor, best] = await scores(page);
  assert.ok(Number(floor) >= 4, `on floor ${floor}`);
  assert.equal(best, "1");
  await page.keyboard.press("ArrowLeft");
  await play(page, 1);
  assert.deepEqual(await scores(page), ["1", "1"]);
});

test("an impossible tower is refused with its step and shortfall", async (t) => {
  const page = await (await visitor(t)).open("/tower/");
  await page.getByLabel("Max gap, up").fill("2");
  const verdict = page.locator("#verdict");
  assert.match(
    await verdict.innerText(),
    /^Refused: .* 0\.\d+ tiles short of the widest gap \(up\)/,
  );
  await page.getByLabel("Run speed").fill("4.5");
  assert.match(await verdict.innerText(), /^Proven: .* sets no record/);
  await page.getByRole("button", { name: "Reset" }).click();
  await verdict.getByText("every floor of this tower").waitFor();
});
