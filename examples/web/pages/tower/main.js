import { JumpTower, TowerClimb, defaultTowerSettings } from "../pkg/madang.js";
import { reducedMotion } from "../shell/canvas.js";
import { byId } from "../shell/dom.js";
import { showError } from "../shell/messages.js";
import { write } from "../shell/text.js";
import { startPage } from "../shell/page.js";
import { Controls } from "./controls.js";
import { Demonstration } from "./demonstration.js";
import { BestClimb } from "./record.js";
import { Stage } from "./stage.js";
import { t } from "./strings.js";
import { startTuning } from "./tuning.js";

/** @typedef {"start" | "watching" | "newBest" | "dropped" | "restarted"} Banner */

/** After a longer pause, as in a hidden tab, the game goes on and does not catch up. */
const LONGEST_FRAME_MS = 250;
const BANNER_MS = 1500;
const CAMERA_LAG_MS = 120;

await startPage(t, () => {
  const [view, watch] = [byId("view", HTMLElement), byId("watch", HTMLElement)];
  const stage = new Stage(byId("stage", HTMLCanvasElement));
  const best = new BestClimb();
  let [settings, isDefault, seed] = [defaultTowerSettings(), true, seedOfLink() ?? newSeed()];
  let tower = new JumpTower(settings, seed);
  let climb = new TowerClimb(tower, 0);
  /** @type {Demonstration | undefined} */
  let demonstration;
  /** @type {{ key: Banner, until: number } | undefined} */
  let banner;
  let [lastFrame, ticksOwed] = [0, 0];

  /** @param {boolean} isOn */
  const demonstrate = (isOn) => {
    demonstration = isOn ? new Demonstration(tower, climb.player().floor) : undefined;
    banner = isOn ? { key: "watching", until: Infinity } : undefined;
    watch.ariaPressed = String(isOn);
  };
  const rebuild = () => {
    tower = new JumpTower(settings, seed);
    climb = new TowerClimb(tower, 0);
    demonstrate(Boolean(demonstration));
    banner ??= { key: "start", until: Infinity };
    history.replaceState(null, "", `#${seed}`);
  };
  const controls = new Controls(byId("pad", HTMLElement), () => {
    if (banner?.until === Infinity) demonstrate(false);
  });

  const tick = () => {
    if (demonstration) return demonstration.tick();
    const event = climb.tick(controls.read(climb.player().standing));
    const key = event === "climbed" ? isDefault && best.offer(climb) && "newBest" : event;
    if (key) banner = { key, until: lastFrame + BANNER_MS };
  };

  /** @param {number} now */
  const frame = (now) => {
    const elapsed = Math.max(0, Math.min(now - lastFrame, LONGEST_FRAME_MS));
    lastFrame = now;
    // Rounding keeps a 60 Hz screen at one tick a frame, however its timestamps jitter.
    ticksOwed += (elapsed * settings.jumper.ticks_per_second) / 1000;
    for (; ticksOwed >= 0.5; ticksOwed--) tick();

    const player = (demonstration?.climb ?? climb).player();
    const nearby = [-2, -1, 0, 1].map((offset) => player.floor + offset);
    stage.draw({
      floors: nearby.filter((number) => number >= 0).map((number) => tower.floor(number)),
      player,
      trail: demonstration?.trail ?? [],
      seconds: reducedMotion() ? 0 : now / 1000,
      easing: reducedMotion() ? 1 : 1 - Math.exp(-elapsed / CAMERA_LAG_MS),
    });
    write("floor", String(player.floor + 1));
    write("best", String(best.floor + 1));
    write("banner", banner && now < banner.until ? t(banner.key) : "");
    requestAnimationFrame(frame);
  };

  // Focus goes to the view, so that the space bar jumps and does not press the button again.
  watch.onclick = () => {
    demonstrate(!demonstration);
    view.focus();
  };
  byId("new-tower", HTMLElement).onclick = () => {
    seed = newSeed();
    rebuild();
    view.focus();
  };
  addEventListener("hashchange", () => {
    seed = seedOfLink() ?? seed;
    rebuild();
  });
  startTuning((...accepted) => {
    [settings, isDefault] = accepted;
    rebuild();
  });
  requestAnimationFrame(frame);
});

function newSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

function seedOfLink() {
  if (!location.hash) return undefined;
  const seed = /^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : Infinity;
  if (seed < 2 ** 32) return seed;
  showError(t("badLink"));
  return undefined;
}
