import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { TileMap } from "../pages/pkg/madang.js";
import { cellsOnScreen, drag, loneExpansions, redAround, ring, shownMap } from "./support/maps.js";
import { PHONE, clipboard, ready, visitor } from "./support/playground.js";

/** @import { Page } from "playwright-core" */

/** @param {Page} page */
const buttonsOff = (page) =>
  Promise.all(["#try", "#host", "#publish"].map((id) => page.locator(id).isDisabled()));

test("each knob gives the generator's map for it", async (t) => {
  const page = await (await visitor(t)).open("/maps/");
  const knobs = { hills: 80, river: 10, bamboo: 70, relief: 20, resources: 100, expansions: 4 };
  for (const [name, value] of Object.entries(knobs))
    await page.locator(`#${name}`).fill(String(value));
  assert.equal((await shownMap(page)).id(), TileMap.generate(7n, knobs).id());

  await page.getByLabel("Players").selectOption("3");
  assert.equal((await shownMap(page)).features().starts.length, 3);
  assert.equal(await page.locator("#standings tr").count(), 3);
});

test("a river around an expansion outlines both of its images, until it is undone", async (t) => {
  const page = await (await visitor(t)).open("/maps/");
  const map = await shownMap(page);
  await page.getByRole("tab", { name: "Paint" }).click();
  await page.getByRole("button", { name: "River" }).click();
  const onScreen = await cellsOnScreen(page, map);
  const sites = loneExpansions(map);
  const outlined = () =>
    Promise.all(sites.map(async (site) => (await redAround(page, onScreen(site))) > 20));
  assert.deepEqual(await outlined(), [false, false]);

  await drag(page, ring(sites[0], 16).map(onScreen));
  assert.deepEqual(await outlined(), [true, true]);
  assert.deepEqual(await buttonsOff(page), [true, true, true]);
  await page.getByText("An expansion has no site").waitFor();
  const painted = await shownMap(page);

  await page.getByRole("button", { name: "Undo" }).click();
  assert.deepEqual(await outlined(), [false, false]);
  assert.deepEqual(await buttonsOff(page), [false, false, false]);
  assert.equal((await shownMap(page)).id(), map.id());

  await page.keyboard.press("Control+Shift+Z");
  assert.equal((await shownMap(page)).id(), painted.id());
  await page.reload();
  await ready(page);
  assert.equal((await shownMap(page)).id(), painted.id());
  assert.deepEqual(await buttonsOff(page), [true, true, true]);
});

test("a stroke leaves the picture that drawing the map anew gives", async (t) => {
  const page = await (await visitor(t)).open("/maps/");
  await page.getByRole("tab", { name: "Paint" }).click();
  const onScreen = await cellsOnScreen(page, await shownMap(page));
  // With timers stopped, nothing settles, so only the changed parts are drawn.
  await page.evaluate(() => Object.assign(window, { setTimeout: () => 0 }));
  await drag(page, ring([100, 140], 9, 5).map(onScreen));
  const picture = () =>
    page.locator("canvas#board").evaluate(async (/** @type {HTMLCanvasElement} */ board) => {
      await new Promise(requestAnimationFrame);
      const pixels =
        board.getContext("2d")?.getImageData(0, 0, board.width, board.height).data ?? [];
      return Array.from({ length: pixels.length / 64 }, (_, index) => pixels[64 * index + 2]);
    });
  const patched = await picture();
  await page.emulateMedia({ colorScheme: "dark" });
  const whole = await picture();
  assert.equal(whole.filter((blue, index) => Math.abs(blue - patched[index]) > 40).length, 0);
});

test("every tool changes the map", async (t) => {
  const page = await (await visitor(t)).open("/maps/");
  await page.getByRole("tab", { name: "Paint" }).click();
  const map = await shownMap(page);
  const onScreen = await cellsOnScreen(page, map);
  const { starts, markers, expansions } = map.features();
  /** @type {Record<string, [number, number]>} */
  const spots = {
    fill: expansions[0],
    erase: markers[0].at,
    "move-start": starts[0],
    "remove-start": starts[0],
  };
  for (const tool of "paint fill paddy spring expansion erase move-start add-start remove-start".split(
    " ",
  )) {
    const [x, y] = spots[tool] ?? [expansions[0][0], expansions[0][1] + 20];
    await page.locator(`[data-tool=${tool}]`).click();
    await drag(page, [onScreen([x, y]), onScreen([x + 4, y + 4])]);
    assert.notEqual((await shownMap(page)).id(), map.id(), tool);
    await page.keyboard.press("Control+Z");
  }
});

test("the keyboard paints, and undo brings back a painting that a knob replaced", async (t) => {
  const page = await (await visitor(t)).open("/maps/");
  const generated = await shownMap(page);
  await page.getByRole("tab", { name: "Make" }).press("ArrowRight");
  await page.getByRole("button", { name: "Bamboo" }).press("Enter");
  await page.locator("#board").focus();
  await page.keyboard.down("Space");
  await page.keyboard.press("Shift+ArrowLeft");
  await page.keyboard.up("Space");
  const painted = await shownMap(page);
  assert.notEqual(painted.id(), generated.id());

  await page.getByRole("tab", { name: "Make" }).click();
  for (const hills of ["10", "20"]) await page.locator("#hills").fill(hills);
  await page.getByRole("button", { name: "Undo" }).click();
  assert.equal((await shownMap(page)).id(), painted.id());
});

test("a pinch changes the zoom and no cell", async (t) => {
  const { context, open } = await visitor(t, PHONE);
  const page = await open("/maps/");
  await page.getByRole("tab", { name: "Paint" }).tap();
  await page.getByRole("button", { name: "Cliff" }).tap();
  const map = await shownMap(page);
  const [x, y] = (await cellsOnScreen(page, map))([144, 144]);
  const screen = await context.newCDPSession(page);
  /** @type {(type: "touchStart" | "touchMove" | "touchEnd", ...offsets: number[]) => Promise<unknown>} */
  const touch = (type, ...offsets) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: offsets.map((dx, id) => ({ x: x + dx, y, id })),
    });

  await touch("touchStart", -10);
  await touch("touchMove", -30);
  assert.notEqual((await shownMap(page)).id(), map.id(), "one finger paints");
  await touch("touchStart", -30, 30);
  await touch("touchMove", -60, 60);
  await touch("touchEnd");

  assert.equal((await shownMap(page)).id(), map.id());
  assert.equal(await page.locator("#zoom").textContent(), "200%");
  assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled());
});

test("a map comes back from its link, its code and its files", async (t) => {
  const { open } = await visitor(t);
  const map = TileMap.generate(99n, { players: 4, width: 192, height: 192 });
  const page = await open(`/maps/#${map.code()}`);
  await page.getByRole("tab", { name: "Share" }).click();
  await page.getByRole("button", { name: "Copy link" }).click();
  const link = await clipboard(page);

  const other = await open("/maps/");
  await other.getByRole("tab", { name: "Share" }).click();
  const opened = async () => {
    await other.getByText(map.id()).waitFor();
    await other.getByRole("button", { name: "Undo" }).click();
    assert.notEqual((await shownMap(other)).id(), map.id());
  };
  await other.getByLabel("Paste a code").fill(`> look: ${link}`);
  await other.getByRole("button", { name: "Open", exact: true }).click();
  await opened();

  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save JSON" }).click(),
  ]);
  const files = [
    await readFile(await saved.path()),
    Buffer.from(`\ufeff${map.code()}\r\n`, "utf16le"),
  ];
  for (const buffer of files) {
    await other.locator("#file").setInputFiles({ name: "map", mimeType: "text/plain", buffer });
    await opened();
  }
});

test("a broken link or file says what is wrong, beside a working map", async (t) => {
  const { open } = await visitor(t);
  const code = TileMap.generate(1n, {}).code();
  const mistyped = code.slice(0, 50) + (code[50] === "a" ? "b" : "a") + code.slice(51);
  for (const [hash, message] of [
    [code.slice(0, 60), "cut short"],
    [mistyped, "typo"],
    ["%%", "no map"],
  ]) {
    const page = await open(`/maps/#${hash}`);
    await page.locator(".message.error").filter({ hasText: message }).waitFor();
    assert.deepEqual(await buttonsOff(page), [false, false, false]);
  }
  const page = await open("/maps/");
  for (const [text, message] of [
    ['{"rows": [', "cannot be read as a map"],
    ["<map/>", "A Tiled map"],
  ]) {
    await page
      .locator("#file")
      .setInputFiles({ name: "map", mimeType: "text/plain", buffer: Buffer.from(text) });
    await page.getByText(message).waitFor();
  }
});

test("another game's map opens and can be painted with its own tiles", async (t) => {
  const page = await (await visitor(t)).open("/maps/");
  const buffer = Buffer.from(
    `type octile\nheight 20\nwidth 30\nmap\n${`${".".repeat(29)}T\n`.repeat(20)}`,
  );
  await page.locator("#file").setInputFiles({ name: "arena.map", mimeType: "text/plain", buffer });
  await page.getByText("needs 2 to 8 starts").waitFor();
  await page.getByRole("tab", { name: "Paint" }).click();
  const map = await shownMap(page);
  await drag(page, [(await cellsOnScreen(page, map))([5, 5])]);
  assert.notEqual((await shownMap(page)).tiles()[5 * 30 + 5], map.tiles()[5 * 30 + 5]);
});
