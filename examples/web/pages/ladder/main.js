import { LadderDraw, checkLadder } from "../pkg/madang.js";
import { byId } from "../shell/dom.js";
import { clearError, refusalCode, showError } from "../shell/messages.js";
import { startPage } from "../shell/page.js";
import { SetupForm } from "./form.js";
import { showHeatMaps } from "./heat-map.js";
import { Play } from "./play.js";
import { t } from "./strings.js";

await startPage(t, () => {
  const steps = { setup: byId("setup", HTMLFormElement), play: byId("play", HTMLElement) };
  const form = new SetupForm();
  const play = new Play(putInLink);

  /** @param {HTMLElement} shown */
  const goTo = (shown) => {
    clearError();
    play.close();
    for (const step of Object.values(steps)) step.hidden = step !== shown;
  };

  const openLink = () => {
    goTo(steps.setup);
    if (!location.hash) return;
    try {
      const draw = LadderDraw.fromCode(location.hash);
      form.fill(draw.settings());
      goTo(steps.play);
      play.show(draw);
      play.revealAll();
      steps.play.scrollIntoView({ block: "nearest" });
    } catch (error) {
      const code = refusalCode(error);
      showError(
        t(code === "cut-short" ? "cutShort" : code === "newer" ? "newer" : "badLink"),
        error,
      );
    }
  };

  steps.setup.onsubmit = (event) => {
    event.preventDefault();
    try {
      const settings = checkLadder(form.read());
      goTo(steps.play);
      putInLink("");
      play.pick(settings);
      steps.play.focus({ preventScroll: true });
      steps.play.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (refusalCode(error) !== "too-long") throw error;
      showError(t("tooLong"), error);
    }
  };
  byId("edit", HTMLElement).onclick = () => {
    goTo(steps.setup);
    putInLink("");
    steps.setup.querySelector("button")?.focus();
  };
  addEventListener("hashchange", openLink);
  showHeatMaps();
  openLink();
});

/** @param {string} code */
function putInLink(code) {
  history.replaceState(null, "", code ? `#${code}` : location.pathname);
}
