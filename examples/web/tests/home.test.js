// The home page and the manual.

import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.js";
import { dropFiles } from "./support/maps.js";
import { PHONE, ready, visitor } from "./support/playground.js";

/** @param {string} name */
const small = (name) =>
  new URL(`../../../crates/map-io/tests/fixtures/small/${name}`, import.meta.url);

test("the home page shows how to install, and every crate with its example", async (t) => {
  const page = await (await visitor(t)).open("/");
  assert.match(await page.locator("#install code").innerText(), /^cargo add /);
  const crates = await readdir(new URL("../../../crates", import.meta.url));
  const unpublished = ["npm", "tasks", "xtask"];
  for (const name of crates.filter((name) => !unpublished.includes(name)))
    assert.match(await page.locator(`#${name} pre`).innerText(), /\w::\w/, name);
});

test("the filter is on a phone's first screens, and keeps its text in the other language", async (t) => {
  const page = await (await visitor(t, PHONE)).open("/");
  const [typed, censored] = [page.locator("#chat"), page.locator("#censored")];
  assert.ok(((await typed.boundingBox())?.y ?? Infinity) < 1.2 * PHONE.viewport.height);
  await page.getByLabel("Try the filter").fill("this sh!t map");
  assert.equal(await censored.textContent(), "this **** map");
  await page.locator("#language").click();
  assert.equal(await typed.inputValue(), "this sh!t map");
  assert.equal(await censored.textContent(), "this **** map");
});

test("the manual opens from the home page, and its links lead to its pages and headings", async (t) => {
  const page = await (await visitor(t, PHONE)).open("/");
  await page.getByRole("link", { name: "Manual" }).click();
  await page.getByRole("link", { name: "check a folder of your own levels" }).click();
  await page.locator("h2#check-your-levels").waitFor();
  await ready(page);
  await page.getByRole("cell", { name: "export MAP --to json|movingai|tmx|png" }).waitFor();
  await page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await assertAccessible(page);

  await page.goto("/home/manual.html?page=../main.js");
  await page.getByText("no such page").waitFor();
});

test("no page of the manual shows Markdown's marks, or loses a word", async (t) => {
  const docs = await readdir(new URL("../../../docs", import.meta.url), { recursive: true });
  const page = await (await visitor(t)).open("/home/manual.html");
  const faults = await page.evaluate(
    async (paths) => {
      /** @type {typeof import("../pages/home/markdown.js")} */
      const { render } = await import(new URL("markdown.js", location.href).href);
      const faults = [];
      for (const path of paths) {
        const source = await (await fetch(`manual/docs/${path}`)).text();
        const shown = document.createElement("div");
        shown.append(...render(source, () => undefined));
        const text = shown.textContent;
        const words = source.replace(/\]\([^)]*\)|```\w.*/g, "").match(/\p{L}{4,}/gu) ?? [];
        faults.push(...words.filter((word) => !text.includes(word)).map((it) => `${path}: ${it}`));
        for (const code of shown.querySelectorAll("pre, code")) code.replaceWith("code");
        const mark = shown.textContent.match(/.{0,20}(`|\*\*|\]\(|\|---).{0,20}/);
        if (mark) faults.push(`${path}: ${mark[0]}`);
      }
      return faults;
    },
    docs.filter((path) => path.endsWith(".md")),
  );
  assert.deepEqual(faults, []);
});

test("the sample's levels are checked, with map code that loads only then", async (t) => {
  const { context, open } = await visitor(t, PHONE);
  /** @type {string[]} */
  const loaded = [];
  context.on("request", (request) => loaded.push(request.url()));
  const page = await open("/");
  assert.deepEqual(
    loaded.filter((url) => /pkg\/(maps|levels)/.test(url)),
    [],
  );

  await page.getByRole("button", { name: "Try a sample" }).tap();
  await page.getByText("Levels that pass: 2 of 3").waitFor();
  const flooded = page.locator(".level", { hasText: "caves.ldtk (Flooded)" });
  await flooded.getByText("There is no way from the start to an exit. (6, 1)").waitFor();
  await assertAccessible(page);
  await flooded.getByLabel("Check as").selectOption("connected");
  await flooded.getByText("Some ground is cut off").waitFor();
  await page.locator("#language").click();
  await flooded.getByRole("link", { name: "공방에서 열기" }).click();
  await page.locator("#problems").getByText("끊어진 땅").waitFor();
});

test("a dropped level asks for its tile set, and is checked with it", async (t) => {
  const page = await (await visitor(t)).open("/");
  await dropFiles(page, [small("json-tileset.tmx")]);
  await page.getByText("Choose the two together. (tiles.tsj)").waitFor();
  const picture = new URL("../pages/home/pet.png", import.meta.url);
  await dropFiles(page, [small("tiles.tsj"), picture, small("json-tileset.tmx")]);
  await page.getByText("All the ground is connected.").waitFor();
  assert.deepEqual(await page.locator(".level h3").allTextContents(), ["json-tileset.tmx"]);
});

test("each pet and tower of the home page opens as itself", async (t) => {
  const page = await (await visitor(t)).open("/");
  const links = await page
    .locator(".game li a")
    .evaluateAll((links) =>
      links.map((link) => [link.textContent, link.getAttribute("href") ?? ""]),
    );
  assert.equal(links.length, 5);
  for (const [name, href] of links) {
    await page.goto(href);
    const chosen = page.getByRole("radio", { name, checked: true });
    await chosen
      .or(page.locator("[aria-current]", { hasText: name }))
      .waitFor({ state: "attached" });
  }
});
