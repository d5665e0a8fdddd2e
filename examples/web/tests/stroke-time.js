// Prints how long a move of the largest brush takes to be revalidated and repainted.

import { launchBrowser } from "./support/browser.js";
import { cellsOnScreen, drag, ring, shownMap } from "./support/maps.js";
import { startServer } from "./support/server.js";

const [browser, server] = await Promise.all([launchBrowser(), startServer()]);
try {
  const page = await browser.newPage({ locale: "en-GB", viewport: { width: 1280, height: 960 } });
  await page.goto(`${server.address}maps/`);
  await page.getByRole("tab", { name: "Paint" }).click();
  await page.locator("#radius").fill("14");
  const onScreen = await cellsOnScreen(page, await shownMap(page));

  const times = await page.locator("canvas#board").evaluateHandle((board) => {
    /** @type {number[]} */
    const times = [];
    let began = 0;
    // From before the page's own handler until after its own frame callback.
    addEventListener(
      "pointermove",
      () => {
        began = performance.now();
      },
      { capture: true },
    );
    addEventListener("pointermove", () =>
      requestAnimationFrame(() => {
        // Reading a pixel makes the browser carry out the drawing that it has put off.
        /** @type {HTMLCanvasElement} */ (board).getContext("2d")?.getImageData(0, 0, 1, 1);
        times.push(performance.now() - began);
      }),
    );
    return times;
  });
  // The page's own processor time does not grow when the machine is busy with other work.
  const meter = await page.context().newCDPSession(page);
  await meter.send("Performance.enable", { timeDomain: "threadTicks" });
  for (const [tile, radius] of /** @type {const} */ ([
    ["River", 100],
    ["Cliff", 70],
    ["Bamboo", 110],
    ["Hill", 80],
  ])) {
    await page.getByRole("button", { name: tile, exact: true }).dispatchEvent("click");
    await drag(page, ring([144, 144], radius, 60).map(onScreen));
  }

  const { metrics } = await meter.send("Performance.getMetrics");
  const busy = 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  const sorted = (await times.jsonValue()).toSorted((a, b) => a - b);
  /** @param {number} share */
  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
  console.log(
    `${sorted.length} moves: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, longest ${at(1)} ms`,
  );
  console.log(`all work of the page's thread: ${(busy / sorted.length).toFixed(1)} ms a move`);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
