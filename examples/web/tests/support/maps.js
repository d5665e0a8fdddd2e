import { readFile } from "node:fs/promises";
import { TileMap, initSync } from "../../pages/pkg/madang.js";

/** @import { Page } from "playwright-core" */
/** @typedef {[number, number]} Point */

// The tests run the same wasm in Node, to know what the page should show.
initSync({ module: await readFile(new URL("../../pages/pkg/madang_bg.wasm", import.meta.url)) });

/** Waits until the address has caught up with the map. @param {Page} page */
export async function settled(page) {
  // The page's own timer was set before this one, and is shorter.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 250)));
}

/** @param {Page} page */
export async function shownMap(page) {
  await settled(page);
  return TileMap.fromCode(await page.locator("#code").inputValue());
}

/**
 * Where the middle of each cell is in the window, while the whole map shows.
 * @param {Page} page
 * @param {TileMap} map
 */
export async function cellsOnScreen(page, map) {
  await page.locator("#board").scrollIntoViewIfNeeded();
  const box = await page
    .locator("#board")
    .evaluate((board) => board.getBoundingClientRect().toJSON());
  const scale = Math.min(box.width / map.width, box.height / map.height);
  /** @type {(cell: Point) => Point} */
  return ([x, y]) => [
    box.x + box.width / 2 + (x + 0.5 - map.width / 2) * scale,
    box.y + box.height / 2 + (y + 0.5 - map.height / 2) * scale,
  ];
}

/**
 * @param {Page} page
 * @param {Point[]} points
 */
export async function drag(page, [first, ...rest]) {
  await page.mouse.move(...first);
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...point);
  await page.mouse.up();
}

/**
 * @param {Point} centre
 * @param {number} radius
 * @returns {Point[]}
 */
export function ring([x, y], radius, corners = 16) {
  return Array.from({ length: corners + 1 }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/**
 * The site of the expansion that is farthest from every edge and start, and its mirror image.
 * @param {TileMap} map
 * @returns {Point[]}
 */
export function loneExpansions(map) {
  const { expansions, starts } = map.features();
  /** @param {Point} site */
  const room = ([x, y]) =>
    Math.min(
      x,
      y,
      map.width - x,
      map.height - y,
      ...starts.map((at) => Math.hypot(at[0] - x, at[1] - y)),
    );
  const [[x, y]] = expansions.toSorted((a, b) => room(b) - room(a));
  return [
    [x, y],
    [map.width - 1 - x, map.height - 1 - y],
  ];
}

/**
 * How many pixels of the problems' red the board shows around a point of the window.
 * @param {Page} page
 * @param {Point} point
 */
export function redAround(page, point) {
  return page.locator("canvas#board").evaluate(async (board, [x, y]) => {
    await new Promise(requestAnimationFrame);
    const box = board.getBoundingClientRect();
    const context = /** @type {HTMLCanvasElement} */ (board).getContext("2d");
    const pixels = context?.getImageData(x - box.x - 25, y - box.y - 25, 50, 50).data ?? [];
    let red = 0;
    for (let at = 0; at < pixels.length; at += 4)
      red += Number(pixels[at] > 240 && pixels[at + 1] < 60);
    return red;
  }, point);
}
