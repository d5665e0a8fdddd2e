import { TileMap } from "../pkg/madang.js";
import { byId, download, element } from "../shell/dom.js";
import { onLanguage } from "../shell/language.js";
import { clearError, copy } from "../shell/messages.js";
import { Refused, attempt, explain } from "./errors.js";
import { fetchMap } from "./hub.js";
import { t } from "./strings.js";

/** @import { Workbench } from "./workbench.js" */

const MOST_FILE_BYTES = 64 << 20;

/** @param {string} suffix */
export function linkTo(suffix) {
  return new URL(location.pathname + suffix, location.href).href;
}

/**
 * The map of a code, a link with a code, or a link to the public list. A refusal is shown.
 * @param {string} text
 */
async function read(text) {
  const id = text.match(/[?&]mapid=([\w-]*)/)?.[1];
  try {
    const map = id === undefined ? TileMap.fromCode(text) : await fetchMap(id);
    clearError();
    return map;
  } catch (error) {
    explain(error);
  }
}

/** The map that the address names, if any. */
export async function openAddress() {
  if (location.hash) return read(location.hash);
  if (new URLSearchParams(location.search).has("mapid")) return read(location.search);
}

/**
 * @param {Workbench} bench
 * @param {string} text
 */
export async function openText(bench, text) {
  const map = await read(text);
  if (map) bench.replace(map);
  return map !== undefined;
}

/**
 * Codes, links and files. The address always holds the map, so that a reload keeps it.
 * @param {Workbench} bench
 */
export function setUpSharing(bench) {
  const code = byId("code", HTMLTextAreaElement);
  const pasted = byId("pasted", HTMLInputElement);
  const file = byId("file", HTMLInputElement);
  const notices = byId("notices", HTMLElement);

  const describe = () => {
    const facts = { length: code.value.length, id: bench.map.id() };
    byId("code-facts", HTMLElement).textContent = t("codeFacts", facts);
  };
  bench.on("settle", () => {
    code.value = bench.map.shortCode();
    describe();
  });
  onLanguage(describe);
  bench.addEventListener("replace", () => notices.replaceChildren());
  bench.addEventListener("settle", () => {
    const named = new URLSearchParams(location.search).get("mapid") === bench.map.id();
    if (!named) history.replaceState(null, "", linkTo(`#${code.value}`));
  });
  addEventListener("hashchange", () => location.hash && openText(bench, location.hash));

  /** @type {Record<string, () => unknown>} */
  const buttons = {
    "copy-code": () => copy(bench.map.shortCode()),
    "copy-link": () => copy(linkTo(`#${bench.map.shortCode()}`)),
    "save-json": () => download(`map-${bench.map.id()}.json`, bench.map.toJsonFile()),
    "choose-file": () => file.click(),
  };
  for (const [id, action] of Object.entries(buttons))
    byId(id, HTMLElement).addEventListener("click", action);

  byId("open", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    openText(bench, pasted.value);
  });

  file.addEventListener("change", async () => {
    const chosen = file.files?.[0];
    if (!chosen) return;
    const bytes = chosen.size <= MOST_FILE_BYTES && new Uint8Array(await chosen.arrayBuffer());
    file.value = "";
    attempt(() => {
      if (!bytes) throw new Refused("too-large");
      const map = TileMap.fromFile(bytes);
      const leftOut = map.notices;
      bench.replace(map);
      notices.replaceChildren(...leftOut.map((notice) => element("li", { lang: "en" }, notice)));
      clearError();
    });
  });
}
