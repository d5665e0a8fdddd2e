import { Scouts } from "../pkg/madang.js";
import { context2d, reducedMotion } from "../shell/canvas.js";
import { each } from "./camera.js";
import { disc, teamColour } from "./marks.js";

/** @import { TileMap } from "../pkg/madang.js" */
/** @import { Point } from "./camera.js" */
/** @typedef {{ team: number, to: Point }} Order */
/** @typedef {{ steps: number, orders: Order[] }} Turn The orders, then that many steps. */

export const STEP_MS = 60;
/** With more steps than this waiting, as after a hidden tab, the match skips ahead. */
const MOST_BACKLOG = 24;
const MOST_STEPS_A_FRAME = 500;
const SIGHT = 14;

/** Plays turns on the scouts at an even pace, and draws them. Equal turns give equal matches. */
export class Match {
  /** @type {Order[][]} The orders of each step still to take. */
  #backlog = [];
  /** How far the latest step has been shown, from 0 to 1. */
  #progress = 1;
  #fog = context2d(document.createElement("canvas"));
  /** @type {Map<number, Point>} */
  #goals = new Map();

  /** @param {TileMap} map */
  constructor(map) {
    this.scouts = new Scouts(map);
    const { width, height } = map;
    Object.assign(this.#fog.canvas, { width, height });
    this.#fog.fillStyle = "#10142a70";
    this.#fog.fillRect(0, 0, width, height);
    this.#fog.globalCompositeOperation = "destination-out";
    this.#lookAround();
  }

  /** @param {Turn} turn */
  queue({ steps, orders }) {
    this.#backlog.push(orders, ...Array.from({ length: steps - 1 }, () => []));
  }

  /** @param {number} elapsed Milliseconds since the last call. */
  advance(elapsed) {
    this.#progress += elapsed / STEP_MS;
    for (let taken = 0; taken < MOST_STEPS_A_FRAME; taken++) {
      const orders =
        (this.#progress >= 1 || this.#backlog.length > MOST_BACKLOG) && this.#backlog.shift();
      if (!orders) break;
      for (const { team, to } of orders) {
        this.scouts.send(team, ...to);
        this.#goals.set(team, to);
      }
      this.scouts.step();
      this.#lookAround();
      this.#progress = Math.max(0, this.#progress - 1);
    }
    this.#progress = Math.min(this.#progress, 1);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} pixel
   */
  draw(context, pixel) {
    context.imageSmoothingEnabled = true;
    context.drawImage(this.#fog.canvas, 0, 0);
    const radius = Math.max(0.8, 4.5 * pixel);
    for (const [team, goal] of this.#goals) {
      disc(context, goal, {
        radius: 2 * radius,
        fill: "#fff6",
        rim: teamColour(team),
        rimWidth: 2 * pixel,
      });
    }
    const progress = reducedMotion() ? 1 : this.#progress;
    for (const { team, from, at } of this.scouts.places()) {
      const place = each((axis) => from[axis] + (at[axis] - from[axis]) * progress);
      disc(context, place, { radius, fill: teamColour(team), rim: "#fff", rimWidth: radius / 3 });
    }
  }

  #lookAround() {
    this.#fog.beginPath();
    for (const { team, at } of this.scouts.places()) {
      this.#fog.moveTo(...at);
      this.#fog.arc(...at, SIGHT, 0, 2 * Math.PI);
      if (String(this.#goals.get(team)) === String(at)) this.#goals.delete(team);
    }
    this.#fog.fill();
  }
}
