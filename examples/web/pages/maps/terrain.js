import { context2d } from "../shell/canvas.js";

/** @import { MapArea, TileMap } from "../pkg/madang.js" */

export const TILES = { field: 0, hill: 1, paddy: 2, cliff: 3, river: 4, bamboo: 5 };

/** Pixels to a side of a textured cell. */
const GRAIN = 4;
/** Larger maps get one plain pixel a cell. */
const MOST_TEXTURED_CELLS = 512 * 512;
/** Cells to a side of the squares in which changes reach the canvas. */
const CHUNK = 16;

/** Lighter and darker pixels, in the order of `TILES`. A cell picks one of its tile's by place. */
const TEXTURES = [
  ["", "", "", "", "", "", "", ".... .... .... ..-.", ".... .+.. .... ....", ".... -.-. .-.. ...."],
  ["", "", "", "", "", ".... .++. .... ....", ".... .... --.. ...."],
  ["---- -+.+ -... -+.+"],
  ["++.. +..- ..-- ....", "..+. .++- ...- -...", ".... +.-. +.-. ...."],
  ["", "", "", "", "", "", "", "", ".... +++. .... ....", ".... .... ..++ ...."],
  [".*.. .+-* .=.+ .+-=", "*... +-*. =.+- +-+.", "..*. *.+- +-=. +.+-"],
].map((textures) => textures.map(parseTexture));
/** Higher tiles catch the light on their top edge, and cast a shadow to the south and east. */
const HEIGHTS = [1, 2, 1, 3, 0, 2];

/** @param {string} rows */
function parseTexture(rows) {
  /** @type {Record<string, number>} */
  const shades = { "*": 42, "+": 18, "-": -14, "=": -26 };
  const marks = rows.replaceAll(" ", "");
  return Int8Array.from({ length: GRAIN * GRAIN }, (_, index) => shades[marks[index]] ?? 0);
}

/** A picture of a map's tiles, in which only the cells that change are drawn again. */
export class Terrain {
  canvas = document.createElement("canvas");
  #context = context2d(this.canvas);
  #image = new ImageData(1, 1);
  /** @type {Uint16Array} */
  #tiles = new Uint16Array();
  /** @type {Uint8Array} */
  #palette = new Uint8Array();
  #width = 0;
  #grain = 1;

  /**
   * @param {TileMap} map
   * @returns {MapArea[]} Areas that hold every change.
   */
  show(map) {
    const [tiles, palette, { width, height }] = [map.tiles(), map.palette(), map];
    const comparable =
      width === this.#width &&
      tiles.length === this.#tiles.length &&
      palette.length === this.#palette.length &&
      palette.every((value, index) => value === this.#palette[index]);
    const before = comparable ? this.#tiles : undefined;
    [this.#tiles, this.#palette, this.#width] = [tiles, palette, width];
    if (!before) {
      this.#grain = map.hasPresetTiles && tiles.length <= MOST_TEXTURED_CELLS ? GRAIN : 1;
      this.canvas.width = width * this.#grain;
      this.canvas.height = height * this.#grain;
      this.#image = new ImageData(this.canvas.width, this.canvas.height);
    }

    const across = Math.ceil(width / CHUNK);
    /** @type {Set<number>} */
    const chunks = new Set();
    /**
     * @param {number} x
     * @param {number} y
     */
    const draw = (x, y) => {
      this.#drawCell(x, y);
      chunks.add(Math.floor(y / CHUNK) * across + Math.floor(x / CHUNK));
    };
    for (let index = 0; index < tiles.length; index++) {
      if (before && before[index] === tiles[index]) continue;
      const [x, y] = [index % width, Math.floor(index / width)];
      draw(x, y);
      if (!before) continue;
      // The cells to the east and south take their shading from this one.
      if (x + 1 < width && before[index + 1] === tiles[index + 1]) draw(x + 1, y);
      if (y + 1 < height && before[index + width] === tiles[index + width]) draw(x, y + 1);
    }
    return Array.from(chunks, (chunk) => {
      const [x, y, grain] = [
        (chunk % across) * CHUNK,
        Math.floor(chunk / across) * CHUNK,
        this.#grain,
      ];
      this.#context.putImageData(
        this.#image,
        0,
        0,
        x * grain,
        y * grain,
        CHUNK * grain,
        CHUNK * grain,
      );
      return { x, y, width: CHUNK, height: CHUNK };
    });
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #drawCell(x, y) {
    const [index, grain, pixels] = [y * this.#width + x, this.#grain, this.#image.data];
    const tile = this.#tiles[index];
    const textures = grain === GRAIN ? TEXTURES[tile] : undefined;
    const texture = textures?.[scatter(x, y) % textures.length];
    const north = texture && y > 0 ? HEIGHTS[tile] - HEIGHTS[this.#tiles[index - this.#width]] : 0;
    const west = texture && x > 0 ? HEIGHTS[tile] - HEIGHTS[this.#tiles[index - 1]] : 0;
    for (let row = 0; row < grain; row++) {
      for (let column = 0; column < grain; column++) {
        const shade =
          (texture?.[row * GRAIN + column] ?? 0) + edge(north, row) + edge(west, column) / 2;
        const at = 4 * ((y * grain + row) * this.#image.width + x * grain + column);
        pixels[at] = this.#palette[3 * tile] + shade;
        pixels[at + 1] = this.#palette[3 * tile + 1] + shade;
        pixels[at + 2] = this.#palette[3 * tile + 2] + shade;
        pixels[at + 3] = 255;
      }
    }
  }
}

/**
 * The light or shadow on a pixel, `depth` pixels from a neighbour that is lower by `rise`.
 * @param {number} rise
 * @param {number} depth
 */
function edge(rise, depth) {
  if (rise > 0) return depth === 0 ? 30 : 0;
  return rise < 0 && depth <= -rise ? -34 : 0;
}

/**
 * @param {number} x
 * @param {number} y
 */
function scatter(x, y) {
  const mixed = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 20;
}
