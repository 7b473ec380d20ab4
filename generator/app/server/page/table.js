// The Table view: a group's cards as rows to type in, beside their pictures. Only the rows near the window exist.

import { blockIn } from "./blocks.js";
import { arrange, counted, part, typed } from "./dom.js";
import { TO_PRINT, edit, mayEdit, putPicture, tell } from "./edits.js";
import { ask, isUnfinished, labelled, make, menu, pictureButton, pressable, update } from "./forms.js";
import { addGroup } from "./groups.js";
import { faceAddress, forgetPicture, refreshPictures, wantPicture } from "./pictures.js";
import { go, place, view } from "./place.js";
import { notesOn } from "./problems.js";
import { latestOnly, postForJson } from "./server.js";
import { cards, deck, edition } from "./state.js";

/**
 * @typedef {object} Table
 * @property {string} group As set/group.
 * @property {string} stamp Of its files.
 * @property {string} file Empty if its cards are generated.
 * @property {boolean} isReadOnly
 * @property {{name: string, heading: string, isStored: boolean}[]} columns
 * @property {{card: string | null, cells: string[]}[]} rows
 */

/** In pixels, as in studio.css. */
const ROW = 56;
const ROWS_BEYOND = 6;
const scroller = part("table-scroller");
const body = typed("table-rows", HTMLTableSectionElement);
const nextSignal = latestOnly();
/** @type {Table} */
let table = { group: "", stamp: "", file: "", isReadOnly: false, columns: [], rows: [] };
let requested = "";
let current = { row: 0, column: 0 };
/** @type {Map<number, HTMLTableRowElement>} */
let rows = new Map();
/** @type {Map<string, {text: string, isRefused: boolean}>} What was typed but is not saved, by "row column". */
const unsaved = new Map();
/** @type {HTMLTextAreaElement | null} */
let typing = null;

const groupNames = () => [...new Set(deck?.cards.map(({ set, group }) => `${set}/${group}`))];
/** @param {number} row */
const cardIn = (row) => cards.get(table.rows[row]?.card ?? "");

/** @param {Table} next */
function adopt(next) {
  if (next.group !== table.group || next.rows.length !== table.rows.length || next.columns.length !== table.columns.length) unsaved.clear();
  if (next.group !== table.group) current = { row: 0, column: 0 };
  table = next;
  current = { row: Math.max(0, Math.min(current.row, table.rows.length - 1)), column: Math.min(current.column, table.columns.length - 1) };
}

/**
 * @param {string} action
 * @param {import("./server.js").Fields} fields
 * @param {(refusal: string) => unknown} [afterwards]
 */
function change(action, fields, afterwards = undefined) {
  const { group } = table;
  return edit(() => ({ action, group, stamp: table.stamp, ...fields }), (answer, refusal) => {
    // A table that is on its way is older than this.
    nextSignal();
    const isKnown = answer?.table?.group === table.group;
    requested = isKnown ? `${edition.version} ${table.group}` : "";
    if (isKnown && answer.table) adopt(answer.table);
    afterwards?.(refusal);
  });
}

/** @type {(row: number, column: number, text: string) => void} */
function setCell(row, column, text) {
  const own = { text, isRefused: false };
  typing = null;
  unsaved.set(`${row} ${column}`, own);
  change("cells", { cells: JSON.stringify([[row, table.columns[column].name, text]]) }, (refusal) => {
    own.isRefused = Boolean(refusal);
    if (!refusal && unsaved.get(`${row} ${column}`) === own) unsaved.delete(`${row} ${column}`);
  });
}

/** @param {string[][]} block */
function paste(block) {
  const columns = table.columns.slice(current.column);
  const width = block.reduce((most, cells) => Math.max(most, cells.length), 0);
  if (width > columns.length) return tell("", `These cells need ${counted(width, "column")}, and from here on there are ${columns.length}. Add a column, or paste further left.`);
  const hasHeadings = block.length > 1 && block[0].every((text, index) => text === columns[index].heading);
  const cells = block.slice(hasHeadings ? 1 : 0).flatMap((texts, down) => texts.map((text, across) => [current.row + down, columns[across].name, text]));
  typing = null;
  change("cells", { cells: JSON.stringify(cells) });
}

/** @type {(row: number, column: number) => void} */
function moveTo(row, column) {
  if (!table.rows[row]) return;
  current = { row, column };
  scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, (row + 2) * ROW - scroller.clientHeight), row * ROW);
  fillRows();
  const cell = rows.get(row)?.querySelectorAll("textarea")[column];
  cell?.focus();
  cell?.select();
}

/** @param {number} row */
function makeRow(row) {
  const cells = table.columns.map((_, column) => make("td", {}, make("textarea", {
    rows: 1,
    onfocus() {
      current = { row, column };
      draw();
    },
    onchange: ({ target }) => setCell(row, column, /** @type {HTMLTextAreaElement} */ (target).value),
  })));
  const open = pressable("", () => go({ card: table.rows[row].card ?? "" }, "push"), { tabIndex: -1 });
  open.append(make("img", { className: "face", alt: "" }));
  return make("tr", {}, make("th", { scope: "row" }, open), ...cells);
}

/**
 * @param {HTMLImageElement} image
 * @param {import("./state.js").Card | undefined} card
 * @param {number} pixels
 */
function showFront(image, card, pixels) {
  image.hidden = !card?.front;
  if (card?.front) wantPicture(image, faceAddress(card.front, pixels));
  else forgetPicture(image);
}

function fillRows() {
  const first = Math.max(0, Math.floor(scroller.scrollTop / ROW) - ROWS_BEYOND);
  const end = Math.min(table.rows.length, first + Math.ceil(innerHeight / ROW) + 2 * ROWS_BEYOND);
  // Leaving a cell saves it, which its removal would not.
  if (typing && (current.row < first || current.row >= end)) typing.blur();
  const before = rows;
  rows = new Map();
  for (let index = first; index < end; index++) {
    const known = before.get(index);
    const row = known?.cells.length === table.columns.length + 1 ? known : makeRow(index);
    const card = cardIn(index);
    rows.set(index, row);
    row.className = `${index === current.row ? "current" : ""} ${card?.findings.length ? "found" : ""}`;
    if (card) row.dataset.id = card.id;
    else delete row.dataset.id;
    row.cells[0].children[0].ariaLabel = `Open the card of row ${index + 1}`;
    showFront(row.getElementsByTagName("img")[0], card, ROW);
    for (const [column, cell] of row.querySelectorAll("textarea").entries()) {
      const own = unsaved.get(`${index} ${column}`);
      const text = own?.text ?? table.rows[index].cells[column];
      if (cell !== typing && cell.value !== text) cell.value = text;
      cell.name = table.columns[column].name;
      cell.ariaLabel = `${table.columns[column].heading}, row ${index + 1}`;
      cell.readOnly = !mayEdit || (table.isReadOnly && table.columns[column].isStored);
      cell.setAttribute("aria-invalid", String(own?.isRefused ?? false));
    }
  }
  for (const [index, row] of before) if (rows.get(index) !== row) forgetPicture(row.getElementsByTagName("img")[0]);
  part("rows-above").style.height = `${first * ROW}px`;
  part("rows-below").style.height = `${Math.max(0, table.rows.length - end) * ROW}px`;
  arrange(body, [...rows.values()]);
  refreshPictures();
}

async function addRow() {
  // Where a blank card would not build, it starts as a copy of the last.
  if (!await change("add-row", {}) && !await change("add-row", { like: 1 })) return;
  moveTo(table.rows.length - 1, Math.max(0, table.rows[table.rows.length - 1].cells.indexOf("New")));
}

/** @param {string} [copied] */
async function addColumn(copied = "") {
  const chosen = await ask(copied ? "Copy the column" : "Add a column", "Add", [labelled("Heading", make("input", { name: "heading", required: true, autocomplete: "off" }))]);
  const answer = chosen && await change("add-column", { ...chosen, column: copied });
  if (!answer) return;
  if (!answer.cards?.length) tell(`${answer.note} ${TO_PRINT}`);
  moveTo(current.row, Math.max(0, table.columns.findIndex(({ heading }) => heading === chosen.heading.trim())));
}

function tools() {
  const { row } = current;
  const { name = "", heading = "" } = table.columns[current.column] ?? {};
  const copies = pressable("Copy card", async () => await change("copy-row", { row }) && moveTo(row + 1, current.column), { name: "copy-row", disabled: !table.file });
  if (table.isReadOnly) return [make("span", {}, `${table.file} is changed only in its own program.`), pressable("Go on with a CSV copy", () => change("copy-to-csv", {}), { name: "copy-to-csv" })];
  return [
    make("div", { className: "pair" }, pressable("Add card", addRow, { name: "add-row" }), copies, pressable("Delete card", () => change("delete-row", { row }), { name: "delete-row" })),
    make("div", { className: "pair" }, pressable("Add column", () => addColumn(), { name: "add-column" }),
      pressable("Copy column", () => addColumn(name), { name: "copy-column", title: heading }),
      pressable("Delete column", () => change("delete-column", { column: name }), { name: "delete-column", title: heading })),
  ];
}

function draw() {
  const names = groupNames();
  const choices = names.map((name) => [name, (deck?.controls.sets.length ?? 0) > 1 ? name : name.slice(name.indexOf("/") + 1)]);
  const group = Object.assign(menu("group", table.group, choices, (name) => go({ table: name }, "replace")), { ariaLabel: "Group" });
  update(part("table-tools"), [make("div", { className: "pair" }, group, mayEdit && pressable("Add group", () => addGroup(false), { name: "add-group" })), ...mayEdit ? tools() : []]);
  const some = table.rows.slice(0, 50);
  update(part("table-head"), [make("td"), ...table.columns.map(({ heading, isStored }, column) => {
    const cell = make("th", { scope: "col", className: column === current.column ? "current" : "" }, heading, !isStored && table.file && make("small", {}, " drawn"));
    const longest = Math.max(heading.length * 1.2, ...some.map(({ cells }) => Math.max(Math.min(cells[column].length, 16), cells[column].length / 1.8)));
    cell.style.minWidth = `${Math.min(Math.ceil(longest / 4) * 4, 36) + 3}ch`;
    return cell;
  })]);
  const card = cardIn(current.row);
  part("table-card").dataset.id = card?.id ?? "";
  part("table-card").className = card?.cut.shape ?? "";
  showFront(typed("table-front", HTMLImageElement), card, 400);
  update(part("table-notes"), !card ? [make("small", {}, "This row makes no card.")] : [
    make("div", { className: "pair" }, pressable("Design", () => go({ card: card.id }, "push")), mayEdit && pictureButton("Picture…", "picture", (file) => putPicture(card.id, file))),
    ...notesOn(card),
    mayEdit && make("small", {}, "Enter saves a cell, and Shift+Enter starts a new line in it. Paste cells from a spreadsheet, or drop a picture on a row."),
  ]);
  fillRows();
}

export async function showTable() {
  const names = groupNames();
  const group = names.find((name) => name === place().table) ?? names[0];
  draw();
  // What is being typed belongs to the table that it was begun in. If that has changed, the server will say so.
  if (!group || typing || requested === `${edition.version} ${group}`) return;
  requested = `${edition.version} ${group}`;
  const signal = nextSignal();
  // The page says elsewhere that the server is gone, or the deck broken.
  const next = await postForJson("/table", { group }, signal).catch(() => null);
  if (signal.aborted || !next || (typing && next.stamp !== table.stamp)) return;
  adopt(next);
  draw();
}

scroller.addEventListener("scroll", fillRows);
addEventListener("resize", () => view() === "table" && fillRows());
body.addEventListener("input", ({ target }) => typing = /** @type {HTMLTextAreaElement} */ (target));
body.addEventListener("focusout", () => typing = null);
body.addEventListener("paste", (event) => {
  const block = mayEdit && event.clipboardData && blockIn(event.clipboardData);
  if (!block) return;
  event.preventDefault();
  paste(block);
});
body.addEventListener("keydown", (event) => {
  const cell = event.target;
  if (!(cell instanceof HTMLTextAreaElement) || event.isComposing || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const { row, column } = current;
  const isAtRest = !isUnfinished(event) && cell.selectionEnd - cell.selectionStart === cell.value.length;
  if (event.key === "Escape") {
    unsaved.delete(`${row} ${column}`);
    cell.value = table.rows[row].cells[column];
  } else if (event.key !== "Enter" && !(["ArrowUp", "ArrowDown"].includes(event.key) && (isAtRest || !cell.value.includes("\n")))) {
    return;
  }
  event.preventDefault();
  if (event.key === "Enter" && unsaved.get(`${row} ${column}`)?.isRefused && !isUnfinished(event)) setCell(row, column, cell.value);
  cell.blur();
  const next = row + (event.key === "ArrowUp" ? -1 : event.key === "Escape" ? 0 : 1);
  // After Enter the card stays in sight, with what was typed.
  moveTo(table.rows[next] && !(event.key === "Enter" && unsaved.has(`${row} ${column}`)) ? next : row, column);
});
