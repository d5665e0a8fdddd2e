// The battle panel: our code, and three ways to read theirs.

import { byId } from "../shell/dom.js";
import { clearError, copy, refusalCode, showError } from "../shell/messages.js";
import { write } from "../shell/text.js";
import { drawQr, readCamera, readPicture } from "./qr.js";
import { speciesName } from "./sheets.js";
import { lookUp, t } from "./strings.js";

/** @import { PetBattle, PetScene } from "../pkg/madang.js" */
/** @import { Home } from "./home.js" */

const part = (/** @type {string} */ id) => byId(id, HTMLElement);

export class Arena {
  #home;
  #payload = "";
  /** @type {PetBattle | undefined} */
  #battle;
  /** @type {AbortController | undefined} */
  #camera;

  /** @param {Home} home */
  constructor(home) {
    this.#home = home;
    const [picture, payload] = ["picture", "payload"].map((id) => byId(id, HTMLInputElement));
    part("offer").onclick = () => {
      home.input({ choose: "battle" });
      if (home.game?.scene().notice) showError(t("unfit"));
    };
    part("copy-card").onclick = () => copy(this.#payload);
    part("camera").onclick = () => (this.#camera ? this.stopCamera() : this.#useCamera());
    part("choose-picture").onclick = () => picture.click();
    picture.onchange = () => {
      for (const file of picture.files ?? []) this.#usePicture(file);
      picture.value = "";
    };
    part("reader").onsubmit = (event) => {
      event.preventDefault();
      if (this.#fight([payload.value])) payload.value = "";
    };
    addEventListener("paste", ({ clipboardData }) => {
      const file = clipboardData?.files[0];
      if (file && !part("panel-battle").hidden) this.#usePicture(file);
    });
  }

  /** @param {PetScene} scene */
  show({ page, payload }) {
    if (payload && payload !== this.#payload) {
      // The other side may fight a code as soon as it is seen, so it must outlast a reload.
      this.#home.save();
      this.#battle = undefined;
      this.#showCard(payload);
    }
    const battle = page === "battle" ? undefined : this.#battle;
    part("offer").toggleAttribute("hidden", page === "link" || page === "battle");
    part("outcome").toggleAttribute("hidden", !battle);
    if (battle)
      write("outcome", t(battle.won ? "won" : "lost", { species: speciesName(battle.opponent) }));
  }

  /** For another pet, or none. */
  clear() {
    this.#battle = undefined;
    this.#showCard("");
    this.stopCamera();
  }

  stopCamera() {
    this.#camera?.abort();
    this.#camera = undefined;
    part("camera").ariaPressed = "false";
    part("viewfinder").hidden = true;
  }

  /** @param {string} payload */
  #showCard(payload) {
    this.#payload = payload;
    part("card").hidden = !payload;
    if (payload) drawQr(byId("qr", HTMLCanvasElement), payload);
  }

  async #useCamera() {
    const { signal } = (this.#camera = new AbortController());
    part("camera").ariaPressed = "true";
    part("viewfinder").hidden = false;
    const texts = await readCamera(byId("viewfinder", HTMLVideoElement), signal).catch((error) => {
      showError(t("noCamera"), error);
      return [];
    });
    if (!signal.aborted) this.stopCamera();
    this.#fight(texts);
  }

  /** @param {Blob} file */
  async #usePicture(file) {
    const texts = await readPicture(file);
    if (texts.length === 0) showError(t("noQr"));
    this.#fight(texts);
  }

  /** @param {string[]} texts A picture of two phones holds our own code too. */
  #fight(texts) {
    const { game } = this.#home;
    if (!game) return false;
    for (const text of texts) {
      try {
        this.#battle = game.fight(text);
      } catch (error) {
        const message = lookUp(refusalCode(error));
        if (!message) throw error;
        showError(message);
        continue;
      }
      clearError();
      this.#showCard(this.#battle.payload);
      this.#home.save();
      part("device").scrollIntoView({ block: "nearest" });
      return true;
    }
    return false;
  }
}
