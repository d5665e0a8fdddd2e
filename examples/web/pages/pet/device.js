// The toy: its screen, its three buttons, and the same actions as buttons with names.

import { context2d, reducedMotion } from "../shell/canvas.js";
import { byId, element } from "../shell/dom.js";
import { onLanguage } from "../shell/language.js";
import { write } from "../shell/text.js";
import { pixels } from "./pictures.js";
import { lookUp, t } from "./strings.js";

/** @import { PetGame, PetInput, PetScene, PetStatus } from "../pkg/madang.js" */

const CARE = /** @type {const} */ (["feed", "vitamin", "train", "clean", "treat", "lights"]);
/** @type {Record<string, PetInput | undefined>} */
const KEYS = {
  ArrowRight: "next",
  ArrowLeft: "previous",
  Enter: "select",
  " ": "select",
  Escape: "back",
};

export class Device {
  #canvas = byId("screen", HTMLCanvasElement);
  #buttons = CARE.map((item) => ({ item, button: element("button", { type: "button" }) }));
  #shown = "";
  /** @type {Uint8Array} */
  #picture = new Uint8Array();

  /** @param {(input: PetInput) => void} onInput */
  constructor(onInput) {
    const canvas = this.#canvas;
    canvas.onclick = ({ offsetX, offsetY }) => {
      const pixel = (/** @type {number} */ offset) =>
        Math.max(0, Math.floor((offset / canvas.clientWidth) * canvas.width));
      onInput({ tap: { x: pixel(offsetX), y: pixel(offsetY) } });
    };
    for (const button of byId("buttons", HTMLElement).querySelectorAll("button")) {
      button.onclick = () => onInput(/** @type {PetInput} */ (button.value));
    }
    for (const { item, button } of this.#buttons) button.onclick = () => onInput({ choose: item });
    byId("care", HTMLElement).append(...this.#buttons.map(({ button }) => button));
    addEventListener("keydown", (event) => {
      const input = KEYS[event.key];
      const isOurs = event.target === canvas || event.target === document.body;
      if (!input || !isOurs || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (!event.repeat) onInput(input);
    });

    const label = () =>
      this.#buttons.forEach(({ item, button }) => (button.textContent = t(`item.${item}`)));
    label();
    onLanguage(label);
  }

  /**
   * @param {PetGame} game
   * @param {PetScene} scene
   * @param {PetStatus} status
   * @param {boolean} isWaiting For a clock that was set back.
   */
  show(game, scene, status, isWaiting) {
    const { species, poop, asleep, lights, now } = status;
    const state = JSON.stringify([scene, species, poop, asleep, lights, new Date(now).getHours()]);
    if (!(reducedMotion() && scene.idle && state === this.#shown)) {
      this.#paint(game.picture());
    }
    this.#shown = state;
    for (const { item, button } of this.#buttons)
      button.classList.toggle("primary", scene.needed.includes(item));
    write("caption", isWaiting ? t("waiting") : caption(scene, status));
  }

  /** @param {Uint8Array} picture Mostly the last frame's, and a repaint costs battery. */
  #paint(picture) {
    if (picture.every((byte, at) => byte === this.#picture[at])) return;
    this.#picture = picture;
    context2d(this.#canvas).putImageData(pixels(picture), 0, 0);
  }
}

/**
 * The screen's font has only English capitals, so this says the same in the visitor's language.
 * @param {PetScene} scene
 * @param {PetStatus} status
 */
function caption(scene, status) {
  if (scene.notice) return t(`notice.${scene.notice}`);
  const page = lookUp(`page.${scene.page}`);
  if (page) return page;
  return scene.cursor
    ? `[${t(`item.${scene.cursor}`)}] ${mood(scene, status)}`
    : mood(scene, status);
}

/**
 * @param {PetScene} scene
 * @param {PetStatus} status
 */
export function mood({ needed }, { dead, stage, asleep }) {
  if (needed.length > 0) return needed.map((item) => lookUp(`need.${item}`)).join(" ");
  if (dead) return t("mood.dead");
  return t(stage === "egg" ? "mood.egg" : asleep ? "mood.asleep" : "mood.fine");
}
