// Which of a face's layers are things to point at: its parts, and what its own template writes outside them.

import { areaOf, boundsOf, cornersOf, holds } from "./geometry.js";

/**
 * @typedef {import("./geometry.js").Box} Box
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {import("./geometry.js").Placed} Placed
 * @typedef {{name: string, type: string, value: number | string | boolean | null, isBorrowed: boolean, choices: string[]}} Property
 * @typedef {object} Facts
 * @property {string} kind
 * @property {string} name Only a part has one.
 * @property {string} content Its text or its picture, as it is written.
 * @property {string} when
 * @property {string} file
 * @property {number} line
 * @property {string} stamp
 * @property {number | null} outer The layer that holds it.
 * @property {number} first A loop draws one layer many times, and this is the first.
 * @property {boolean} isBackground
 * @property {"" | "x" | "y"} flow The direction of the stack that places it.
 * @property {number} printedSize In points.
 * @property {Property[]} properties
 * @typedef {Placed & Facts} Layer
 */

/** These draw nothing themselves. */
const HOLDERS = ["group", "use", "stack", "row", "column", "grid", "scatter"];
/** @type {Record<string, string>} */
const KINDS = { text: "Text", image: "Picture", rect: "Rectangle", ellipse: "Circle", outline: "Border" };
const UPRIGHT = [1, 0, 0, 1, 0, 0];

/** @param {Layer} layer */
export const draws = (layer) => !HOLDERS.includes(layer.kind);

/** @param {Layer} layer */
export function titleOf(layer) {
  const { name, kind, content } = layer;
  if (name) return name;
  if (kind === "use") return content.replace(/.*\/|\.ya?ml$/g, "");
  const word = KINDS[kind] ?? (draws(layer) ? "Shape" : "Group");
  return layer.isBackground ? "Background" : kind === "text" && !content.includes("$") ? `“${content}”` : word;
}

/** A face's layers, each known by its place in the list. */
export class Face {
  /** @param {{layers: Layer[], bleed: Box, safe: Box}} described */
  constructor({ layers, bleed, safe }) {
    this.layers = layers;
    this.bleed = bleed;
    this.safe = safe;
    this.all = [...layers.keys()];
    /** @type {number[][]} Each layer, and those around it, from the inside. */
    this.chains = [];
    for (const [index, { outer }] of layers.entries()) this.chains.push([index, ...outer === null ? [] : this.chains[outer]]);
    /** What a click on each layer picks. */
    this.units = this.chains.map((chain) => chain.find((each) => layers[each].name)
      ?? chain.find((each) => layers[each].file === layers[0].file && !layers[each].isBackground) ?? chain[0]);
    /** The parts, and whatever else a click can pick. */
    this.things = this.all.filter((index) => layers[index].name || (draws(layers[index]) && this.units[index] === index)
      || (this.units[index] === index && layers[index].kind !== "stack" && this.leavesOf(index).some((leaf) => this.units[leaf] === index)));
  }

  /** @type {(index: number, outer: number) => boolean} */
  isWithin = (index, outer) => this.chains[index].includes(outer);

  /** @param {number} index */
  leavesOf(index) {
    const leaves = [];
    for (let inner = index; inner < this.layers.length && this.chains[inner].includes(index); inner++) if (draws(this.layers[inner])) leaves.push(inner);
    return leaves;
  }

  /** @param {number | null} index A loop's layer counts once. */
  childrenOf(index) {
    const all = this.all.filter((inner) => this.layers[inner].outer === index);
    return all.filter((inner) => all.find((other) => this.layers[other].first === this.layers[inner].first) === inner);
  }

  /**
   * Its box; or for a holder that has none of its own, and so fills the card, what is drawn in it.
   * @param {number} index
   * @returns {Placed}
   */
  extentOf(index) {
    const layer = this.layers[index];
    const leaves = this.leavesOf(index);
    if (draws(layer) || layer.flow || !leaves.length || areaOf(layer) <= this.safe.width * this.safe.height) return layer;
    const inner = { box: boundsOf(leaves.flatMap((leaf) => cornersOf(this.layers[leaf]))), matrix: UPRIGHT, parentMatrix: UPRIGHT };
    return areaOf(inner) < 0.9 * areaOf(layer) ? inner : layer;
  }

  /**
   * The smallest, since a frame or a texture often lies over everything. Of equals, the topmost.
   * @param {number[]} among
   */
  smallest(among) {
    const areas = among.map((index) => areaOf(this.extentOf(index)));
    const least = Math.min(...areas);
    return among.filter((_, place) => areas[place] <= least + 0.001).at(-1);
  }

  /** @param {Point} point */
  thingAt(point) {
    const hit = this.all.filter((index) => (this.layers[index].name || draws(this.layers[index])) && holds(this.extentOf(index), point));
    return this.smallest([...new Set(hit.map((index) => this.units[index]))]);
  }

  /**
   * What lies inside a layer there, one step down.
   * @param {number} index
   * @param {Point} point
   */
  insideAt(index, point) {
    const leaf = this.smallest(this.leavesOf(index).filter((each) => each !== index && holds(this.layers[each], point)));
    const size = this.leavesOf(index).length;
    return leaf === undefined ? undefined : [...this.chains[leaf]].reverse().find((each) => each === leaf || (each > index && this.leavesOf(each).length < size));
  }
}
