// Draws the floors and the rabbit that climbs them.

import { sharpCanvas } from "../shell/canvas.js";
import { paintScenery } from "./scenery.js";

/** @import { TowerFloor, TowerPlayer } from "../pkg/madang.js" */
/** @import { Camera } from "./scenery.js" */

/** The least that is in view, in tiles. */
const VIEW = { width: 5, height: 6 };
/** How far above the feet the middle of the view is, so that the next floor shows. */
const EYE_LEVEL = 1.5;
const INK = "#2b2140";
const BEAM_COLOURS = ["#2f8f7f", "#3f68bd", "#8f6bd0", "#c9822a"];

export class Stage {
  #pen;
  /** Where the camera looks. */
  #focus = { x: 0, y: 0 };
  #facing = 1;
  #lastX = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#pen = sharpCanvas(canvas, () => {});
  }

  /**
   * @param {object} frame
   * @param {TowerFloor[]} frame.floors
   * @param {TowerPlayer} frame.player
   * @param {{ x: number, y: number }[]} frame.trail Where the proof has been.
   * @param {number} frame.seconds For what moves by itself. Hold it still for reduced motion.
   * @param {number} frame.easing How much of its way the camera goes in this frame, from 0 to 1.
   */
  draw({ floors, player, trail, seconds, easing }) {
    const pen = this.#pen;
    const { width, height } = pen.canvas;
    const tile = Math.min(width / VIEW.width, height / VIEW.height);

    const ground = floors.find((floor) => floor.number === player.floor)?.base ?? 0;
    const level = Math.min(player.y + EYE_LEVEL, ground + EYE_LEVEL + (player.y - ground) * 0.4);
    this.#focus.x += (player.x + width / tile / 5 - this.#focus.x) * easing;
    this.#focus.y += (level - this.#focus.y) * easing;
    /** @type {Camera} */
    const camera = { ...this.#focus, width: width / tile, height: height / tile };

    pen.setTransform(tile, 0, 0, tile, 0, 0);
    paintScenery(pen, camera, seconds);
    pen.translate(camera.width / 2 - camera.x, camera.height / 2 + camera.y);
    pen.lineJoin = pen.lineCap = "round";
    for (const floor of floors) paintFloor(pen, floor, seconds);

    pen.fillStyle = "#fff7d1";
    for (const { x, y } of trail) blob(pen, x, -y - 0.04, 0.025, 0.025);
    const moved = Math.sign(player.x - this.#lastX);
    this.#facing = Math.abs(player.x - this.#lastX) > 1 ? 1 : moved || this.#facing;
    this.#lastX = player.x;
    paintRabbit(pen, player, this.#facing, moved !== 0);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {TowerFloor} floor
 * @param {number} seconds
 */
function paintFloor(pen, { number, platforms, exit }, seconds) {
  paintGate(pen, exit.x, -exit.y);
  paintSign(pen, platforms[0].left + 0.4, -platforms[0].y, number + 1);
  platforms.forEach(({ left, right, y }, place) => {
    const [width, top] = [right - left, -y];
    paintLantern(pen, left + width / 2, top + 0.28, 0.12 * Math.sin(seconds * 1.5 + place));
    box(pen, left + width * 0.08, top + 0.1, width * 0.84, 0.18, BEAM_COLOURS[number % 4]);
    const studs = Math.max(1, Math.round(width * 4));
    for (let stud = 0; stud < studs; stud++) {
      pen.fillStyle = stud % 2 ? "#ffb8c0" : "#ffe27a";
      blob(pen, left + width * (0.12 + (0.76 * (stud + 0.5)) / studs), top + 0.205, 0.035, 0.035);
    }
    box(pen, left, top, width, 0.13, "#d9a066");
    pen.fillStyle = "#f6d3a1";
    pen.fillRect(left + 0.04, top + 0.022, width - 0.08, 0.03);
  });
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 * @param {number} swing
 */
function paintLantern(pen, x, y, swing) {
  pen.save();
  pen.translate(x, y);
  pen.rotate(swing);
  pen.fillStyle = INK;
  pen.fillRect(-0.008, 0, 0.016, 0.44);
  pen.fillStyle = "rgb(255 214 120 / 0.22)";
  blob(pen, 0, 0.24, 0.2, 0.2);
  box(pen, -0.075, 0.22, 0.15, 0.13, "#62aeee");
  box(pen, -0.075, 0.13, 0.15, 0.13, "#ea5651");
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 */
function paintGate(pen, x, y) {
  box(pen, x - 0.3, y - 0.85, 0.6, 0.87, "rgb(255 240 170 / 0.8)");
  for (const side of [-1, 1]) box(pen, x + side * 0.32 - 0.05, y - 0.9, 0.1, 0.92, "#d6453f");
  box(pen, x - 0.42, y - 0.92, 0.84, 0.11, "#2f8f7f");
  pen.fillStyle = "#4a4f7a";
  pen.beginPath();
  pen.moveTo(x - 0.66, y - 1.06);
  pen.quadraticCurveTo(x - 0.4, y - 1.03, x - 0.3, y - 1.22);
  pen.lineTo(x + 0.3, y - 1.22);
  pen.quadraticCurveTo(x + 0.4, y - 1.03, x + 0.66, y - 1.06);
  pen.quadraticCurveTo(x + 0.55, y - 0.9, x + 0.3, y - 0.91);
  pen.lineTo(x - 0.3, y - 0.91);
  pen.quadraticCurveTo(x - 0.55, y - 0.9, x - 0.66, y - 1.06);
  pen.fill();
  pen.stroke();
  pen.strokeStyle = "#c9822a";
  pen.lineWidth = 0.05;
  pen.beginPath();
  for (const tip of [0.6, 0.45]) {
    pen.moveTo(x - 0.1, y - tip + 0.1);
    pen.lineTo(x, y - tip);
    pen.lineTo(x + 0.1, y - tip + 0.1);
  }
  pen.stroke();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 * @param {number} number
 */
function paintSign(pen, x, y, number) {
  const width = 0.3 + 0.13 * String(number).length;
  box(pen, x - 0.03, y - 0.4, 0.06, 0.42, "#a06a42");
  box(pen, x - width / 2, y - 0.68, width, 0.34, "#fff0d0");
  // Browsers round a font that is under one unit high.
  pen.save();
  pen.translate(x, y - 0.425);
  pen.scale(0.01, 0.01);
  Object.assign(pen, { font: "800 23px system-ui", textAlign: "center", fillStyle: INK });
  pen.fillText(String(number), 0, 0);
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {TowerPlayer} player
 * @param {number} facing
 * @param {boolean} running
 */
function paintRabbit(pen, { x, y, standing }, facing, running) {
  const stride = standing ? (running ? Math.sin(x * 14) * 0.07 : 0) : -0.06;
  const lean = standing ? (running ? -0.3 : -0.08) : -0.6;
  pen.save();
  pen.translate(x, -y - Math.abs(standing ? stride * 0.3 : 0));
  pen.scale(facing, standing ? 1 : 1.06);
  Object.assign(pen, { fillStyle: "#fffaf0", strokeStyle: INK, lineWidth: 0.024 });
  const part = (/** @type {[number, number, number, number, number?]} */ ...shape) => {
    blob(pen, ...shape);
    pen.stroke();
  };
  part(-0.15, -0.13, 0.05, 0.05);
  part(0.07 - stride, -0.035, 0.065, 0.035);
  part(0, -0.16, 0.135, 0.125);
  part(-0.05 + stride, -0.035, 0.07, 0.035);
  for (const ear of [0.09, -0.02]) {
    const [earX, earY] = [ear + Math.sin(lean) * 0.13, -0.45 - Math.cos(lean) * 0.13];
    part(earX, earY, 0.048, 0.13, lean);
    pen.fillStyle = "#ffb8c0";
    blob(pen, earX, earY, 0.018, 0.08, lean);
    pen.fillStyle = "#fffaf0";
  }
  pen.fillStyle = "#ea5651";
  part(-0.15, -0.24, 0.08, 0.03, -0.8 - lean * 1.5);
  part(0.01, -0.25, 0.135, 0.05);
  pen.fillStyle = "#fffaf0";
  part(0.03, -0.37, 0.15, 0.12);
  pen.fillStyle = INK;
  for (const eye of [0.04, 0.125]) blob(pen, eye, -0.38, 0.015, 0.023);
  pen.fillStyle = "#ffb8c0";
  blob(pen, -0.015, -0.335, 0.03, 0.02);
  pen.restore();
}

/**
 * An outlined box with round corners.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @param {string} fillStyle
 */
function box(pen, x, y, width, height, fillStyle) {
  Object.assign(pen, { fillStyle, strokeStyle: INK, lineWidth: 0.024 });
  pen.beginPath();
  pen.roundRect(x, y, width, height, 0.04);
  pen.fill();
  pen.stroke();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 * @param {number} radiusX
 * @param {number} radiusY
 */
function blob(pen, x, y, radiusX, radiusY, turn = 0) {
  pen.beginPath();
  pen.ellipse(x, y, radiusX, radiusY, turn, 0, 2 * Math.PI);
  pen.fill();
}
