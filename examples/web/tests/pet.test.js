import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, clipboard, ready, visitor } from "./support/playground.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const MORNING = Date.parse("2026-05-01T09:00:00+09:00");
const KEY = "madang.pet";

/**
 * Someone whose egg has just hatched. Their clock moves only by `pass`.
 * @param {import("node:test").TestContext} t
 * @param {BrowserContextOptions} [options]
 * @param {() => void} [prepare] Runs in each page before its own scripts.
 */
async function keeper(t, options, prepare = () => {}) {
  const { context, open } = await visitor(t, { timezoneId: "Asia/Seoul", ...options });
  await context.addInitScript(prepare);
  let now = MORNING;
  const pass = (/** @type {number} */ ms) => context.clock.setFixedTime((now += ms));
  await pass(0);
  const page = await open("/pet/");
  await says(page, "#species", "Egg");
  await pass(3 * MINUTE);
  await says(page, "#species", "Dewdrop");
  return { page, open, pass };
}

/**
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} hasText
 */
const says = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

/**
 * @param {Page} page
 * @param {string} name
 */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

const stored = (/** @type {Page} */ page) => page.evaluate((key) => localStorage[key], KEY);
const overfeeds = (/** @type {Page} */ page, /** @type {number} */ count) =>
  says(page, "#counters div", `Overfeeds${count}`);

/** @param {Page} page */
async function showCode(page) {
  await press(page, "Battle");
  await press(page, "Get a code");
  return page.locator("#qr").screenshot();
}

test("a pet hatches, eats, and tells of three days alone", async (t) => {
  const { page, open, pass } = await keeper(t, PHONE);
  await pass(41 * MINUTE);
  await says(page, "#absence", "You were away for 41 minutes");
  await press(page, "Go and see");
  const food = page.locator(".gauge.food .on");
  assert.equal(await food.count(), 3);
  await page.locator("#screen").tap({ position: { x: 30, y: 14 } });
  assert.equal(await food.count(), 4);
  await page.close();

  await pass(3 * DAY);
  const later = await open("/pet/");
  await says(later, "#absence", "You were away for 3 days");
  const summary = await later.locator("#absence").innerText();
  for (const news of [/Care mistakes/, /Grew into Sprig/, /Fell sick/, /Died/])
    assert.match(summary, news);
  assert.match(summary, /Fri 21:00\s+Fell asleep/, "bedtime is by the browser's zone");

  await press(later, "Go and see");
  await later.locator("#screen").press("Enter");
  await says(later, "#species", "Egg");
  await press(later, "Dex");
  await says(later, "#seen", "4 of 24 seen");
});

test("two pets battle by reading each other's QR picture, and agree on the winner", async (t) => {
  const keepers = [await keeper(t), await keeper(t, PHONE)];
  const pictures = [await showCode(keepers[0].page), await showCode(keepers[1].page)];
  const read = (/** @type {Page} */ page, /** @type {Buffer} */ buffer) =>
    page.locator("#picture").setInputFiles({ name: "code.png", mimeType: "image/png", buffer });

  const outcomes = [];
  for (const [side, { page, pass }] of keepers.entries()) {
    await read(page, pictures[side]);
    await says(page, "[role=alert]", "That is your own code.");
    await read(page, pictures[1 - side]);
    await says(page, "#caption", "The battle is on!");
    await pass(30_000);
    await says(page, "#outcome", /You/);
    outcomes.push(await page.locator("#outcome").innerText());
  }
  assert.deepEqual(outcomes.sort(), ["You lost to Dewdrop.", "You won against Dewdrop!"]);

  const [{ page }, other] = keepers;
  await press(other.page, "Copy as text");
  const payload = await clipboard(other.page);
  await page.reload();
  await ready(page);
  await press(page, "Battle");
  await page.locator("#payload").fill(payload);
  await press(page, "Fight");
  await says(page, "[role=alert]", "You have fought that code already.");
  await read(page, await page.locator("h1").screenshot());
  await says(page, "[role=alert]", "No QR code was found");
});

test("the camera reads a dim, tilted code before a bright wall, and is then switched off", async (t) => {
  const friend = (await keeper(t)).page;
  const picture = await showCode(friend);
  await friend.close();
  const { page } = await keeper(t);
  const camera = await page.evaluateHandle(
    async (bytes) => {
      const code = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
      const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      const stream = canvas.captureStream();
      pen.fillStyle = "#fff";
      pen.fillRect(0, 0, 640, 480);
      pen.setTransform(1.1, 0.3, -0.2, 1, 240, 80);
      pen.filter = "blur(1px) contrast(0.6) brightness(0.45)";
      setInterval(() => pen.drawImage(code, 0, 0), 200);
      navigator.mediaDevices.getUserMedia = async () => stream;
      return stream;
    },
    [...picture],
  );
  await press(page, "Battle");
  await press(page, "Use the camera");
  await says(page, "#caption", "The battle is on!");
  assert.equal(await camera.evaluate((stream) => stream.active), false);
});

test("a second tab waits for its turn, and takes over with nothing lost", async (t) => {
  const { page, open } = await keeper(t);
  const before = await stored(page);
  const second = await open("/pet/");
  await says(second, "#notice", "open in another tab");
  await second.keyboard.press("Enter");
  await second.keyboard.press("Enter");
  assert.equal(await stored(second), before);

  await press(page, "Feed");
  await press(second, "Play here");
  await overfeeds(second, 1);
  await says(page, "#notice", "open in another tab");
  await second.close();
  await overfeeds(page, 1);
});

test("even without locks, a second tab cannot overwrite the first one's save", async (t) => {
  const { page, open } = await keeper(t, {}, () =>
    Reflect.deleteProperty(Navigator.prototype, "locks"),
  );
  const second = await open("/pet/");
  await says(second, "#species", "Dewdrop");
  await press(page, "Feed");
  const saved = await stored(page);
  await second.waitForFunction(([key, value]) => localStorage[key] === value, [KEY, saved]);

  await press(second, "Lights");
  await says(second, "#notice", "Another tab has saved since");
  assert.equal(await stored(second), saved);
  await press(second, "Play here");
  await overfeeds(second, 1);
});

test("an exported save is imported in another browser", async (t) => {
  const { page } = await keeper(t);
  await press(page, "Feed");
  await press(page, "Save");
  await press(page, "Copy the save");
  const exported = await clipboard(page);

  const other = (await keeper(t)).page;
  other.on("dialog", (dialog) => dialog.accept());
  await press(other, "Save");
  await other.locator("#save-text").fill(exported.slice(0, -9));
  await press(other, "Import");
  await says(other, "[role=alert]", "damaged or cut short");
  const buffer = Buffer.from(`\ufeffHere it is:\r\n> ${exported}`, "utf16le");
  await other
    .locator("#save-file")
    .setInputFiles({ name: "pet.txt", mimeType: "text/plain", buffer });
  await says(other, "[role=status]", "Imported.");
  await other.reload();
  await overfeeds(other, 1);
});

test("a damaged save gives way to its backup, and without one it is left alone", async (t) => {
  const { page, open } = await keeper(t);
  await press(page, "Feed");
  await page.goto("/");
  await page.evaluate((key) => (localStorage[key] = localStorage[key].slice(0, 40)), KEY);
  const recovered = await open("/pet/");
  await says(recovered, "[role=alert]", "its backup was loaded");
  await overfeeds(recovered, 1);
  await recovered.goto("/");

  await recovered.evaluate((key) => {
    localStorage.clear();
    localStorage[key] = "{broken";
  }, KEY);
  const broken = await open("/pet/");
  await says(broken, "#notice", "The save cannot be read");
  assert.equal(await stored(broken), "{broken");
  await press(broken, "Start with a new egg");
  await says(broken, "#species", "Egg");
  assert.ok(await broken.evaluate((key) => localStorage[`${key}.set-aside-1`], KEY));
});

test("with storage full, the pet plays on and says that it is not saved", async (t) => {
  const { page } = await keeper(t);
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1;) {
      try {
        localStorage[key++] = "x".repeat(size);
      } catch {
        size >>= 1;
      }
    }
  });
  await press(page, "Feed");
  await says(page, "[role=alert]", /will not save your pet.*no space left/);
  await overfeeds(page, 1);
});

test("the pet at 120× hatches in seconds, apart from the real one", async (t) => {
  const page = await (await visitor(t, { locale: "ko-KR" })).open("/pet/");
  await page.getByRole("link", { name: "120배속 펫" }).click();
  await says(page, "#species", "이슬이");
  await page.getByRole("link", { name: "실제 시간" }).click();
  await says(page, "#species", /^알$/);
});
