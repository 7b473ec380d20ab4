// What each card is worth, and the edits that would even that out.

import { chart } from "./charts.js";
import { isCost, isNumber } from "./choices.js";
import { counted, element, heading, holding, svgElement } from "./dom.js";
import { edit } from "./edits.js";
import { pressable } from "./forms.js";
import { someOf } from "./lists.js";
import { cardLink } from "./place.js";
import { cards } from "./state.js";

/**
 * @typedef {{label: string, value: number | null, interval: [number, number] | null}} Estimate
 * @typedef {{worth: Estimate, wins: Estimate, verdict: string}} CardFigures Each is labelled with the card's id.
 * @typedef {{cards: CardFigures[], unmeasured: {cards: string[], reason: string}[]}} CardFindings
 * @typedef {object} Tuning
 * @property {string} summary
 * @property {number} games
 * @property {string} stamp Of the deck file that was tuned.
 * @property {{card: string, field: string, from: string, to: string, yaml: string}[]} edits
 * @property {[before: number, after: number] | null} stars
 * @property {CardFindings} before
 * @property {CardFindings} after
 */

const MEANING = "points added to its player's chance of winning, beside an average card";

/** @param {number} worth */
const points = (worth) => (Math.abs(worth) < 0.0005 ? "0.0" : `${worth < 0 ? "−" : "+"}${Math.abs(100 * worth).toFixed(1)}`);
/** @param {string} id */
const nameOf = (id) => cards.get(id)?.name || id;
/** @param {string} id */
const linkTo = (id) => cardLink(id, nameOf(id));
/** @type {(estimate: Estimate, aside?: string) => import("./charts.js").Row} */
const rowOf = (estimate, aside = "") => ({ ...estimate, label: linkTo(estimate.label), aside });
/** @type {(all: CardFigures[], figure: "worth" | "wins") => CardFigures[]} */
const bestFirst = (all, figure) => all.filter((card) => card[figure].value !== null).sort((a, b) => Number(b[figure].value) - Number(a[figure].value));
/** @param {CardFigures[]} all Of a card's copies, one is kept. */
const byWorth = (all) => bestFirst([...new Map(all.map((card) => [`${card.worth.value} ${cards.get(card.worth.label)?.fields}`, card])).values()], "worth");

/**
 * Round numbers that reach from `low` to `high`.
 * @param {number} low
 * @param {number} high
 * @param {number} finest
 */
function ticks(low, high, finest) {
  const rough = Math.max((high - low) / 8, finest);
  const step = [1, 2, 5, 10].map((times) => times * 10 ** Math.floor(Math.log10(rough))).find((each) => each >= rough) ?? rough;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(Math.ceil(high / step) - first, 1) + 1 }, (_, index) => (first + index) * step);
}

/**
 * Nothing unless the cards differ in a cost.
 * @param {CardFigures[]} measured
 */
function againstCost(measured) {
  const dots = measured.flatMap(({ worth: { label, value, interval }, verdict }) => {
    const [field, cost] = cards.get(label)?.fields.find(([name, text]) => isCost(name) && isNumber(text)) ?? [];
    return field && interval ? [{ id: label, field, cost: Number(cost), value: Number(value), interval, verdict }] : [];
  });
  const costs = [...new Set(dots.map(({ cost }) => cost))].sort((a, b) => a - b);
  if (costs.length < 2) return [];
  const across = ticks(costs[0], costs[costs.length - 1], costs.every(Number.isInteger) ? 1 : 0);
  const up = ticks(dots.reduce((low, dot) => Math.min(low, dot.interval[0]), 0), dots.reduce((high, dot) => Math.max(high, dot.interval[1]), 0), 0.005);
  /** @type {(marks: number[], from: number, to: number) => (value: number) => number} */
  const scale = (marks, from, to) => (value) => from + (to - from) * (value - marks[0]) / (marks[marks.length - 1] - marks[0]);
  const [x, y] = [scale(across, 84, 690), scale(up, 270, 12)];
  /** @type {(tag: string, text: string, attributes?: Record<string, string | number>) => SVGElement} */
  const words = (tag, text, attributes = {}) => holding(svgElement(tag, attributes), [text]);
  const axes = [
    ...up.flatMap((worth) => [svgElement("line", { class: worth ? "rule" : "zero", x1: 48, x2: 720, y1: y(worth), y2: y(worth) }),
      words("text", points(worth), { x: 42, y: y(worth) + 4, "text-anchor": "end" })]),
    ...across.map((cost) => words("text", String(Number(cost.toPrecision(12))), { x: x(cost), y: 292, "text-anchor": "middle" })),
  ];
  const marks = costs.flatMap((cost) => {
    // Cards of one cost stand side by side, and their names below each other, as far as there is room.
    const column = dots.filter((dot) => dot.cost === cost);
    const gap = Math.min(9, 44 / column.length);
    const side = x(cost) > 600 ? -1 : 1;
    let lastName = 0;
    return column.map(({ id, value, interval, verdict }, place) => {
      const at = x(cost) + (place - (column.length - 1) / 2) * gap;
      const line = Math.max(y(value) - (column.length > 1 ? 8 : -4), lastName + 12);
      const isNamed = (dots.length <= 12 || verdict) && line < Math.min(y(value) + 30, 282);
      if (isNamed) lastName = line;
      return holding(svgElement("g", { class: verdict ? "dot out" : "dot" }), [
        words("title", `${nameOf(id)}: ${points(value)}`),
        svgElement("line", { x1: at, x2: at, y1: y(interval[0]), y2: y(interval[1]) }),
        svgElement("circle", { cx: at, cy: y(value), r: 3.5 }),
        ...isNamed ? [words("text", nameOf(id), { x: x(cost) + side * (4 + gap * column.length / 2), y: line, "text-anchor": side < 0 ? "end" : "start" })] : []]);
    });
  });
  const plot = holding(svgElement("svg", { class: "plot", viewBox: "0 0 730 300", role: "img", "aria-label": "Worth against cost" }), [...axes, ...marks]);
  return [holding(element("div", "chart"), [heading("h3", `Worth against ${dots[0].field}`, "fair prices keep the cards near 0"), plot])];
}

/** @param {CardFindings} findings */
function showWorth({ cards: all, unmeasured }) {
  const measured = byWorth(all);
  return [
    ...againstCost(measured),
    ...measured.length ? [chart("Worth by card", MEANING, measured.map(({ worth, verdict }) => rowOf(worth, verdict)), false, points)] : [],
    ...unmeasured.map(({ cards: ids, reason }) => holding(element("div", "chart"), [heading("h3", "Not judged", `as ${reason}`), someOf(element("div", "links"), ids, 12, linkTo)])),
  ];
}

/** @param {CardFindings} findings */
export function showCardFindings(findings) {
  const played = bestFirst(findings.cards, "wins").map(({ wins }) => rowOf(wins));
  return played.length ? [...showWorth(findings), chart("Win rate by card", "tells who plays a card, more than what it does", played, true)] : [];
}

/** @param {Tuning} tuning */
export function showTuning({ summary, games, stamp, edits, stars, before, after }) {
  const said = element("p", "", `${summary} ${stars ? `Stars: ${stars[0]} before, and ${stars[1]} after. ` : ""}`
    + `Measured on ${counted(games, "game")}${edits.length ? " that the search did not use" : ""}.`);
  if (!edits.length) return [said, ...showWorth(before)];
  const changes = JSON.stringify(edits.map(({ card, field, yaml }) => ({ path: ["edits", card, field], yaml })));
  const apply = pressable("Apply these edits", () => edit(() => ({ action: "deck", stamp, changes, name: "Tune the cards" })), { id: "apply-tuning", className: "edits primary" });
  const list = holding(element("ul", "ladder tuned"), edits.map(({ card, field, from, to }) => holding(element("li"), [linkTo(card), element("span", "", `${field}: ${from} → ${to}`)])));
  const later = new Map(after.cards.map((card) => [card.worth.label, card]));
  const rows = byWorth(before.cards).flatMap(({ worth, verdict }) => {
    const now = later.get(worth.label);
    return [rowOf(worth, verdict), ...now ? [{ ...now.worth, label: element("small", "after", "after"), aside: now.verdict }] : []];
  });
  return [said, list, apply, chart("Worth before and after", MEANING, rows, false, points)];
}
