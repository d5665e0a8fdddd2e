// The first step: how many play, their names and the prizes.

import { ladderLimits, splitLadderList } from "../pkg/madang.js";
import { byId, element } from "../shell/dom.js";
import { onLanguage } from "../shell/language.js";
import { showError } from "../shell/messages.js";
import { playerColour } from "./board.js";
import { t } from "./strings.js";

/** @import { LadderSettings } from "../pkg/madang.js" */

export class SetupForm {
  #count = byId("players", HTMLInputElement);
  #classic = byId("classic", HTMLInputElement);
  #limits = ladderLimits().players;
  /** Every row exists from the start, so that lowering the count loses nothing that was typed. */
  #rows = Array.from({ length: this.#limits[1] }, (_, place) => this.#newRow(place));

  constructor() {
    byId("entries", HTMLElement).append(...this.#rows.map((row) => row.item));
    const [least, most] = this.#limits;
    Object.assign(this.#count, { min: least, max: most });
    this.#count.oninput = () => this.#count.validity.valid && this.#show(this.#count.valueAsNumber);
    this.#count.onchange = () => this.#show(Math.round(this.#count.valueAsNumber) || least);
    byId("fewer", HTMLElement).onclick = () => this.#show(this.#shown().length - 1);
    byId("more", HTMLElement).onclick = () => this.#show(this.#shown().length + 1);
    this.#show(this.#count.valueAsNumber);
    this.#label();
    onLanguage(() => this.#label());
  }

  /** @returns {LadderSettings} */
  read() {
    const names = this.#shown().map((row) => row.name.value);
    const prizes = this.#shown().map((row) => row.prize.value);
    return { names, prizes, classic: this.#classic.checked };
  }

  /** @param {LadderSettings} settings */
  fill({ names, prizes = [], classic = false }) {
    this.#rows.forEach((row, place) => {
      row.name.value = names[place] ?? "";
      row.prize.value = prizes[place] ?? "";
    });
    this.#classic.checked = classic;
    this.#show(names.length);
  }

  #shown() {
    return this.#rows.filter((row) => !row.item.hidden);
  }

  /** @param {number} wanted */
  #show(wanted) {
    const [least, most] = this.#limits;
    const count = Math.min(most, Math.max(least, wanted));
    if (this.#count.valueAsNumber !== count) this.#count.valueAsNumber = count;
    this.#rows.forEach((row, place) => (row.item.hidden = place >= count));
  }

  #label() {
    this.#rows.forEach((row, place) => {
      for (const column of /** @type {const} */ (["name", "prize"])) {
        row[column].ariaLabel = row[column].placeholder = t(column, { number: place + 1 });
      }
    });
  }

  /** @param {number} place */
  #newRow(place) {
    const [name, prize] = /** @type {const} */ (["name", "prize"]).map((column) => {
      const input = element("input", { autocomplete: "off" });
      input.onpaste = (event) => this.#paste(event, column, place);
      return input;
    });
    const item = element("li", {}, element("b", { class: "dot" }, String(place + 1)), name, prize);
    item.style.setProperty("--player", playerColour(place));
    return { item, name, prize };
  }

  /**
   * Spreads a pasted list down its column.
   * @param {ClipboardEvent} event
   * @param {"name" | "prize"} column
   * @param {number} first
   */
  #paste(event, column, first) {
    const entries = splitLadderList(event.clipboardData?.getData("text") ?? "");
    if (entries.length < 2) return;
    event.preventDefault();
    const end = first + entries.length;
    if (end > this.#rows.length) return showError(t("tooMany", { most: this.#rows.length }));
    entries.forEach((entry, place) => (this.#rows[first + place][column].value = entry));
    // A list of names says how many play, unless that would hide something typed.
    const used = this.#shown().findLastIndex((row) => row.name.value || row.prize.value) + 1;
    this.#show(Math.max(end, column === "name" ? used : this.#shown().length));
  }
}
