// Figures as bars, each with its 95% interval.

import { element, heading, holding } from "./dom.js";

/** @typedef {{label: string | Node, value: number | null, interval?: [number, number] | null, aside?: string}} Row */

/**
 * Only what is impossible reads 0%, and only what is certain 100%.
 * @param {number} share
 */
export function percent(share) {
  if (share > 0 && share < 0.0005) return "<0.1%";
  return share < 1 && share > 0.9995 ? ">99.9%" : `${(100 * share).toFixed(1)}%`;
}

/**
 * @param {string} title
 * @param {string} help
 * @param {Row[]} rows
 * @param {boolean} isShare
 * @param {(number: number) => string} [format]
 * @returns {HTMLElement}
 */
export function chart(title, help, rows, isShare, format = undefined) {
  const numbers = rows.flatMap(({ value, interval }) => [value ?? 0, ...interval ?? []]);
  // Bars start at 0, and a share's scale ends at 1.
  const low = numbers.reduce((a, b) => Math.min(a, b), 0);
  const high = isShare ? 1 : numbers.reduce((a, b) => Math.max(a, b), 0) * 1.1;
  /** @type {(number: number) => string} */
  const text = format ?? (isShare ? percent : (number) => number.toFixed(Math.abs(number) < 10 ? 2 : 1));
  /** @type {(kind: string, from: number, to: number) => HTMLElement} */
  const span = (kind, from, to) => {
    const made = element("span", kind);
    made.style.left = `${100 * (Math.min(from, to) - low) / (high - low || 1)}%`;
    made.style.width = `${100 * Math.abs(to - from) / (high - low || 1)}%`;
    return made;
  };
  const cells = rows.flatMap(({ label, value, interval, aside }) => [
    holding(element("span", "value"), [label]),
    holding(element("span", "track"), [...value === null ? [] : [span("length", 0, value)], ...interval ? [span("interval", ...interval)] : []]),
    element("b", "", value === null ? "none" : text(value)),
    element("small", "", [interval?.map(text).join(" to "), aside].filter(Boolean).join(", ")),
  ]);
  return holding(element("div", "chart"), [heading("h3", title, help), holding(element("div", "bars figures"), cells)]);
}
