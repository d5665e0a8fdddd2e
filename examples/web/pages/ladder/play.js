// The second step: picks and added rungs under a cover, then the draw and its paths.

import { LadderDraw, LadderPlayback, ladderLimits } from "../pkg/madang.js";
import { reducedMotion } from "../shell/canvas.js";
import { byId, download, element } from "../shell/dom.js";
import { onLanguage } from "../shell/language.js";
import { copy } from "../shell/messages.js";
import { write } from "../shell/text.js";
import { Board, playerColour } from "./board.js";
import { t } from "./strings.js";

/** @import { LadderResult, LadderRung, LadderSettings } from "../pkg/madang.js" */

const PATH_MS = 3000;
/** In a narrower column, text runs downward. */
const NARROWEST_WORD_PX = 48;
const part = (/** @type {string} */ id) => byId(id, HTMLElement);

export class Play {
  #board = new Board(byId("rails", HTMLCanvasElement));
  #limits = ladderLimits();
  /** @type {Required<LadderSettings>} */
  #settings = { names: [], prizes: [], picks: [], classic: false, rungs: [] };
  /** @type {number | undefined} The player who is about to change places. */
  #swapping;
  /**
   * `order` holds the players whose paths have started.
   * @type {{ draw: LadderDraw, playback: LadderPlayback, rungs: LadderRung[],
   *   results: LadderResult[], order: Set<number> } | undefined}
   */
  #drawn;
  #isFollowingAll = false;
  /** Whether a ladder wider than the screen scrolls after the path that was tapped last. */
  #isChasing = false;
  #frame = 0;

  /** @param {(code: string) => void} onCode Told of each new draw, and "" when there is none. */
  constructor(onCode) {
    part("draw").onclick = () => {
      const draw = new LadderDraw(this.#settings, crypto.getRandomValues(new Uint8Array(32)));
      this.show(draw);
      onCode(draw.code());
      part("reveal").focus({ preventScroll: true });
    };
    part("again").onclick = () => {
      // A link's rungs may lie where this page has no slot to remove them.
      this.pick({ ...this.#settings, rungs: [] });
      onCode("");
      part("draw").focus({ preventScroll: true });
    };
    part("reveal").onclick = () => this.revealAll();
    part("share").onclick = () => copy(location.href);
    part("picture").onclick = () => download("ladder.svg", this.#drawn?.draw.svg() ?? "");
    onLanguage(() => this.#build());
    addEventListener("resize", () => this.#fitTags());
  }

  /** @param {LadderSettings} settings As `checkLadder` gives them. */
  pick(settings) {
    this.close();
    this.#settings = { ...this.#settings, ...settings };
    this.#build();
  }

  /** @param {LadderDraw} draw */
  show(draw) {
    this.close();
    this.#settings = { ...this.#settings, ...draw.settings() };
    const playback = new LadderPlayback(draw, reducedMotion() ? 0 : PATH_MS);
    this.#drawn = {
      draw,
      playback,
      rungs: draw.rungs(),
      results: draw.results(),
      order: new Set(),
    };
    this.#build();
  }

  revealAll() {
    this.#isFollowingAll = true;
    this.#isChasing = false;
    this.#drawn?.playback.revealAll(performance.now());
    this.#settings.names.forEach((_, player) => this.#drawn?.order.add(player));
    this.#update();
  }

  close() {
    cancelAnimationFrame(this.#frame);
    this.#drawn = this.#swapping = undefined;
    this.#isFollowingAll = false;
    part("results").hidden = true;
  }

  #build() {
    const { names, prizes, picks, classic } = this.#settings;
    const results = this.#drawn?.results;
    part("board").style.setProperty("--rails", String(names.length));
    this.#fitTags();
    part("draw").hidden = part("slots").hidden = Boolean(results);
    part("cover").classList.toggle("lifted", Boolean(results));
    for (const id of ["reveal", "share", "picture", "again"]) part(id).hidden = !results;

    const nameTags = names.map((_, rail) => {
      const player = picks.indexOf(rail);
      const tag = coloured(player, label("button", names[player]));
      if (!results) tag.ariaPressed = String(player === this.#swapping);
      tag.onclick = () => (results ? this.#reveal(player) : this.#swap(player));
      return tag;
    });
    const prizeTags = prizes.map((typed, rail) => {
      const prize = results?.find(({ end }) => end === rail)?.prize ?? (classic ? "?" : typed);
      const tag = label("div", prize || t("blank"));
      tag.classList.toggle("blank", !prize);
      return tag;
    });
    part("names").replaceChildren(...nameTags);
    part("prizes").replaceChildren(...prizeTags);
    part("slots").replaceChildren(...(results ? [] : this.#slots()));
    part("result-list").replaceChildren(...(results ?? []).map(resultRow));
    this.#update();
  }

  #fitTags() {
    const column = part("board").clientWidth / this.#settings.names.length;
    part("board").classList.toggle("upright", column < NARROWEST_WORD_PX);
    part("wide").hidden = part("board").clientWidth <= part("window").clientWidth;
  }

  /** One place for a rung in each gap of each band. Neighbours alternate, so none can touch. */
  #slots() {
    const { bands, height } = this.#limits;
    return bands.flatMap(([top, bottom], band) =>
      this.#settings.names.slice(1).map((_, left) => {
        const y = Math.round(top + (bottom - top) * (left % 2 ? 0.75 : 0.3));
        const isHere = (/** @type {LadderRung} */ rung) => rung.left === left && rung.leftY === y;
        const slot = element("button", { type: "button" });
        const words = { band: t(band ? "below" : "above"), left: left + 1, right: left + 2 };
        slot.ariaLabel = t("slot", words);
        slot.ariaPressed = String(this.#settings.rungs.some(isHere));
        slot.style.setProperty("--left", String(left));
        slot.style.top = `${(100 * y) / height}%`;
        slot.onclick = () => {
          const others = this.#settings.rungs.filter((rung) => !isHere(rung));
          const adding = others.length === this.#settings.rungs.length;
          this.#settings.rungs = adding ? [...others, { left, leftY: y, rightY: y }] : others;
          slot.ariaPressed = String(adding);
          this.#update();
        };
        return slot;
      }),
    );
  }

  /** @param {number} player */
  #swap(player) {
    const [{ picks }, other] = [this.#settings, this.#swapping];
    if (other !== undefined) [picks[player], picks[other]] = [picks[other], picks[player]];
    this.#swapping = other === undefined ? player : undefined;
    this.#build();
    part("names").querySelectorAll("button")[picks[player]].focus({ preventScroll: true });
  }

  /** @param {number} player */
  #reveal(player) {
    this.#isFollowingAll = false;
    this.#isChasing = true;
    this.#drawn?.playback.reveal(this.#settings.picks[player], performance.now());
    // Tapping a name again brings its path to the top.
    this.#drawn?.order.delete(player);
    this.#drawn?.order.add(player);
    this.#update();
  }

  #update() {
    cancelAnimationFrame(this.#frame);
    const { names, picks, rungs: added } = this.#settings;
    if (!this.#drawn) {
      this.#board.draw({ players: names.length, rungs: [], added, paths: [] });
      const name = names[this.#swapping ?? -1];
      return write("prompt", name === undefined ? t("pickPrompt") : t("swapPrompt", { name }));
    }

    const { draw, playback, rungs, results, order } = this.#drawn;
    const now = performance.now();
    const paths = [...order].map((player) => {
      const rail = picks[player];
      return { draw, player, rail, progress: playback.progress(rail, now) ?? 0 };
    });
    const head = this.#board.draw({ players: names.length, rungs, added, paths });
    if (head !== undefined && this.#isChasing) keepInView(head);
    this.#isChasing &&= paths.at(-1)?.progress !== 1;

    const arrived = paths.filter(({ progress }) => progress === 1).map(({ player }) => player);
    for (const player of arrived) {
      const tag = part("prizes").querySelectorAll("div")[results[player].end];
      coloured(player, tag).classList.add("reached");
    }
    const last = this.#isFollowingAll ? undefined : results[arrived.at(-1) ?? -1];
    const news = last && t("arrived", { name: last.name, prize: last.prize || t("blank") });
    write("prompt", news ?? t(this.#isFollowingAll ? "allPaths" : "revealPrompt"));

    const resultsAt = playback.resultsAt();
    const isOver = resultsAt !== undefined && now >= resultsAt;
    if (isOver && part("results").hidden) {
      part("results").hidden = false;
      part("results").scrollIntoView({
        block: "nearest",
        behavior: reducedMotion() ? "auto" : "smooth",
      });
    } else if (!isOver && (resultsAt !== undefined || arrived.length < paths.length)) {
      this.#frame = requestAnimationFrame(() => this.#update());
    }
  }
}

/** @param {number} x Pixels from the ladder's left edge. */
function keepInView(x) {
  const view = part("window");
  const [least, most] = [0.75, 0.25].map((share) => x - share * view.clientWidth);
  view.scrollLeft = Math.min(most, Math.max(least, view.scrollLeft));
}

/**
 * @param {"button" | "div"} tag
 * @param {string} text
 * @returns {HTMLElement}
 */
function label(tag, text) {
  return element(tag, { title: text }, element("bdi", {}, text));
}

/**
 * @param {number} player
 * @param {HTMLElement} node
 */
function coloured(player, node) {
  node.style.setProperty("--player", playerColour(player));
  return node;
}

/**
 * @param {LadderResult} result
 * @param {number} player
 */
function resultRow({ name, prize }, player) {
  const dot = element("b", { class: "dot" }, String(player + 1));
  const won = element("bdi", { class: prize ? "prize" : "prize blank" }, prize || t("blank"));
  return coloured(player, element("li", {}, dot, element("bdi", { class: "name" }, name), won));
}
