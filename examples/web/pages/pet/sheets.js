// The status, the log, the dex and the account of an absence, in the visitor's language.

import { petSpecies } from "../pkg/madang.js";
import { byId, element } from "../shell/dom.js";
import { language } from "../shell/language.js";
import { write } from "../shell/text.js";
import { drawPortrait } from "./pictures.js";
import { lookUp, t } from "./strings.js";

/** @import { PetEvent, PetGame, PetReport, PetStatus } from "../pkg/madang.js" */

const COUNTERS = /** @type {const} */ ([
  "careMistakes",
  "trainings",
  "overfeeds",
  "disturbances",
  "battles",
  "wins",
]);
const ABSENCE = /** @type {const} */ ([
  "careMistakes",
  "disturbances",
  "sicknesses",
  "sleeps",
  "evolutions",
]);
const BAD_NEWS = ["care_mistake", "disturbance", "sick", "death"];
const UNITS = { day: 86_400_000, hour: 3_600_000, minute: 60_000 };

export function speciesName(id = "") {
  return lookUp(`species.${id}`) ?? id;
}

/** @param {PetStatus} status */
export function showStatus({
  species,
  stage,
  ageMs,
  hunger,
  strength,
  poop,
  sleep,
  now,
  counters,
}) {
  drawPortrait(byId("portrait", HTMLCanvasElement), species);
  write("species", speciesName(species));
  write("about", t("about", { stage: t(`stage.${stage}`), age: span(ageMs) }));
  const hours = sleep?.map((hour) => `${String(hour).padStart(2, "0")}:00`).join("–");
  fill("needs", [
    entry(t("hunger"), gauge("food", hunger)),
    entry(t("strength"), gauge("strength", strength)),
    entry(t("poop"), String(poop)),
    entry(t("sleep"), hours ?? t("never")),
    entry(t("clock"), clock().format(now)),
  ]);
  fill(
    "counters",
    COUNTERS.map((key) => entry(t(key), String(counters[key]))),
  );
}

/** @param {PetGame} game */
export function showRecords(game) {
  fill("panel-log", eventRows(game.log().reverse()));
  const [seen, all] = [game.dex(), petSpecies()];
  write("seen", t("seen", { seen: seen.length, total: all.length }));
  const card = (/** @type {string} */ id) => {
    const portrait = drawPortrait(element("canvas", { class: "portrait" }), id);
    portrait.classList.toggle("unknown", !seen.includes(id));
    return element("li", {}, portrait, seen.includes(id) ? speciesName(id) : "?");
  };
  fill("dex", all.map(card));
}

/**
 * @param {PetReport} report
 * @param {string} species
 * @param {string} mood
 */
export function showAbsence(report, species, mood) {
  drawPortrait(byId("absence-portrait", HTMLCanvasElement), species);
  write("absence-title", t("away", { time: span(report.awayMs) }));
  write("absence-state", mood);
  const counted = ABSENCE.filter((key) => report[key] > 0);
  fill(
    "absence-counts",
    counted.map((key) => entry(t(key), String(report[key]))),
  );
  fill("absence-events", eventRows(report.latest.toReversed()));
  const dialog = byId("absence", HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
}

/**
 * A run of one kind of event is one row.
 * @param {PetEvent[]} events
 */
function eventRows(events) {
  const format = clock();
  /** @type {(PetEvent & { times: number })[]} */
  const runs = [];
  for (const event of events) {
    const last = runs.at(-1);
    if (last?.kind === event.kind && last.species === event.species) last.times++;
    else runs.push({ ...event, times: 1 });
  }
  return runs.map(({ at, kind, species, times }) => {
    const what =
      t(`event.${kind}`, { species: speciesName(species) }) + (times > 1 ? ` ×${times}` : "");
    const when = element("time", {}, format.format(at));
    return element("li", { class: BAD_NEWS.includes(kind) ? "bad" : "" }, when, what);
  });
}

function clock() {
  return new Intl.DateTimeFormat(language(), {
    weekday: "short",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
  });
}

/** @param {number} ms Given in its two largest units. */
function span(ms) {
  let rest = ms;
  const parts = Object.entries(UNITS).map(([unit, length]) => {
    const count = Math.floor(rest / length);
    rest %= length;
    return { unit, count };
  });
  const first = parts.findIndex(({ unit, count }) => count > 0 || unit === "minute");
  return parts
    .slice(first, first + 2)
    .filter(({ count }, place) => count > 0 || place === 0)
    .map(({ unit, count }) =>
      count.toLocaleString(language(), { style: "unit", unit, unitDisplay: "long" }),
    )
    .join(" ");
}

/**
 * @param {string} kind
 * @param {[number, number]} range
 */
function gauge(kind, [level, full]) {
  const pips = Array.from({ length: full }, (_, pip) =>
    element("i", { class: pip < level ? "on" : "" }),
  );
  return element(
    "span",
    { class: `gauge ${kind}`, role: "img", "aria-label": t("of", { level, full }) },
    ...pips,
  );
}

/**
 * @param {string} term
 * @param {string | Node} value
 */
function entry(term, value) {
  return element("div", {}, element("dt", {}, term), element("dd", {}, value));
}

/**
 * @param {string} id
 * @param {Node[]} children
 */
function fill(id, children) {
  byId(id, HTMLElement).replaceChildren(...children);
}
