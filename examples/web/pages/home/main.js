import { ChatFilter } from "../pkg/madang.js";
import { byId, element } from "../shell/dom.js";
import { onLanguage } from "../shell/language.js";
import { startPage } from "../shell/page.js";
import { highlight } from "./highlight.js";
import { t } from "./strings.js";

const SHELVES = /** @type {const} */ ([
  ["maps", ["map-gen", "map-edit", "map-validate", "mapcode", "map-model", "map-io"]],
  ["together", ["profanity-filter", "ladder", "map-hub", "room-relay"]],
  ["play", ["pet-sim", "pet-screen", "tower-gen"]],
  ["ground", ["offline-settle", "save-migrate", "seed-stream", "chat-code", "saved-text"]],
]);

await startPage(t, async () => {
  /** @type {Record<string, string>} Each crate's own tested example, gathered by `cargo xtask`. */
  const examples = await (await fetch("home/examples.json")).json();
  const filter = new ChatFilter();

  /** @param {(typeof SHELVES)[number][1][number]} name */
  const card = (name) => {
    const picture = element("img", {
      src: `home/crates.svg#${name}`,
      alt: "",
      width: "96",
      height: "72",
    });
    const words = element(
      "div",
      {},
      element("h3", {}, name === "ladder" ? "ladder-lottery" : name),
      element("p", {}, t(name)),
    );
    if (name === "profanity-filter") words.append(filterBox(filter));
    const code = element(
      "pre",
      { tabindex: "0", role: "group", "aria-label": t("example", { name }) },
      ...highlight(examples[name]),
    );
    return element("article", { id: name, class: "card crate" }, picture, words, code);
  };

  const show = () => {
    const shelves = SHELVES.flatMap(([shelf, crates]) => [
      element("h2", {}, t(shelf)),
      ...crates.map(card),
    ]);
    byId("crates", HTMLElement).replaceChildren(...shelves);
  };
  show();
  onLanguage(show);
});

/** @param {ChatFilter} filter */
function filterBox(filter) {
  const typed = element("input", { type: "text", value: t("sample"), maxlength: "200" });
  const censored = element("output");
  const censor = () => (censored.value = filter.censor(typed.value));
  typed.addEventListener("input", censor);
  censor();
  return element(
    "div",
    { class: "field" },
    element("label", { class: "field" }, element("span", {}, t("tryFilter")), typed),
    censored,
  );
}
