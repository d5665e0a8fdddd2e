// The best climb. What is stored is its inputs, and the floor is found by replaying them.

import { JumpTower, defaultTowerSettings } from "../pkg/madang.js";
import { showError } from "../shell/messages.js";
import { recall, remember } from "../shell/storage.js";
import { t } from "./strings.js";

/** @import { TowerClimb } from "../pkg/madang.js" */

const KEY = "tower.record";

export class BestClimb {
  floor = 0;
  #judge = new JumpTower(defaultTowerSettings(), 0);

  constructor() {
    this.#read();
    // Another tab's better record must not be replaced by a lesser one.
    addEventListener("storage", (event) => event.key?.endsWith(KEY) && this.#read());
  }

  /**
   * Keeps a climb under the default settings if it is the best so far, and says whether it was.
   * @param {TowerClimb} climb
   */
  offer(climb) {
    const { bestFloor } = climb.player();
    const record = bestFloor > this.floor && climb.record();
    if (!record) return false;
    this.floor = bestFloor;
    if (!remember(KEY, record)) showError(t("notKept"));
    return true;
  }

  #read() {
    const record = recall(KEY);
    try {
      if (record) this.floor = Math.max(this.floor, this.#judge.verify(record));
    } catch (error) {
      showError(t("badRecord"), error);
    }
  }
}
