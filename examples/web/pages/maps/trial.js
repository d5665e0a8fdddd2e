import { TileMap } from "../pkg/madang.js";
import { byId } from "../shell/dom.js";
import { onLanguage } from "../shell/language.js";
import { clearError, copy, toast } from "../shell/messages.js";
import { Refused, attempt, explain } from "./errors.js";
import { countPlay, randomName } from "./hub.js";
import { Match, STEP_MS } from "./match.js";
import { Room } from "./room.js";
import { linkTo } from "./share.js";
import { t } from "./strings.js";

/** @import { Board } from "./board.js" */
/** @import { Point } from "./camera.js" */
/** @import { Order } from "./match.js" */
/** @import { Workbench } from "./workbench.js" */

const TURN_MS = 3 * STEP_MS;
const MOST_STEPS_A_TURN = 50;

/**
 * Trying the map out, alone or in a room. The host is the clock: it gathers everyone's orders into
 * turns, and every page plays the same turns.
 */
export class Trial {
  #board;
  #bench;
  /** @type {Room | undefined} */
  #room;
  /** @type {Match | undefined} */
  #match;
  /** @type {number[]} Who was in the room at the start, in the order of their teams. */
  #players = [];
  /** @type {Map<number, Point>} Each team's latest order since the last turn. */
  #orders = new Map();
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #clock;
  #frame = 0;

  /**
   * @param {Board} board
   * @param {Workbench} bench
   */
  constructor(board, bench) {
    this.#board = board;
    this.#bench = bench;
    /** @type {Record<string, () => unknown>} */
    const buttons = {
      try: () => this.#play([]),
      host: () => this.#enter(randomName().slice(0, 16), true),
      "start-match": () => {
        // The relay closes a host who sends the signal twice, as a double click would.
        byId("start-match", HTMLElement).hidden = true;
        this.#room?.start({ code: bench.map.code(), players: this.#room.members });
      },
      "copy-room": () => copy(byId("room-link", HTMLInputElement).value),
      leave: () => this.#leave(),
    };
    for (const [id, action] of Object.entries(buttons))
      byId(id, HTMLElement).addEventListener("click", action);
    bench.addEventListener("replace", () => this.#match && this.#leave());
    onLanguage(() => this.#show());
  }

  /** @param {string} name */
  join(name) {
    this.#enter(name, false);
  }

  get #leads() {
    return this.#room?.isHost ?? true;
  }

  /** @param {number | undefined} member */
  #teamOf(member = this.#room?.me) {
    return Math.max(0, this.#players.indexOf(member ?? -1)) % this.#bench.features.starts.length;
  }

  /**
   * @param {string} name
   * @param {boolean} asHost
   */
  #enter(name, asHost) {
    clearError();
    byId("room-link", HTMLInputElement).value = linkTo(`?room=${encodeURIComponent(name)}`);
    this.#room = new Room(name, {
      // A guest who finds the room empty is made its host by the relay.
      members: () =>
        this.#leads && !asHost ? this.#leave(new Refused("room-gone")) : this.#show(),
      start: (signal) => attempt(() => this.#start(signal)) || this.#leave(),
      message: (message) => this.#receive(message),
      close: (refusal) => this.#leave(refusal),
    });
    this.#show();
    this.#reveal();
  }

  /** @param {Record<string, unknown>} signal */
  #start({ code, players }) {
    if (!this.#leads) this.#bench.replace(TileMap.fromCode(String(code)));
    this.#play(Array.isArray(players) ? players : []);
  }

  /** @param {Record<string, unknown>} message From another page, so of any shape. */
  #receive({ steps, orders, order }) {
    if (this.#leads) {
      if (isOrder(order))
        this.#orders.set(order.team % this.#bench.features.starts.length, order.to);
    } else if (
      typeof steps === "number" &&
      steps >= 1 &&
      steps <= MOST_STEPS_A_TURN &&
      Array.isArray(orders)
    ) {
      this.#match?.queue({ steps, orders: orders.filter(isOrder) });
    }
  }

  /** @param {number[]} players */
  #play(players) {
    const { map } = this.#bench;
    const match = (this.#match = new Match(map));
    this.#players = players;
    byId("fingerprint", HTMLElement).textContent = map.fingerprint();
    // A play that is not counted is no reason to stop it.
    if (new URLSearchParams(location.search).get("mapid") === map.id())
      countPlay(map.id()).catch(() => {});
    if (this.#leads) this.#keepTime(match);

    const lockstep = byId("lockstep", HTMLElement);
    let last = performance.now();
    const animate = () => {
      const now = performance.now();
      match.advance(now - last);
      last = now;
      lockstep.textContent = `${match.scouts.steps} · ${match.scouts.checksum().toString(16).padStart(8, "0")}`;
      this.#board.redraw();
      this.#frame = requestAnimationFrame(animate);
    };
    animate();
    this.#show();
    this.#reveal();
  }

  /** @param {Match} match */
  #keepTime(match) {
    let played = performance.now();
    // A hidden tab's timers are slowed, so a turn is as many steps as have really come due.
    this.#clock = setInterval(() => {
      const due = Math.floor((performance.now() - played) / STEP_MS);
      if (due < 1) return;
      played += due * STEP_MS;
      const orders = Array.from(this.#orders, ([team, to]) => ({ team, to }));
      const turn = { steps: Math.min(due, MOST_STEPS_A_TURN), orders };
      this.#orders.clear();
      match.queue(turn);
      this.#room?.send(turn);
    }, TURN_MS);
  }

  /** @param {Point} to */
  #order(to) {
    if (!this.#match) return;
    if (!this.#match.scouts.canReach(...to)) toast(t("unreachable"));
    else if (this.#leads) this.#orders.set(this.#teamOf(), to);
    else this.#room?.send({ order: { team: this.#teamOf(), to } });
  }

  /** @param {Refused} [refusal] */
  #leave(refusal) {
    clearInterval(this.#clock);
    cancelAnimationFrame(this.#frame);
    this.#room?.close();
    this.#match?.scouts.free();
    this.#room = this.#match = undefined;
    this.#orders.clear();
    if (new URLSearchParams(location.search).has("room"))
      history.replaceState(null, "", linkTo(""));
    this.#show();
    byId("try", HTMLElement).focus({ preventScroll: true });
    if (refusal) explain(refusal);
  }

  #reveal() {
    this.#board.canvas.focus({ preventScroll: true });
    (this.#match ? this.#board.canvas : byId("trial", HTMLElement)).scrollIntoView({
      block: "nearest",
    });
  }

  #show() {
    const [room, match] = [this.#room, this.#match];
    const active = Boolean(room ?? match);
    const inviting = Boolean(room?.isHost && !match);
    const editing = { workshop: !active, checks: !active, undo: !active, redo: !active };
    const visible = {
      ...editing,
      trial: active,
      invitation: inviting,
      "start-match": inviting,
      "match-facts": match,
    };
    for (const [id, shown] of Object.entries(visible)) byId(id, HTMLElement).hidden = !shown;
    // Until the start signal, a guest has only their own map, which is not the room's.
    this.#board.canvas.classList.toggle("veiled", Boolean(room && !room.isHost && !match));

    let state = t("connecting");
    if (match) state = t("playing", { team: this.#teamOf() + 1 });
    else if (room?.members.length)
      state = t(inviting ? "hosting" : "waiting", { count: room.members.length });
    byId("trial-state", HTMLElement).textContent = state;
    byId("trial-title", HTMLElement).textContent = t(room ? "roomTitle" : "trialTitle");

    this.#board.game = active
      ? { draw: (context, pixel) => match?.draw(context, pixel), tap: (cell) => this.#order(cell) }
      : undefined;
    this.#board.redraw();
  }
}

/**
 * @param {any} value
 * @returns {value is Order}
 */
function isOrder(value) {
  return (
    Array.isArray(value?.to) &&
    value.to.length === 2 &&
    [value.team, ...value.to].every(Number.isInteger)
  );
}
