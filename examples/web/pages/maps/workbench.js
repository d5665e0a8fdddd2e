import { MapEditor } from "../pkg/madang.js";

/** @import { MapArea, TileMap } from "../pkg/madang.js" */

/** How long after the last change the slower reports and the link are brought up to date. */
const SETTLE_MS = 200;
const MOST_REPLACED_MAPS = 20;

/**
 * The map being edited. Undo reaches back through strokes, and then to the maps that were replaced,
 * so that turning a knob or opening a link never loses a painting.
 *
 * Events: `replace` for another map, `change` for any change to the map, `edit` for anything that
 * the editor was given, and `settle` once changes have paused.
 */
export class Workbench extends EventTarget {
  /** @type {MapEditor[]} */
  #earlier = [];
  /** @type {MapEditor[]} */
  #later = [];
  /** Whether the map is only knobs, which can be turned back. */
  #disposable = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #settling;

  /** @param {TileMap} map Which the workbench takes over. */
  constructor(map) {
    super();
    this.editor = new MapEditor(map);
    this.map = map;
    this.features = map.features();
    this.problems = this.editor.problems();
  }

  get playable() {
    return this.problems.length === 0;
  }

  get canUndo() {
    return this.editor.canUndo || this.#earlier.length > 0;
  }

  get canRedo() {
    return this.editor.canRedo || this.#later.length > 0;
  }

  /**
   * @param {TileMap} map Which the workbench takes over.
   * @param {{ disposable?: boolean }} options Whether undo may skip this map while it is unpainted.
   */
  replace(map, { disposable = false } = {}) {
    if (this.#disposable && !this.editor.canUndo) this.editor.free();
    else this.#earlier.push(this.editor);
    if (this.#earlier.length > MOST_REPLACED_MAPS) this.#earlier.shift()?.free();
    for (const editor of this.#later.splice(0)) editor.free();
    this.#use(new MapEditor(map), disposable);
    map.free();
  }

  /** @param {(editor: MapEditor) => MapArea | undefined} action */
  edit(action) {
    if (action(this.editor)) this.#refresh();
    else this.dispatchEvent(new Event("edit"));
  }

  undo() {
    if (this.editor.canUndo) this.edit((editor) => editor.undo());
    else this.#travel(this.#earlier, this.#later);
  }

  redo() {
    if (this.editor.canRedo) this.edit((editor) => editor.redo());
    else this.#travel(this.#later, this.#earlier);
  }

  /**
   * @param {"replace" | "change" | "edit" | "settle"} event
   * @param {() => void} listener Also called at once.
   */
  on(event, listener) {
    this.addEventListener(event, listener);
    listener();
  }

  /**
   * @param {MapEditor[]} from
   * @param {MapEditor[]} to
   */
  #travel(from, to) {
    const editor = from.pop();
    if (!editor) return;
    to.push(this.editor);
    this.#use(editor, false);
  }

  /**
   * @param {MapEditor} editor
   * @param {boolean} disposable
   */
  #use(editor, disposable) {
    this.editor = editor;
    this.#disposable = disposable;
    this.#refresh("replace");
  }

  /** @param {string[]} events */
  #refresh(...events) {
    this.map.free();
    this.map = this.editor.map();
    this.features = this.map.features();
    this.problems = this.editor.problems();
    for (const event of [...events, "change", "edit"]) this.dispatchEvent(new Event(event));
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.dispatchEvent(new Event("settle")), SETTLE_MS);
  }
}
