// Lists that may be long, and what the server says is wrong.

import { element, holding } from "./dom.js";
import { make, pressable } from "./forms.js";

/** The server's hints say what to write in a file. These say what to do in the page. */
const ADVICE = [
  ["not fit", "Give it a larger box, a smaller size or fewer words."],
  [" has no bold", "Choose another font, or untick Bold and change this part alone."],
  [" has no italic", "Choose another font, or untick Italic and change this part alone."],
];

/**
 * The first few, and a button that shows the rest.
 * @template Item
 * @param {HTMLElement} parent
 * @param {Item[]} items
 * @param {number} few
 * @param {(item: Item) => Node} make
 * @returns {HTMLElement}
 */
export function someOf(parent, items, few, make) {
  holding(parent, items.slice(0, few).map(make));
  if (items.length <= few) return parent;
  parent.append(pressable(`Show all ${items.length.toLocaleString("en")}`, () => holding(parent, items.map(make)), { className: "more" }));
  return parent;
}

/**
 * Diagnostics, whose source lines must not wrap.
 * @param {HTMLElement} block
 * @param {string} text
 * @returns {HTMLElement}
 */
export function showDiagnostics(block, text) {
  block.hidden = !text;
  return holding(block, text.split(/^/m).map((line) => element("span", /^ *\d* \|/.test(line) ? "source" : "", line)));
}

/**
 * The plain words that a refusal starts with, and folded away, the file and line.
 * @param {string} reason
 */
export function inPlainWords(reason) {
  const [words, ...rest] = reason.split("\n\n");
  const details = rest.length > 0 && make("details", { className: "details" }, make("summary", {}, "Details"), showDiagnostics(make("pre"), rest.join("\n\n")));
  const advice = ADVICE.find(([sign]) => words.includes(sign))?.[1];
  return [make("span", {}, words, advice && ` ${advice}`), details || make("div")];
}
