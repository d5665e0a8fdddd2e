import assert from "node:assert/strict";
import { after } from "node:test";
import { launchBrowser } from "./browser.js";
import { startServer } from "./server.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const DESKTOP = { viewport: { width: 1280, height: 860 } };
export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

// One server and one browser for each test file.
const browser = await launchBrowser();
const server = await startServer();
after(() => Promise.all([browser.close(), server.stop()]));

export const address = server.address;

/**
 * A person with a browser profile of their own. The test fails if any of their pages logs an error,
 * throws, or asks another host for anything.
 * @param {import("node:test").TestContext} test
 * @param {BrowserContextOptions & { expectedErrors?: RegExp }} options
 */
export async function visitor(test, { expectedErrors, ...options } = {}) {
  const context = await browser.newContext({
    baseURL: address,
    locale: "en-GB",
    permissions: ["clipboard-read", "clipboard-write"],
    ...DESKTOP,
    ...options,
  });
  /** @type {string[]} */
  const errors = [];
  context.on(
    "console",
    (line) => line.type() === "error" && errors.push(`${line.text()} at ${line.location().url}`),
  );
  context.on("weberror", (thrown) => errors.push(thrown.error().stack ?? thrown.error().message));
  context.on("request", (request) => {
    const url = request.url();
    if (url.startsWith("http") && !url.startsWith(new URL(address).origin))
      errors.push(`asked for ${url}`);
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(
      errors.filter((error) => !expectedErrors?.test(error)),
      [],
    );
  });

  /** @param {string} path Opened in a new tab, which is returned once it has started. */
  const open = async (path) => {
    const page = await context.newPage();
    await page.goto(path);
    await ready(page);
    return page;
  };
  return { context, open };
}

/** @param {Page} page */
export async function ready(page) {
  await page.locator("html[data-ready]").waitFor({ state: "attached" });
}

/** @param {Page} page */
export function clipboard(page) {
  return page.evaluate(() => navigator.clipboard.readText());
}
