// A grid of tiles of one size, of which only those near the window exist. Any number costs the same.

import { arrange, element } from "./dom.js";
import { forgetPicture, refreshPictures } from "./pictures.js";

/** In pixels. Tab reaches the next row before it scrolls into view. */
const BEYOND_WINDOW = 400;
const CAPTION = 24;
const GAP = 16;

/** @template Item */
export class Grid {
  /** @type {HTMLElement} */
  element = element("div", "tiles");
  /** @type {Item[]} */
  items = [];
  /** The least width of a tile in pixels, and its height for each of them. */
  shape = { least: 1, ratio: 1 };
  /** @type {Map<string, HTMLElement>} */
  tiles = new Map();
  columns = 1;
  rowHeight = 1;
  width = 1;

  /**
   * @param {(item: Item) => string} keyOf
   * @param {(item: Item, tile: HTMLElement | undefined, width: number) => HTMLElement} update Makes the tile if need be.
   */
  constructor(keyOf, update) {
    this.keyOf = keyOf;
    this.update = update;
  }

  /** @param {number} room Its width in pixels. */
  measure(room) {
    this.columns = Math.max(1, Math.floor((room + GAP) / (this.shape.least + GAP)));
    this.width = (room + GAP) / this.columns - GAP;
    this.rowHeight = Math.ceil(this.width * this.shape.ratio) + CAPTION + GAP;
    this.element.style.height = `${Math.ceil(this.items.length / this.columns) * this.rowHeight - GAP}px`;
    this.element.style.gridTemplateColumns = `repeat(${this.columns}, minmax(0, 1fr))`;
    this.element.style.gridAutoRows = `${this.rowHeight - GAP}px`;
    this.element.style.setProperty("--ratio", String(1 / this.shape.ratio));
  }

  /** @param {number} top Where it starts, down from the top of the window. */
  fill(top) {
    const firstRow = Math.max(0, Math.floor((-top - BEYOND_WINDOW) / this.rowHeight));
    const endRow = Math.max(0, Math.ceil((innerHeight - top + BEYOND_WINDOW) / this.rowHeight));
    const near = this.items.slice(firstRow * this.columns, endRow * this.columns);
    const before = this.tiles;
    this.tiles = new Map(near.map((item) => [this.keyOf(item), this.update(item, before.get(this.keyOf(item)), this.width)]));
    for (const [key, tile] of before) if (!this.tiles.has(key)) forgetPicture(tile.querySelector("img"));
    this.element.style.paddingTop = `${near.length ? firstRow * this.rowHeight : 0}px`;
    arrange(this.element, [...this.tiles.values()]);
  }

  clear() {
    this.items = [];
    this.fill(0);
  }
}

/**
 * All are measured before any is filled, so that the browser lays the page out once.
 * @param {HTMLElement} parent
 * @param {Grid<any>[]} grids
 */
export function showGrids(parent, grids) {
  if (!parent.offsetParent) return;
  const room = parent.clientWidth;
  for (const grid of grids) grid.measure(room);
  const tops = grids.map((grid) => grid.element.getBoundingClientRect().top);
  grids.forEach((grid, index) => grid.fill(tops[index]));
  refreshPictures();
}
