import { TileMap } from "../pkg/madang.js";
import { byId } from "../shell/dom.js";
import { startPage } from "../shell/page.js";
import { Board } from "./board.js";
import { followKeys } from "./keyboard.js";
import { setUpKnobs } from "./knobs.js";
import { setUpList } from "./list.js";
import { followPointers } from "./pointer.js";
import { setUpPublishing } from "./publish.js";
import { openAddress, setUpSharing } from "./share.js";
import { t } from "./strings.js";
import { setUpTabs } from "./tabs.js";
import { setUpTools } from "./tools.js";
import { Trial } from "./trial.js";
import { setUpFairness, setUpVerdict } from "./verdict.js";
import { Workbench } from "./workbench.js";

const FIRST_SEED = 7n;

await startPage(t, async () => {
  const bench = new Workbench((await openAddress()) ?? TileMap.generate(FIRST_SEED, {}));
  const board = new Board(bench);
  followPointers(board, bench);
  followKeys(board, bench);
  setUpBar(board, bench);
  setUpKnobs(bench);
  setUpSharing(bench);
  setUpVerdict(board, bench);
  setUpFairness(bench);

  const takeUpTools = setUpTools(board, bench, byId("tools", HTMLElement));
  const refreshList = setUpList(bench);
  setUpPublishing(bench, () => byId("list-tab", HTMLElement).click());
  setUpTabs((panel) => {
    takeUpTools();
    if (panel === "list") refreshList();
  });

  const trial = new Trial(board, bench);
  const room = new URLSearchParams(location.search).get("room");
  if (room) trial.join(room);
});

/**
 * @param {Board} board
 * @param {Workbench} bench
 */
function setUpBar(board, bench) {
  const [undo, redo] = ["undo", "redo"].map((id) => byId(id, HTMLButtonElement));
  undo.addEventListener("click", () => bench.undo());
  redo.addEventListener("click", () => bench.redo());
  byId("zoom-in", HTMLElement).addEventListener("click", () => board.zoomBy(1.5));
  byId("zoom-out", HTMLElement).addEventListener("click", () => board.zoomBy(1 / 1.5));
  bench.on("edit", () => {
    undo.disabled = !bench.canUndo;
    redo.disabled = !bench.canRedo;
  });
}
