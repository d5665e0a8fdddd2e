import { TileMap } from "../pkg/madang.js";
import { context2d } from "../shell/canvas.js";
import { byId, element } from "../shell/dom.js";
import { onLanguage } from "../shell/language.js";
import { refusalCode, toast } from "../shell/messages.js";
import { explain } from "./errors.js";
import { deleteMap, isMine, listMaps, reportMap } from "./hub.js";
import { refusalText } from "./reasons.js";
import { linkTo, openText } from "./share.js";
import { t } from "./strings.js";

/** @import { Listed } from "./hub.js" */
/** @import { Workbench } from "./workbench.js" */

const PREVIEW_SIDE = 64;
const TYPING_PAUSE_MS = 250;

/**
 * @param {Workbench} bench
 * @returns {() => Promise<void>} Loads the list anew.
 */
export function setUpList(bench) {
  const form = byId("search", HTMLFormElement);
  const query = byId("query", HTMLInputElement);
  const sort = byId("sort", HTMLSelectElement);
  const list = byId("listed", HTMLElement);
  const state = byId("list-state", HTMLElement);
  const more = byId("more", HTMLButtonElement);
  let next = "";
  let requests = 0;

  const load = async (after = "") => {
    const [request, q] = [++requests, query.value.trim()];
    more.hidden = true;
    if (!list.firstChild) state.textContent = t("loading");
    try {
      const page = await listMaps({ q, sort: sort.value, ...(after && { after }) });
      if (request !== requests) return;
      list[after ? "append" : "replaceChildren"](
        ...page.maps.map((map) => entry(map, bench, load)),
      );
      next = page.next ?? "";
      more.hidden = !next;
      state.textContent = list.firstChild ? "" : t(q ? "noMatches" : "emptyList");
    } catch (error) {
      if (request === requests) state.textContent = refusalText(refusalCode(error) ?? "no-server");
    }
  };

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let typing;
  form.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(() => load(), TYPING_PAUSE_MS);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  more.addEventListener("click", () => load(next));
  onLanguage(() => form.offsetParent && load());
  return load;
}

/**
 * @param {Listed} map
 * @param {Workbench} bench
 * @param {() => Promise<void>} reload
 */
function entry({ id, title, author, players, plays, preview }, bench, reload) {
  const words = element(
    "span",
    {},
    element("strong", { dir: "auto" }, title),
    element("small", { dir: "auto" }, author || t("anonymous")),
    element("small", { class: "hint" }, t("listedFacts", { players, plays })),
  );
  const link = element(
    "a",
    { href: linkTo(`?mapid=${encodeURIComponent(id)}`) },
    picture(preview),
    words,
  );
  link.addEventListener("click", async (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!(await openText(bench, link.search))) return;
    history.replaceState(null, "", link.href);
    byId("board", HTMLElement).scrollIntoView({ block: "nearest" });
  });

  const mine = isMine(id);
  const button = element("button", { type: "button" }, t(mine ? "delete" : "report"));
  button.addEventListener("click", async () => {
    if (!confirm(t(mine ? "confirmDelete" : "confirmReport", { title }))) return;
    try {
      await (mine ? deleteMap(id) : reportMap(id));
      // The map stays on the workbench, and its short link would now be dead.
      if (mine && bench.map.id() === id)
        history.replaceState(null, "", linkTo(`#${bench.map.shortCode()}`));
      toast(t(mine ? "deleted" : "reported"));
      await reload();
    } catch (error) {
      explain(error);
    }
  });
  return element("li", {}, link, button);
}

/** @param {string[]} preview Rows, with the digit of a tile for each pixel. */
function picture(preview) {
  const palette = TileMap.presetPalette();
  const image = new ImageData(PREVIEW_SIDE, PREVIEW_SIDE);
  const tiles = preview.join("");
  for (let index = 0; index < PREVIEW_SIDE ** 2; index++) {
    const tile = Number(tiles[index]);
    image.data.set([...palette.subarray(3 * tile, 3 * tile + 3), 255], 4 * index);
  }
  const canvas = element("canvas", { width: String(PREVIEW_SIDE), height: String(PREVIEW_SIDE) });
  context2d(canvas).putImageData(image, 0, 0);
  return canvas;
}
