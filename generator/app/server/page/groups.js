// Adds a group: more cards, or tiles or counters beside them.

import { editDeck } from "./edits.js";
import { ask, labelled, make, menu } from "./forms.js";
import { keys } from "./keys.js";
import { go } from "./place.js";

/** @type {Record<string, string>} */
const SHAPES = { rect: "Rectangle", round: "Round", hex: "Hexagon" };

/** @param {boolean} isGenerated What is suggested. */
export async function addGroup(isGenerated) {
  const size = make("input", { name: "size", value: "poker", required: true, autocomplete: "off" });
  size.setAttribute("list", "sizes");
  const chosen = await ask("Add a group", "Add", [
    labelled("Name", make("input", { name: "name", required: true, autocomplete: "off", placeholder: "Such as coins" })),
    labelled("Size: a name, or such as 25x25mm", size),
    make("datalist", { id: "sizes" }, ...keys.sizes.map((name) => new Option(name))),
    labelled("Shape", menu("shape", "rect", keys.shapes.map((name) => [name, SHAPES[name]]), () => null)),
    labelled("Its cards", menu("kind", isGenerated ? "draws" : "table", [["table", "Are typed into a table"], ["draws", "Are generated, in balance"]], () => null)),
  ]);
  if (!chosen) return;
  const { kind, ...fields } = chosen;
  const [card] = (await editDeck("add-group", { ...fields, generated: kind === "draws" ? 1 : [] }))?.cards ?? [];
  if (card) go({ view: kind, table: `${card.set}/${card.group}` }, "push");
}
