import { byId } from "../shell/dom.js";
import { onLanguage } from "../shell/language.js";
import { startPage } from "../shell/page.js";
import { write } from "../shell/text.js";
import { Arena } from "./arena.js";
import { Device, mood } from "./device.js";
import { Home } from "./home.js";
import { showAbsence, showRecords, showStatus } from "./sheets.js";
import { t } from "./strings.js";
import { startTransfer } from "./transfer.js";

/** @import { PetScene } from "../pkg/madang.js" */

/** A shorter absence is not worth a dialog. */
const ABSENCE_MS = 10 * 60_000;
const MINUTE_MS = 60_000;
/** @type {Partial<Record<PetScene["page"], string>>} The panel that goes with a page of the screen. */
const PANELS = { status: "status", log: "log", dex: "dex", link: "battle" };

const part = (/** @type {string} */ id) => byId(id, HTMLElement);

await startPage(t, () => {
  const isFast = new URLSearchParams(location.search).has("fast");
  const tabs = [...part("tabs").querySelectorAll("button")];
  /** What each part of the page was last built from. */
  let shown = { status: "", loggedAt: NaN, page: "" };

  const refresh = () => {
    shown = { ...shown, status: "", loggedAt: NaN };
    const { halt } = home;
    const isUnreadable = halt === "damaged" || halt === "newer";
    document.body.dataset.halt = isUnreadable ? "unreadable" : halt ? "paused" : "";
    part("notice").hidden = !halt;
    write("notice-text", halt ? t(`halt.${halt}`) : "");
    write("notice-action", t(isUnreadable ? "startAgain" : "playHere"));
    if (isUnreadable) openPanel("save");
  };

  const home = new Home(isFast, () => {
    arena.clear();
    openPanel("status");
    refresh();
  });
  const arena = new Arena(home);
  const device = new Device((input) => {
    update();
    home.input(input);
    update();
  });

  /** @param {string} name */
  const openPanel = (name) => {
    for (const tab of tabs) {
      tab.ariaPressed = String(tab.value === name);
      part(`panel-${tab.value}`).hidden = tab.value !== name;
    }
    if (name !== "battle") arena.stopCamera();
  };

  const update = () => {
    const [report, game] = [home.update(), home.game];
    if (!report || !game) return;
    const [scene, status] = [game.scene(), game.status()];
    device.show(game, scene, status, report.waiting);
    arena.show(scene);
    if (report.awayMs >= ABSENCE_MS && !(status.dead && report.latest.length === 0)) {
      showAbsence(report, status.species, mood(scene, status));
    }

    const minutes = [status.now, status.ageMs].map((ms) => Math.floor(ms / MINUTE_MS));
    const state = JSON.stringify({ ...status, now: minutes, ageMs: 0 });
    if (state !== shown.status) showStatus(status);
    if (status.loggedAt !== shown.loggedAt) {
      showRecords(game);
      // All else follows from the save and the clock, so the first look writes nothing new.
      if (!Number.isNaN(shown.loggedAt) || report.awayMs >= ABSENCE_MS) home.save();
    }
    const panel = PANELS[scene.page];
    if (panel && scene.page !== shown.page) {
      openPanel(panel);
      if (scene.page === "link") part("qr").scrollIntoView({ block: "nearest" });
    }
    shown = { status: state, loggedAt: status.loggedAt, page: scene.page };
  };
  const frame = () => {
    update();
    requestAnimationFrame(frame);
  };

  part("speeds").children[Number(isFast)].ariaCurrent = "page";
  part("device").classList.toggle("fast", isFast);
  part("notice-action").onclick = () => home.resume();
  for (const tab of tabs) tab.onclick = () => openPanel(tab.value);
  openPanel("status");
  startTransfer(home);
  onLanguage(refresh);
  frame();
});
