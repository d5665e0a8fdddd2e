import { petPortrait } from "../pkg/madang.js";
import { context2d } from "../shell/canvas.js";

const SIZE = 64;
/** Every species fits in this square at the bottom of its picture. */
const PORTRAIT = 36;

/** @param {Uint8Array} rgba A picture from the bindings. */
export function pixels(rgba) {
  return new ImageData(new Uint8ClampedArray(rgba), SIZE);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} species
 */
export function drawPortrait(canvas, species) {
  canvas.width = canvas.height = PORTRAIT;
  context2d(canvas).putImageData(
    pixels(petPortrait(species)),
    (PORTRAIT - SIZE) / 2,
    PORTRAIT - SIZE,
  );
  return canvas;
}
