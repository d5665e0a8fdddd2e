// What lies behind the floors: a sky that darkens with height, mountains, clouds and a far pagoda.

/** @typedef {{ x: number, y: number, width: number, height: number }} Camera In tiles; y points up. */

/** The top and the bottom of the sky, from morning to night and on to dawn. */
const SKIES = [
  ["#6dbcec", "#e4f5f4"],
  ["#5b8fdc", "#ffe3b8"],
  ["#6a54a6", "#ff9f80"],
  ["#171b45", "#4a4189"],
  ["#3d5aa8", "#f6b9c0"],
];
const NIGHT = 3;
const TILES_A_SKY = 14;

/** A fixed number from 0 to 1 for each `n`, so that scenery stays where it is. */
const scatter = (/** @type {number} */ n) => Math.abs(Math.sin(n * 127.1) * 43758.5) % 1;

/**
 * @param {string} from
 * @param {string} to
 * @param {number} share
 */
function mix(from, to, share) {
  const channel = (/** @type {string} */ hex, /** @type {number} */ at) =>
    parseInt(hex.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => channel(from, at) * (1 - share) + channel(to, at) * share);
  return `rgb(${mixed.join(" ")})`;
}

/**
 * Paints the whole view. The pen's unit is a tile, from the top left corner.
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {number} seconds
 */
export function paintScenery(pen, camera, seconds) {
  const phase = (Math.max(0, camera.y) / TILES_A_SKY) % SKIES.length;
  const [from, to] = [0, 1].map((next) => SKIES[(Math.floor(phase) + next) % SKIES.length]);
  const sky = pen.createLinearGradient(0, 0, 0, camera.height);
  for (const end of [0, 1]) sky.addColorStop(end, mix(from[end], to[end], phase % 1));
  pen.fillStyle = sky;
  pen.fillRect(0, 0, camera.width, camera.height);

  const night = Math.max(0, 1 - Math.abs(phase - NIGHT) / 1.4);
  heavens(pen, camera, night);
  clouds(pen, camera, seconds, night);
  pagoda(pen, camera);
  ridge(pen, camera, 0.1, "#8fb9c4");
  ridge(pen, camera, 0.2, "#74ab9a");
  ridge(pen, camera, 0.35, "#56926f");
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {number} night
 */
function heavens(pen, { width, height }, night) {
  pen.fillStyle = `rgb(255 250 230 / ${night})`;
  for (let star = 1; star < 60; star++) {
    const size = 0.015 + scatter(star + 0.3) * 0.025;
    pen.fillRect(scatter(star) * width, scatter(star + 0.6) * height, size, size);
  }
  for (const [radius, alpha] of [
    [0.7, 0.16],
    [0.42, 0.95],
  ]) {
    pen.fillStyle = `rgb(255 246 214 / ${alpha})`;
    pen.beginPath();
    pen.arc(width * 0.2, height * 0.26, radius, 0, 2 * Math.PI);
    pen.fill();
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {number} seconds
 * @param {number} night
 */
function clouds(pen, { x, y, width, height }, seconds, night) {
  const wrap = (/** @type {number} */ at, /** @type {number} */ span) =>
    (((at % span) + span) % span) - 2;
  pen.fillStyle = `rgb(255 255 255 / ${0.6 - 0.48 * night})`;
  for (let cloud = 1; cloud < 8; cloud++) {
    const size = 0.8 + scatter(cloud + 0.2);
    const left = wrap(scatter(cloud) * 40 - x * 0.15 * size + seconds * 0.06, width + 4);
    const top = wrap(cloud * 1.37 + y * 0.25 * size, height + 4);
    pen.beginPath();
    pen.roundRect(left, top, size, size * 0.2, size);
    pen.roundRect(left + size * 0.2, top - size * 0.14, size * 0.45, size * 0.3, size);
    pen.fill();
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 */
function pagoda(pen, { x, y, width, height }) {
  const [middle, storey] = [width * 0.8 - x * 0.08, 1.15];
  pen.fillStyle = "rgb(43 33 84 / 0.13)";
  pen.beginPath();
  pen.rect(middle - 0.55, 0, 1.1, height);
  for (let top = ((y * 0.3) % storey) - storey; top < height; top += storey) {
    pen.moveTo(middle + 0.55, top);
    pen.quadraticCurveTo(middle + 0.8, top + 0.3, middle + 1.25, top + 0.2);
    pen.quadraticCurveTo(middle + 1.1, top + 0.45, middle + 0.55, top + 0.48);
    pen.lineTo(middle - 0.55, top + 0.48);
    pen.quadraticCurveTo(middle - 1.1, top + 0.45, middle - 1.25, top + 0.2);
    pen.quadraticCurveTo(middle - 0.8, top + 0.3, middle - 0.55, top);
  }
  pen.fill();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {number} nearness
 * @param {string} colour
 */
function ridge(pen, { x, y, width, height }, nearness, colour) {
  const base = height - 1.75 + nearness * (y + 2);
  pen.fillStyle = colour;
  pen.beginPath();
  pen.moveTo(0, height + 1);
  for (let across = 0; across < width + 0.1; across += 0.1) {
    const along = across + nearness * (x + 70);
    pen.lineTo(across, base - 0.3 * Math.sin(along * 1.1) - 0.14 * Math.sin(along * 2.7));
  }
  pen.lineTo(width + 0.1, height + 1);
  pen.fill();
}
