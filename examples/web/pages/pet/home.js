// The pet with its clock and its save.

import { PetGame, PetSlot } from "../pkg/madang.js";
import { refusalCode, showError } from "../shell/messages.js";
import { t } from "./strings.js";
import { Turn } from "./turn.js";

/** @import { PetInput } from "../pkg/madang.js" */
/** @typedef {"elsewhere" | "changed" | "damaged" | "newer"} Halt */

const FAST = 120;
/** The fast pet stands still while its page is hidden: it would not outlive a lunch break. */
const LONGEST_FAST_STEP_MS = 1000;

export class Home {
  /** @type {PetGame | undefined} Missing while the game is halted. */
  game;
  /** @type {Halt | undefined} */
  halt;
  #key;
  #scale;
  #turn;
  #onChange;
  /** @type {PetSlot | undefined} Missing in a browser that forbids storage. */
  #slot;
  #lastUpdate = performance.now();
  #hasWarned = false;

  /**
   * @param {boolean} isFast
   * @param {() => void} onChange Called when there is another game, or a halt.
   */
  constructor(isFast, onChange) {
    this.#key = isFast ? "madang.fast-pet" : "madang.pet";
    this.#scale = isFast ? FAST : 1;
    this.#onChange = onChange;
    this.#turn = new Turn(this.#key, (isOurs) => (isOurs ? this.#load() : this.#set("elsewhere")));
    document.addEventListener("visibilitychange", () => document.hidden && this.save());
  }

  /** Plays up to now. */
  update() {
    if (!this.game) return undefined;
    const elapsed = Math.min(performance.now() - this.#lastUpdate, LONGEST_FAST_STEP_MS);
    this.#lastUpdate = performance.now();
    return this.game.update(
      this.#scale === 1 ? Date.now() : this.game.status().now + elapsed * FAST,
    );
  }

  /** @param {PetInput} input */
  input(input) {
    this.game?.input(input);
    this.save();
  }

  save() {
    this.#write("save");
  }

  /** Takes the way out of the halt. */
  resume() {
    if (this.halt === "elsewhere") this.#turn.take();
    else if (this.halt === "changed") this.#load();
    else this.replace(this.#newEgg());
  }

  /** @param {string} text */
  readExport(text) {
    return PetGame.import(text, entropy(), this.#scale);
  }

  /** @param {PetGame} game Takes the place of the save, which is set aside. */
  replace(game) {
    this.#set(game);
    this.#write("overwrite");
  }

  #load() {
    try {
      this.#slot = new PetSlot(this.#key);
      const saved = this.#slot.load(entropy(), this.#scale);
      if (this.#slot.recovered) showError(t("recovered"));
      this.#set(saved ?? this.#newEgg());
      if (!saved) this.save();
    } catch (error) {
      const code = refusalCode(error);
      if (code === undefined) throw error;
      if (code !== "no-storage") return this.#set(code === "newer-save" ? "newer" : "damaged");
      this.#set(this.#newEgg());
      this.#warn(error);
    }
  }

  #newEgg() {
    return new PetGame(Date.now(), entropy(), this.#scale);
  }

  /** @param {PetGame | Halt} next */
  #set(next) {
    [this.game, this.halt] = next instanceof PetGame ? [next, undefined] : [undefined, next];
    this.#onChange();
  }

  /** @param {"save" | "overwrite"} how */
  #write(how) {
    try {
      if (this.game) this.#slot?.[how](this.game);
    } catch (error) {
      if (refusalCode(error) === "changed") this.#set("changed");
      else this.#warn(error);
    }
  }

  /** @param {unknown} cause */
  #warn(cause) {
    if (!this.#hasWarned) showError(t("cannot-save"), cause);
    this.#hasWarned = true;
  }
}

function entropy() {
  return crypto.getRandomValues(new BigUint64Array(1))[0];
}
