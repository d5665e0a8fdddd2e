import init from "../pkg/madang.js";
import { element } from "./dom.js";
import { language, onLanguage, setLanguage, translatePage } from "./language.js";
import { showError } from "./messages.js";
import { t } from "./strings.js";

const GAMES = /** @type {const} */ (["maps", "pet", "tower", "ladder"]);
/** The site may be served from any folder. */
const HOME = new URL("../", import.meta.url);

/**
 * Adds the header, translates the page, loads the wasm and runs `main`. Whatever is thrown, then or
 * later, is shown to the visitor.
 * @param {(key: never) => string} pageStrings The page's translator.
 * @param {() => void | Promise<void>} main
 */
export async function startPage(pageStrings, main) {
  addEventListener("error", (event) => showError(t("unexpected"), event.error ?? event.message));
  addEventListener("unhandledrejection", (event) => showError(t("unexpected"), event.reason));

  addHeader();
  const translate = () => translatePage(/** @type {(key: string) => string} */ (pageStrings));
  translate();
  onLanguage(translate);

  try {
    await init();
  } catch (error) {
    showError(t("cannotStart"), error);
    return;
  }
  await main();
  document.documentElement.dataset.ready = "";
}

function addHeader() {
  const name = element("span");
  const icon = element("img", { src: new URL("shell/icon.svg", HOME).href, alt: "" });
  const links = GAMES.map((game) => element("a", { href: new URL(`${game}/`, HOME).href }));
  links.find((link) => location.href.startsWith(link.href))?.setAttribute("aria-current", "page");

  const other = () => (language() === "ko" ? "en" : "ko");
  const switcher = element("button", { type: "button", id: "language" });
  switcher.addEventListener("click", () => setLanguage(other()));

  const label = () => {
    name.textContent = t("name");
    links.forEach((link, index) => (link.textContent = t(GAMES[index])));
    switcher.textContent = t("otherLanguage");
    switcher.lang = other();
  };
  label();
  onLanguage(label);

  const home = element("a", { class: "brand", href: HOME.href }, icon, name);
  document.body.prepend(
    element("header", { class: "site" }, home, element("nav", {}, ...links), switcher),
  );
}
