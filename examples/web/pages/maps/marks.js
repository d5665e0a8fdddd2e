// What is drawn over the terrain. The context's unit is one cell; `pixel` is a CSS pixel in cells.

/** @import { MapCursor, MapFeatures, MapProblem, MapRoad } from "../pkg/madang.js" */

const TEAM_COLOURS = [
  "#2f5fd0",
  "#e07b16",
  "#8a46c4",
  "#0e8f8f",
  "#d0449a",
  "#6b7a12",
  "#7a4a26",
  "#3d4250",
];
const PROBLEM = "#ff1f2d";
const INK = "#2b2620";
const PAPER = "#fffaf0";

/** @param {number} team */
export function teamColour(team) {
  return TEAM_COLOURS[team % TEAM_COLOURS.length];
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} colour
 * @param {number} width
 */
function stroke(context, colour, width) {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

/**
 * A filled circle with a rim, on the middle of a cell.
 * @param {CanvasRenderingContext2D} context
 * @param {[number, number]} cell
 * @param {{ radius: number, fill: string, rim: string, rimWidth: number }} look
 */
export function disc(context, [x, y], { radius, fill, rim, rimWidth }) {
  context.beginPath();
  context.arc(x + 0.5, y + 0.5, radius, 0, 2 * Math.PI);
  context.fillStyle = fill;
  context.fill();
  stroke(context, rim, rimWidth);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {MapRoad[]} roads
 */
export function drawRoads(context, roads) {
  context.beginPath();
  for (const road of roads) {
    road.forEach(([x, y], index) => context[index ? "lineTo" : "moveTo"](x + 0.5, y + 0.5));
  }
  stroke(context, "#a8844e99", 1.3);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {MapFeatures} features
 * @param {number} pixel
 */
export function drawFeatures(context, { starts, markers, expansions }, pixel) {
  for (const { kind, at } of markers) {
    if (kind === "spring")
      disc(context, at, { radius: 1.25, fill: "#63d3f5", rim: PAPER, rimWidth: 0.5 });
    else if (kind === "paddy")
      disc(context, at, { radius: 0.4, fill: "#ffd84d", rim: "#7a5a10", rimWidth: 0.2 });
    else
      disc(context, at, {
        radius: Math.max(0.4, 2 * pixel),
        fill: "#ffd84d",
        rim: INK,
        rimWidth: pixel,
      });
  }
  for (const [x, y] of expansions) {
    context.beginPath();
    context.roundRect(x - 2, y - 2, 5, 5, 0.8);
    context.fillStyle = `${PAPER}99`;
    context.fill();
    stroke(context, `${INK}aa`, pixel);
  }
  const radius = Math.max(2.5, 9 * pixel);
  starts.forEach(([x, y], team) => {
    disc(context, [x, y], { radius, fill: teamColour(team), rim: PAPER, rimWidth: radius / 5 });
    // Browsers lay out text badly at a font size of a few pixels, however it is scaled afterwards.
    context.save();
    context.translate(x + 0.5, y + 0.5);
    context.scale(radius / 16, radius / 16);
    context.font = "bold 20px system-ui, sans-serif";
    context.textAlign = "center";
    context.fillStyle = PAPER;
    context.fillText(String(team + 1), 0, 7);
    context.restore();
  });
}

/**
 * Outlines each group of neighbouring cells as one shape.
 * @param {CanvasRenderingContext2D} context
 * @param {MapProblem[]} problems
 * @param {number} pixel
 */
export function drawProblems(context, problems, pixel) {
  const cells = problems.flatMap((problem) => problem.cells);
  const marked = new Set(cells.map(String));
  context.beginPath();
  for (const [x, y] of cells) {
    for (const side of [0, 1]) {
      if (!marked.has(`${x + 2 * side - 1},${y}`)) {
        context.moveTo(x + side, y);
        context.lineTo(x + side, y + 1);
      }
      if (!marked.has(`${x},${y + 2 * side - 1}`)) {
        context.moveTo(x, y + side);
        context.lineTo(x + 1, y + side);
      }
    }
  }
  stroke(context, PAPER, 6 * pixel);
  stroke(context, PROBLEM, 3 * pixel);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {MapCursor[]} cursors
 * @param {number} pixel
 */
export function drawCursors(context, cursors, pixel) {
  for (const { area, round, mirrored } of cursors) {
    context.beginPath();
    context.roundRect(area.x, area.y, area.width, area.height, round ? area.width / 2 : 0);
    context.setLineDash(mirrored ? [pixel, 5 * pixel] : []);
    stroke(context, `${INK}aa`, 3.5 * pixel);
    stroke(context, PAPER, 1.5 * pixel);
  }
  context.setLineDash([]);
}
