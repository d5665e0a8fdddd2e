// A second rabbit that plays each floor's proof, while the player's own waits.

import { TowerClimb } from "../pkg/madang.js";

/** @import { JumpTower, TowerInput } from "../pkg/madang.js" */

const TICKS_A_DOT = 4;

export class Demonstration {
  /** @type {{ x: number, y: number }[]} Where it has been on this floor. */
  trail = [];
  #tower;
  /** @type {TowerInput[]} */
  #inputs = [];

  /**
   * @param {JumpTower} tower
   * @param {number} floor
   */
  constructor(tower, floor) {
    this.#tower = tower;
    this.climb = new TowerClimb(tower, floor);
  }

  tick() {
    const player = this.climb.player();
    if (this.#inputs.length === 0)
      [this.#inputs, this.trail] = [this.#tower.prove(player.floor), []];
    if (this.#inputs.length % TICKS_A_DOT === 0) this.trail.push(player);
    const input = this.#inputs.shift();
    if (input) this.climb.tick(input);
  }
}
