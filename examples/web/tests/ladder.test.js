import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PHONE, clipboard, visitor } from "./support/playground.js";

/** @import { Page } from "playwright-core" */

const NAMES = ["<img src=x onerror=alert(1)>", "<b>준호</b>", "Tom & Jerry", "</svg><i>", "Ravi"];
const PRIZES = ["<u>coffee</u>", "10,000원", "tea", "cake", "dishes"];

/**
 * @param {Page} page
 * @param {string} field
 * @param {string[]} entries
 */
async function paste(page, field, entries) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), entries.join("\n"));
  await page.getByLabel(field, { exact: true }).press("ControlOrMeta+V");
}

/** @param {Page} page */
async function statedResults(page) {
  await page.locator("#results").waitFor();
  const [names, prizes] = [".name", ".prize"].map((part) => page.locator(`#result-list ${part}`));
  const won = await prizes.allTextContents();
  return Object.fromEntries((await names.allTextContents()).map((name, row) => [name, won[row]]));
}

/**
 * Who wins what by the picture alone: a path has its name's colour, and ends above a prize.
 * @param {Page} page
 */
function drawnResults(page) {
  return page.locator("#rails").evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
    const pen = /** @type {CanvasRenderingContext2D} */ (
      new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }) ?? {}
    );
    const pixel = () => pen.getImageData(0, 0, 1, 1).data.join();
    const names = new Map();
    for (const tag of document.querySelectorAll("#names button")) {
      pen.fillStyle = getComputedStyle(tag).backgroundColor;
      pen.fillRect(0, 0, 1, 1);
      names.set(pixel(), tag.textContent);
    }
    const ends = [...document.querySelectorAll("#prizes div")].map((tag, rail, all) => {
      const x = Math.floor(((rail + 0.5) * canvas.width) / all.length);
      pen.drawImage(canvas, -x, 2 - canvas.height);
      return [names.get(pixel()), tag.textContent];
    });
    return Object.fromEntries(ends);
  });
}

for (const mode of ["fair", "classic"]) {
  test(`a ${mode} draw keeps markup as text, ends on its results, and replays from its link`, async (t) => {
    const page = await (await visitor(t)).open("/ladder/");
    await paste(page, "Name 1", NAMES);
    await paste(page, "Prize 1", PRIZES);
    await page.locator("#classic").setChecked(mode === "classic");
    await page.getByRole("button", { name: "Set up the ladder" }).click();

    const tags = page.locator("#names button");
    await tags.nth(0).click();
    await tags.nth(4).click();
    const picked = [NAMES[4], ...NAMES.slice(1, 4), NAMES[0]];
    assert.deepEqual(await tags.allTextContents(), picked);
    await page.getByLabel("Rung at the top between rails 1 and 2").click();
    await page.getByLabel("Rung at the bottom between rails 2 and 3").click();
    await page.getByRole("button", { name: "Lock and draw" }).click();
    await page.getByRole("button", { name: "Reveal all" }).click();

    const results = await statedResults(page);
    assert.deepEqual(Object.keys(results), NAMES);
    assert.deepEqual(Object.values(results).sort(), PRIZES.toSorted());
    assert.deepEqual(await drawnResults(page), results);
    assert.equal(await page.locator("main :is(img, bdi *)").count(), 0);

    const saving = page.waitForEvent("download");
    await page.getByRole("button", { name: "Save picture" }).click();
    assert.match(await readFile(await (await saving).path(), "utf8"), /^<svg.*&lt;b&gt;준호/s);

    await page.getByRole("button", { name: "Copy link" }).click();
    const link = await clipboard(page);
    const friend = await (await visitor(t, { ...PHONE, locale: "ko-KR" })).open(link);
    assert.deepEqual(await statedResults(friend), results);
    assert.deepEqual(await drawnResults(friend), results);
    assert.deepEqual(await friend.locator("#names button").allTextContents(), picked);
    const added = await friend.evaluate(async (bindings) => {
      const { LadderDraw } = await import(bindings);
      return LadderDraw.fromCode(location.href).settings().rungs.length;
    }, "../pkg/madang.js");
    assert.equal(added, 2);
  });
}

test("the results appear one second after the last path ends", async (t) => {
  const { context, open } = await visitor(t);
  await context.clock.install({ time: 0 });
  const page = await open("/ladder/");
  await page.locator("#players").fill("2");
  await page.getByRole("button", { name: "Set up the ladder" }).click();
  await page.getByRole("button", { name: "Lock and draw" }).click();
  await context.clock.pauseAt(3_600_000);
  for (const rail of [0, 1]) {
    await page.locator("#names button").nth(rail).press("Enter");
    await context.clock.fastForward(3050);
    assert.equal(await page.locator("#prizes .reached").count(), rail + 1);
  }
  await context.clock.fastForward(900);
  assert.equal(await page.locator("#results").isVisible(), false);
  await context.clock.fastForward(100);
  assert.equal(await page.locator("#results").isVisible(), true);
});

test("a broken link gives a message and the form, and 64 players fit a phone", async (t) => {
  const page = await (await visitor(t, PHONE)).open("/ladder/#nonsense");
  await page.getByRole("alert").getByText("This link holds no draw.").waitFor();
  await page.getByLabel("Dismiss").tap();
  await page.locator("#players").fill("64");
  await page.getByRole("button", { name: "Set up the ladder" }).tap();
  assert.equal(await page.locator("#names button").count(), 64);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("the heat maps show the customary ladder's bias", async (t) => {
  const page = await (await visitor(t)).open("/ladder/");
  assert.match(await page.locator("#bias-verdict").innerText(), /1,900 times/);
  await page.locator("#bias-players").fill("12");
  assert.match(await page.locator("#bias-verdict").innerText(), /cannot be reached/);
  assert.equal((await page.locator("#heat-classic [title$=': 0%']").count()) > 0, true);
  assert.equal(await page.locator("#heat-fair [title$=': 8.33%']").count(), 144);
});
