import assert from "node:assert/strict";
import { test } from "node:test";
import { ready, visitor } from "./support/playground.js";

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
