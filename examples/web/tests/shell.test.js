import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { test } from "node:test";
import { PHONE, ready, visitor } from "./support/playground.js";

test("the language follows the browser until one is chosen, and the choice is kept", async (t) => {
  const page = await (await visitor(t, { locale: "ko-KR" })).open("/");
  assert.equal(await page.locator("html").getAttribute("lang"), "ko");
  await page.getByRole("button", { name: "English" }).click();
  await page.reload();
  await ready(page);
  assert.equal(await page.locator("nav a").first().textContent(), "Maps");
});

test("a wasm that does not load gives a message", async (t) => {
  const { context } = await visitor(t, { expectedErrors: /madang_bg\.wasm/ });
  await context.route("**/*.wasm", (route) => route.abort());
  const page = await context.newPage();
  await page.goto("/");
  await page.getByRole("alert").getByText("could not be loaded").waitFor();
});

for (const locale of ["en-GB", "ko-KR"]) {
  test(`every page fits 360 px and is sharp, in ${locale}`, async (t) => {
    const { open } = await visitor(t, {
      ...PHONE,
      locale,
      colorScheme: "dark",
      reducedMotion: "reduce",
    });
    for (const path of ["/", "/maps/", "/pet/", "/tower/", "/ladder/"]) {
      const page = await open(path);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, path);
      if (path === "/maps/") {
        await page.waitForFunction(() => {
          const board = document.querySelector("canvas");
          return board && board.width === 2 * board.clientWidth;
        });
      }
      await page.close();
    }
  });
}

test("the home page shows every crate with its example, and runs the filter", async (t) => {
  const page = await (await visitor(t)).open("/");
  const crates = (await readdir(new URL("../../../crates", import.meta.url))).filter(
    (name) => name !== "xtask",
  );
  for (const name of crates)
    assert.match(await page.locator(`#${name} pre`).innerText(), /\w::\w/, name);
  await page.getByLabel("Try the filter").fill("this sh!t map");
  assert.equal(await page.locator("#profanity-filter output").textContent(), "this **** map");
});
