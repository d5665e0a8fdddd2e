import assert from "node:assert/strict";
import { test } from "node:test";
import { TileMap } from "../pages/pkg/madang.js";
import { cellsOnScreen, shownMap } from "./support/maps.js";
import { visitor } from "./support/playground.js";

/** @import { Page } from "playwright-core" */

test("a map is published, found, opened by id, played, reported and deleted", async (t) => {
  const map = TileMap.generate(2026n, {});
  const title = "<b>두물머리</b> & co";
  const author = await (await visitor(t)).open(`/maps/#${map.shortCode()}`);
  author.on("dialog", (dialog) => dialog.accept());
  await author.locator("#publish").click();
  await author.getByLabel("Title").fill("🙂 call 010-1234-5678");
  await author.getByText("“010-1234-5678” cannot be used").waitFor();
  assert.ok(await author.locator("#send").isDisabled());
  await author.getByLabel("Title").fill(title);
  await author.locator("#send").click();
  await author.waitForURL(`**/maps/?mapid=${map.id()}`);

  const { open } = await visitor(t, { expectedErrors: /404/ });
  const reader = await open("/maps/");
  reader.on("dialog", (dialog) => dialog.accept());
  await reader.getByRole("tab", { name: "Browse" }).click();
  await reader.getByRole("searchbox").fill("nowhere");
  await reader.getByText("No map matches").waitFor();
  await reader.getByRole("searchbox").fill("두물");
  await reader.getByRole("link", { name: title }).click();
  await reader.waitForURL(`**/maps/?mapid=${map.id()}`);
  assert.equal((await shownMap(reader)).id(), map.id());
  await reader.getByRole("button", { name: "Report" }).click();
  await reader.getByText("Reported.").waitFor();

  const byId = await open(`/maps/?mapid=${map.id()}`);
  assert.equal((await shownMap(byId)).id(), map.id());
  await Promise.all([byId.waitForResponse("**/plays"), byId.locator("#try").click()]);
  await byId.close();
  await author.getByRole("tab", { name: "Browse" }).click();
  await author.getByText("plays: 1").waitFor();

  await author.getByRole("button", { name: "Delete" }).click();
  await author.getByText("No maps yet").waitFor();
  assert.equal(TileMap.fromCode(author.url()).id(), map.id());
  await (await open(`/maps/?mapid=${map.id()}`)).getByText("not in the list").waitFor();
});

test("a list that returns another map than the id is refused", async (t) => {
  const { context, open } = await visitor(t);
  const [asked, sent] = [1n, 2n].map((seed) => TileMap.generate(seed, {}));
  await context.route("**/api/maps/*", (route) =>
    route.fulfill({ json: { id: asked.id(), code: sent.code() } }),
  );
  const page = await open(`/maps/?mapid=${asked.id()}`);
  await page.getByText("sent another map").waitFor();
  assert.notEqual((await shownMap(page)).id(), sent.id());
});

test("on a static host the list says that it needs the server", async (t) => {
  const { context, open } = await visitor(t, { expectedErrors: /404/ });
  await context.route("**/api/**", (route) => route.fulfill({ status: 404, body: "Not found" }));
  const page = await open("/maps/");
  await page.getByRole("tab", { name: "Browse" }).click();
  await page.getByText("need the server").waitFor();
});

/**
 * The checksum of the scouts at each step that the page shows, up to this one.
 * @param {Page} page
 * @param {number} lastStep
 */
function checksums(page, lastStep) {
  return page.locator("#lockstep").evaluate(async (label, lastStep) => {
    /** @type {Record<string, string>} */
    const seen = {};
    for (let step = "0"; Number(step) < lastStep; await new Promise(requestAnimationFrame)) {
      const parts = label.textContent.split(" · ");
      seen[(step = parts[0])] = parts[1];
    }
    return seen;
  }, lastStep);
}

test(
  "two tabs in a room show one fingerprint and the same scouts",
  { timeout: 90_000 },
  async (t) => {
    const { open } = await visitor(t, { viewport: { width: 900, height: 600 } });
    const map = TileMap.generate(5n, { river: 80 });
    const host = await open(`/maps/#${map.shortCode()}`);
    /** @type {string[]} */
    const sent = [];
    host.on("websocket", (socket) =>
      socket.on("framesent", ({ payload }) => sent.push(String(payload))),
    );
    await host.getByRole("button", { name: "Open a room" }).click();
    await host.getByText("In the room: 1").waitFor();
    const link = await host.locator("#room-link").inputValue();
    const guest = await open(link);
    await host.getByText("In the room: 2").waitFor();
    await host.locator("#start-match").click();

    await guest.getByText("You lead team 2").waitFor();
    for (const page of [host, guest]) await page.getByText(map.fingerprint()).waitFor();
    await guest.mouse.click(...(await cellsOnScreen(guest, map))(map.features().expansions[0]));
    const lastStep = parseInt((await host.locator("#lockstep").textContent()) ?? "") + 80;
    const [ours, theirs] = await Promise.all(
      [host, guest].map((page) => checksums(page, lastStep)),
    );
    const shared = Object.keys(ours).filter((step) => step in theirs);
    assert.ok(new Set(shared.map((step) => ours[step])).size > 1, "the scouts move");
    for (const step of shared) assert.equal(theirs[step], ours[step]);
    assert.ok(
      sent.some((turn) => turn.includes('"team":1')),
      "the guest's order is in a turn",
    );

    await (await open(link)).getByText("already started").waitFor();
    await host.getByRole("button", { name: "Back to editing" }).click();
    await guest.getByText("The room has closed").waitFor();
    await (await open(link)).getByText("no longer open").waitFor();
  },
);
