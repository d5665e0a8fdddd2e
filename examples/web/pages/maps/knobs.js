import { TileMap } from "../pkg/madang.js";
import { byId } from "../shell/dom.js";
import { clearError, showError } from "../shell/messages.js";
import { attempt, explain } from "./errors.js";
import { t } from "./strings.js";

/** @import { MapKnobs, MapSymmetry } from "../pkg/madang.js" */
/** @import { Workbench } from "./workbench.js" */

const SLIDERS = /** @type {const} */ ([
  "hills",
  "river",
  "bamboo",
  "relief",
  "resources",
  "expansions",
]);
const MOST_SEED = 2n ** 64n - 1n;

/** @param {Workbench} bench */
export function setUpKnobs(bench) {
  const form = byId("knobs", HTMLFormElement);
  const seed = byId("seed", HTMLInputElement);
  const players = byId("players", HTMLSelectElement);
  const size = byId("size", HTMLSelectElement);
  const symmetry = byId("layout", HTMLSelectElement);
  /** @param {string} name */
  const slider = (name) => byId(name, HTMLInputElement);

  /** @param {EventTarget | null} changed */
  const generate = (changed) => {
    const digits = seed.value.trim();
    if (!/^\d+$/.test(digits) || BigInt(digits) > MOST_SEED) return showError(t("badSeed"));
    const [width, height] = size.value.split("×").map(Number);
    /** @type {MapKnobs} */
    const knobs = { width, height, players: Number(players.value) };
    for (const name of SLIDERS) knobs[name] = slider(name).valueAsNumber;
    if (changed === players || changed === size) delete knobs.expansions;
    if (knobs.players === 2) knobs.symmetry = /** @type {MapSymmetry} */ (symmetry.value);
    const use = () => bench.replace(TileMap.generate(BigInt(digits), knobs), { disposable: true });
    clearError();
    try {
      use();
    } catch (error) {
      // Only one who asks for more expansions is refused; other land gets as many as fit.
      if (changed === slider("expansions")) explain(error);
      else delete knobs.expansions;
      attempt(knobs.expansions === undefined ? use : show);
    }
  };

  const show = () => {
    const knobs = bench.map.knobs();
    if (knobs) {
      const sides = `${knobs.width}×${knobs.height}`;
      if (![...size.options].some((option) => option.value === sides)) size.add(new Option(sides));
      size.value = sides;
      seed.value = String(bench.map.seed);
      players.value = slider("expansions").step = String(knobs.players);
      if (knobs.players === 2 && knobs.symmetry) symmetry.value = knobs.symmetry;
      for (const name of SLIDERS) slider(name).value = String(knobs[name]);
    }
    symmetry.disabled = players.value !== "2";
    for (const name of SLIDERS) byId(`${name}-value`, HTMLOutputElement).value = slider(name).value;
  };

  form.addEventListener("input", ({ target }) => {
    if (target !== seed) generate(target);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  seed.addEventListener("change", () => generate(seed));
  byId("reroll", HTMLButtonElement).addEventListener("click", () => {
    seed.value = String(Math.floor(Math.random() * 1_000_000));
    generate(seed);
  });
  bench.on("replace", show);
}
