// The Cards view: a tile for each card, and what differs from the lock.

import { showCloseup } from "./closeup.js";
import { $, arrange, counted, definitions, element, heading, holding } from "./dom.js";
import { faceAddress, forgetPicture, wantPicture } from "./pictures.js";
import { RULES, cards, deck } from "./state.js";

/** Tiles follow a card's real size, up to a width in millimetres that keeps a large one from filling the page. */
const WIDEST_TILE = 130;
const TILE_PIXELS_PER_MM = 3.2;
let tiles = new Map();
let groups = new Map();

function tileSize({ width, height }) {
  const scale = Math.min(1, WIDEST_TILE / width);
  return { width: width * scale, height: height * scale };
}

function makeTile(id) {
  const tile = element("button");
  const image = element("img", "face");
  image.alt = "";
  tile.dataset.id = id;
  tile.title = id;
  tile.append(image, element("span", "caption", id.split("/")[2]), element("span", "marks"));
  tile.addEventListener("click", () => showCloseup(id));
  return tile;
}

function updateTile(tile, card) {
  const { width, height } = tileSize(card.cut);
  tile.className = `tile ${card.cut.shape}`;
  wantPicture(tile.firstChild, faceAddress(card.front, Math.max(width, height) * TILE_PIXELS_PER_MM));
  const marks = [];
  if (card.problems.length) marks.push(element("span", "mark problem", "!"));
  if (card.change) marks.push(element("span", "mark change", "Print"));
  arrange(tile.lastChild, marks);
  return tile;
}

function updateGroup(group, members) {
  const [{ set, group: name, cut, id }] = members;
  const { width, height } = tileSize(cut);
  const setName = deck.controls.sets.length > 1 ? `${set} · ` : "";
  group.firstChild.replaceWith(heading("h2", name, id.startsWith(RULES) && !set ? "" : setName + counted(members.length, "card")));
  group.style.setProperty("--width", width);
  group.style.setProperty("--height", height);
  arrange(group.lastChild, members.map((card) => tiles.get(card.id)));
  return group;
}

export function showCards() {
  for (const [id, tile] of tiles) {
    if (!cards.has(id)) forgetPicture(tile.firstChild);
  }
  tiles = new Map([...cards].map(([id, card]) => [id, updateTile(tiles.get(id) ?? makeTile(id), card)]));
  const members = new Map();
  for (const card of cards.values()) {
    const key = `${card.set}/${card.group}`;
    if (!members.has(key)) members.set(key, []);
    members.get(key).push(card);
  }
  const makeGroup = () => holding(element("section", "group"), [element("h2"), element("div", "tiles")]);
  groups = new Map([...members].map(([key, own]) => [key, updateGroup(groups.get(key) ?? makeGroup(), own)]));
  arrange($("groups"), [...groups.values()]);
  $("card-count").textContent = deck.cards.length.toLocaleString("en");
}

export function showChanges() {
  $("changes").hidden = !deck.changes;
  if (!deck.changes) return;
  const { print, remove } = deck.changes;
  $("change-summary").textContent = print.length + remove.length === 0
    ? "Nothing has changed since the lock"
    : `Since the lock: ${counted(print.length, "card")} to print, ${remove.length} to take out of the box`;
  holding($("change-list"), definitions([
    ...print.map(([id, reason]) => [`Print ${id}`, reason]),
    ...remove.map(([id, reason]) => [`Take out ${id}`, reason]),
  ]));
}
