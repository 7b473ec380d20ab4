// Beside the open card: the chosen part with all that can be done to it, and the means to add one.

import { part } from "./dom.js";
import { editDeck, iconButton, mayEdit, putPicture } from "./edits.js";
import { ask, box, labelled, lines, make, menu, pictureButton, pressable, update } from "./forms.js";
import { card, choiceOf, choose, chosen, editFace, editLayer, faces, layerButton, layerOf, setting } from "./layers.js";
import { draws, titleOf } from "./parts.js";
import { forgetOrigins, propertyRow } from "./properties.js";
import { deck } from "./state.js";

/**
 * @typedef {import("./layers.js").Choice} Choice
 * @typedef {import("./parts.js").Layer} Layer
 * @typedef {import("./parts.js").Face} Face
 */

const PLACE = ["x", "y", "width", "height", "rotate"];
/** A part shows the values of this many of the layers that it is made of. The others are a click away. */
const MOST_INNER = 4;
/** @type {import("./layers.js").Side} Where a new part goes. */
let side = "front";
let shown = "";

const columns = () => [...new Set(deck?.cards.filter((other) => other.group === card?.group).flatMap(({ fields }) => fields.map(([name]) => name)))];
/** @type {(choice: Choice, values: Record<string, string>) => Promise<unknown>} */
const set = (choice, values) => editLayer("layer", choice, () => setting(values));

/** @type {(choice: Choice, layer: Layer) => import("./forms.js").Child[]} What a text or a picture shows. */
function contentRows(choice, { kind, content }) {
  if (!mayEdit || !["text", "image"].includes(kind)) return [];
  const isFixed = !content.replaceAll("$$", "").includes("$");
  const column = columns().find((name) => [`$${name}`, `\${(typed.${name} or "")}`].some((cell) => content === cell || content.endsWith(`/${cell}`)));
  const own = kind === "text" ? [["-", "Fixed words"]] : isFixed ? [["-", content.replace(/.*\//, "")]] : [];
  const choices = [...column || isFixed ? [] : [["?", /^\$\w+$/.test(content) ? `Each card's ${content.slice(1).toLowerCase()}` : "What the template works out"]], ...own, ...columns().map((name) => [name, `The column ${name}`])];
  const shows = menu("column", column ?? (isFixed ? "-" : "?"), choices, (name) => set(choice, name === "-" ? { text: "Your words" } : { column: name }));
  /** @param {File} upload */
  const replace = (upload) => editLayer("replace-picture", choice, () => ({ upload }));
  return [
    make("div", { className: "property" }, labelled("Shows", shows)),
    kind === "text" && isFixed && make("div", { className: "property" }, labelled("Words", lines("text", content.replaceAll("$$", "$"), (text) => set(choice, { text })))),
    kind === "image" && make("div", { className: "buttons" }, !isFixed && pictureButton("Another for this card…", "own-picture", (file) => putPicture(card?.id ?? "", file)),
      pictureButton(isFixed ? "Replace…" : "Replace this file…", "replace-picture", replace)),
  ];
}

/** @type {(choice: Choice, layer: Layer) => import("./forms.js").Child[]} */
const lookRows = (choice, layer) => [...contentRows(choice, layer), ...layer.properties.filter(({ name }) => !PLACE.includes(name)).map((each) => propertyRow(choice, each))];

/** @param {string} when As the page writes it. */
function ruleIn(when) {
  const [, column, test, value] = when.match(/^\$\{\(typed(?:\.|\[")(.*?)(?:"\])? or ""\) ([=~])= "(.*)"\}$/) ?? [];
  return { column: column ?? "", test: test === "=" ? "is" : value ? "isNot" : "filled", value: value ?? "" };
}

const TESTS = { is: "is", isNot: "is not", filled: "is filled in" };

/** @type {(choice: Choice, layer: Layer) => Promise<void>} */
async function askWhen(choice, layer) {
  const now = ruleIn(layer.when);
  const rule = await ask(`Which cards show ${titleOf(layer)}?`, "Apply", [
    labelled("Cards", menu("column", now.column, [["", "All cards"], ...columns().map((name) => [name, `Those whose ${name}`])], () => null)),
    labelled("Test", menu("test", now.column ? now.test : "is", Object.entries(TESTS), () => null)),
    labelled("Value", make("input", { name: "value", value: now.value, autocomplete: "off" })),
  ]);
  if (rule) set(choice, { when: rule.column && JSON.stringify({ column: rule.column, ...rule.test === "filled" ? {} : { [rule.test]: rule.value } }) });
}

/** @type {(choice: Choice, face: Face) => HTMLElement[]} */
function actionRows(choice, face) {
  const layer = face.layers[choice.index];
  const siblings = face.childrenOf(layer.outer).filter((index) => face.layers[index].isBackground === layer.isBackground);
  const place = siblings.findIndex((index) => face.layers[index].first === layer.first);
  const [earlier, later] = { "": ["Behind", "In front"], "x": ["Left", "Right"], "y": ["Up", "Down"] }[layer.flow];
  /** @type {(label: string, name: string, to: number | undefined) => HTMLElement} */
  const order = (label, name, to) => pressable(label, () => editLayer("order-layer", choice, () => ({ to: to ?? 0 }), { seen: faces }), { name, disabled: to === undefined });
  const copy = () => editLayer("copy-layer", choice, () => ({}), { ifDone: () => choose(choiceOf(choice.side, faces[choice.side]?.childrenOf(layer.outer)[face.childrenOf(layer.outer).indexOf(siblings[place]) + 1])) });
  const { column, test, value } = ruleIn(layer.when);
  const cards = column ? `Where ${column} ${TESTS[/** @type {keyof TESTS} */ (test)]} ${value}` : layer.when ? "Some, by its own rule" : "All cards";
  return [
    make("div", { className: "buttons" }, order(earlier, "earlier", siblings[place - 1]), order(later, "later", siblings[place + 1]),
      pressable("Copy", copy, { name: "copy-layer" }), pressable("Delete", deleteChosen, { name: "delete-layer" })),
    make("div", { className: "property" }, labelled("On", pressable(`${cards}…`, () => askWhen(choice, layer), { name: "when", title: layer.when }))),
  ];
}

export function deleteChosen() {
  if (chosen) editLayer("delete-layer", chosen, () => ({}), { ifDone: () => choose(null) });
}

/** @type {(choice: Choice, face: Face) => import("./forms.js").Child[]} */
function inspector(choice, face) {
  const { index } = choice;
  const layer = face.layers[index];
  const leaves = face.leavesOf(index).filter((leaf) => leaf !== index && face.units[leaf] === face.units[index]);
  const inner = leaves.filter((leaf) => leaves.find((other) => face.layers[other].first === face.layers[leaf].first) === leaf);
  /** @type {(title: string, ...rows: import("./forms.js").Child[]) => HTMLElement} */
  const section = (title, ...rows) => make("fieldset", { disabled: !mayEdit }, make("legend", {}, title), ...rows);
  const outer = face.chains[index].slice(1).find((each) => face.things.includes(each)) ?? layer.outer;
  const children = face.childrenOf(index).filter((child) => face.leavesOf(child).length);
  const hasOwnBox = face.extentOf(index) === layer;
  return [
    make("h3", {}, titleOf(layer), outer !== null && make("small", {}, " in ", layerButton({ side, index: outer }, titleOf(face.layers[outer])))),
    ...mayEdit ? actionRows(choice, face) : [],
    draws(layer) && section("Look", ...lookRows(choice, layer)),
    ...(inner.length > MOST_INNER ? [] : inner).map((leaf) => section(titleOf(face.layers[leaf]), ...lookRows({ side, index: leaf }, face.layers[leaf]))),
    section("Place, in mm", make("div", { className: "place" }, ...layer.properties.filter(({ name }) => (hasOwnBox ? PLACE : ["x", "y"]).includes(name)).map((each) => propertyRow(choice, each))),
      make("div", { className: "property" }, labelled("Name", box("name", layer.name, (name) => set(choice, { name }))))),
    children.length > 0 && make("fieldset", {}, make("legend", {}, "Inside"), make("div", { className: "buttons" }, ...children.map((child) => layerButton({ side, index: child }, titleOf(face.layers[child]))))),
    mayEdit && make("small", {}, "Drag it or its handles; Alt turns snapping off. Arrow keys move it by 0.1 mm, with Shift by 1 mm."),
  ];
}

/** @type {(kind: string, upload?: File) => unknown} */
function add(kind, upload = undefined) {
  const [own, id] = [side, card?.id ?? ""];
  return editFace(() => ({ action: "add-layer", card: id, side: own, kind, upload: upload ?? [] }), () => choose(choiceOf(own, faces[own]?.childrenOf(null).at(-1))));
}

function showInspector() {
  const face = chosen && layerOf(chosen) && faces[chosen.side];
  side = chosen?.side ?? (faces[side] ? side : "front");
  if (shown !== JSON.stringify([card?.id, chosen])) {
    shown = JSON.stringify([card?.id, chosen]);
    forgetOrigins();
    update(part("inspector"), []);
  }
  part("inspector").hidden = !face;
  update(part("inspector"), chosen && face ? inspector(chosen, face) : []);
  const sides = Object.keys(faces).map((name) => [name, `Add to the ${name}`]);
  update(part("adding"), !faces.front ? [] : [
    Object.assign(menu("side", side, sides, (name) => {
      side = name === "back" ? name : "front";
      choose(null);
    }), { ariaLabel: "Where a new part goes" }),
    make("div", { className: "buttons" }, pressable("Text", () => add("text"), { name: "add-text" }), pictureButton("Picture…", "add-image", (file) => add("image", file)),
      pressable("Rectangle", () => add("rect"), { name: "add-rect" }), pressable("Circle", () => add("ellipse"), { name: "add-ellipse" })),
  ]);
  update(part("icon-list"), [
    ...(deck?.icons ?? []).map((icon) => iconButton(`{${icon}}`, icon)),
    pictureButton("Add…", "new-icon", (upload) => editDeck("replace-icon", { icon: upload.name.replace(/\.[^.]*$/, "").toLowerCase().replace(/[^\p{L}\d]+/gu, "_"), upload })),
  ]);
}

addEventListener("layers", showInspector);
