import { ChatFilter } from "../pkg/madang.js";
import { byId } from "../shell/dom.js";
import { refusalCode, toast } from "../shell/messages.js";
import { publishMap, randomName } from "./hub.js";
import { refusalText } from "./reasons.js";
import { linkTo } from "./share.js";
import { t } from "./strings.js";

/**
 * @param {import("./workbench.js").Workbench} bench
 * @param {() => void} onPublished
 */
export function setUpPublishing(bench, onPublished) {
  const dialog = byId("publishing", HTMLDialogElement);
  const form = byId("listing", HTMLFormElement);
  const [title, author] = ["map-title", "author"].map((id) => byId(id, HTMLInputElement));
  const objection = byId("objection", HTMLElement);
  const send = byId("send", HTMLButtonElement);
  /** @type {ChatFilter | undefined} */
  let filter;
  let key = "";

  const check = () => {
    const [reason] = [title, author].flatMap(({ value }) =>
      objectTo(value.trim(), (filter ??= new ChatFilter())),
    );
    objection.textContent = reason ?? "";
    send.disabled = Boolean(reason);
    key = randomName();
  };

  byId("publish", HTMLElement).addEventListener("click", () => {
    check();
    dialog.showModal();
  });
  byId("cancel", HTMLElement).addEventListener("click", () => dialog.close());
  form.addEventListener("input", check);

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    send.disabled = true;
    try {
      const id = bench.map.id();
      const listing = {
        title: title.value.trim(),
        author: author.value.trim(),
        code: bench.map.code(),
      };
      toast(t((await publishMap(listing, key)) ? "published" : "alreadyListed"));
      history.replaceState(null, "", linkTo(`?mapid=${id}`));
      title.value = "";
      dialog.close();
      onPublished();
    } catch (error) {
      objection.textContent = refusalText(refusalCode(error) ?? "refused");
    }
    send.disabled = false;
  });
}

/**
 * What the server would say of a title or an author, if anything.
 * @param {string} text
 * @param {ChatFilter} filter
 */
function objectTo(text, filter) {
  try {
    if (text) filter.checkName(text);
    return [];
  } catch {
    const [found] = filter.find(text);
    return [t("objection", { text: found ? text.slice(found.start, found.end) : text })];
  }
}
