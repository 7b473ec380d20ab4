// The Cards view: a tile for each card that was found.

import { arrange, counted, element, heading, holding, part } from "./dom.js";
import { found, showSelection } from "./find.js";
import { make } from "./forms.js";
import { Grid, showGrids } from "./grid.js";
import { faceAddress, forgetPicture, wantPicture } from "./pictures.js";
import { linkTo } from "./place.js";
import { captionOf, deck, hasError, selection } from "./state.js";

/** @typedef {import("./state.js").Card} Card */

/** Tiles follow a card's real size, between these widths in millimetres. */
const NARROWEST_TILE = 36;
const WIDEST_TILE = 130;
/** @type {Map<string, {section: HTMLElement, grid: Grid<Card>}>} */
let groups = new Map();

/** @param {Card} card */
function makeTile({ id, isPage }) {
  const tile = make("div", { title: id });
  tile.dataset.id = id;
  const image = make("img", { className: "face", alt: "" });
  const box = make("input", { type: "checkbox", hidden: isPage, ariaLabel: `Select ${id}` });
  box.addEventListener("change", () => {
    if (box.checked) selection.add(id);
    else selection.delete(id);
    showSelection();
  });
  return holding(tile, [holding(element("a"), [image, element("span", "caption")]), box, element("span", "marks")]);
}

/**
 * @param {Card} card
 * @param {HTMLElement | undefined} known
 * @param {number} width
 */
function updateTile(card, known, width) {
  const tile = known ?? makeTile(card);
  const [link, box, marks] = tile.children;
  tile.className = `tile ${card.cut.shape}`;
  linkTo(link, { card: card.id });
  if (link.lastChild.textContent !== captionOf(card)) link.lastChild.textContent = captionOf(card);
  box.checked = selection.has(card.id);
  if (card.front) {
    wantPicture(link.firstChild, faceAddress(card.front, width * Math.max(1, card.cut.height / card.cut.width)));
  } else {
    forgetPicture(link.firstChild);
    link.firstChild.removeAttribute("src");
  }
  const wanted = [
    ...card.findings.length ? [hasError(card) ? ["problem error", "Error"] : ["problem", "!"]] : [],
    ...card.change ? [["change", "Print"]] : [],
  ];
  if (marks.textContent !== wanted.map(([, text]) => text).join("")) holding(marks, wanted.map(([kind, text]) => element("span", `mark ${kind}`, text)));
  return tile;
}

function makeGroup() {
  /** @type {Grid<Card>} */
  const grid = new Grid((card) => card.id, updateTile);
  return { section: holding(element("section", "group"), [element("h2"), grid.element]), grid };
}

function placeTiles() {
  showGrids(part("groups"), [...groups.values()].map(({ grid }) => grid));
}

export function showCards() {
  /** @type {Map<string, Card[]>} */
  const members = new Map();
  for (const card of found) {
    const key = `${card.set}/${card.group}`;
    if (!members.get(key)?.push(card)) members.set(key, [card]);
  }
  for (const [key, { grid }] of groups) if (!members.has(key)) grid.clear();
  const pixelsPerMm = innerWidth <= 760 ? 1.7 : 2.5;
  groups = new Map([...members].map(([key, own]) => {
    const group = groups.get(key) ?? makeGroup();
    const [{ set, group: name, cut, isPage }] = own;
    const setName = (deck?.controls.sets.length ?? 0) > 1 ? `${set} · ` : "";
    group.section.firstChild.replaceWith(heading("h2", name, isPage ? "" : setName + counted(own.length, "card")));
    group.grid.items = own;
    group.grid.shape = { least: Math.max(NARROWEST_TILE, Math.min(cut.width, WIDEST_TILE)) * pixelsPerMm, ratio: cut.height / cut.width };
    return [key, group];
  }));
  arrange(part("groups"), [...groups.values()].map(({ section }) => section));
  placeTiles();
}

addEventListener("scroll", placeTiles);
addEventListener("resize", showCards);
part("changes").addEventListener("toggle", placeTiles);
