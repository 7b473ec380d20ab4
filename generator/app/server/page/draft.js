// A game that is not written yet: its real cards in each look, and every guess, to be corrected.

import { facesOf } from "./covers.js";
import { counted, part } from "./dom.js";
import { box, inWords, labelled, make, menu, pressable, tick, update } from "./forms.js";
import { inPlainWords } from "./lists.js";
import { latestOnly, openGame, post, postForJson, reasonFor } from "./server.js";

/**
 * @typedef {{looks: string[], sizes: string[], parts: string[]}} Offers
 * @typedef {{look: string, size: string, folder: string, columns: [string, string][], notes: string[], sample: import("./covers.js").Sample}} Proposal
 */

const ENCODINGS = [
  ["", "As the file seems"], ["utf-8", "Unicode (UTF-8)"], ["windows-1252", "Western European"], ["windows-1250", "Central European"], ["windows-1251", "Cyrillic"],
  ["windows-1253", "Greek"], ["windows-1254", "Turkish"], ["macintosh", "Older Mac"], ["cp932", "Japanese"], ["gbk", "Simplified Chinese"], ["big5", "Traditional Chinese"], ["cp949", "Korean"],
];
/** @type {Record<string, string>} */
const PARTS = { "art": "Picture", "copies": "Number of copies", "flavor": "Flavour", "left off": "Not printed" };
const nextSignal = latestOnly();

/** @param {string} reason */
export function showRefusal(reason) {
  update(part("start-failure"), reason ? inPlainWords(reason) : []);
}

export class Draft {
  /** @type {Record<string, string>} By the name of the flag of `deckle new`. */
  choices = { "name": "", "look": "", "size": "", "encoding": "", "sheet": "", "no-header": "", "data": "" };
  /** @type {Map<string, string>} The part that the user has given a column. */
  parts = new Map();
  /** @type {Map<string, Proposal | string>} Or why there is none in that look. */
  proposals = new Map();
  /** @type {Proposal | undefined} */
  chosen = undefined;
  isBusy = false;
  arePictures = false;

  /**
   * @param {Offers} offers
   * @param {string} id Of its uploads, if it has any.
   * @param {string[]} dataFiles Those that may hold the cards, the likeliest first.
   */
  constructor(offers, id, dataFiles) {
    this.offers = offers;
    this.id = id;
    this.dataFiles = dataFiles;
    const [data = ""] = dataFiles;
    Object.assign(this.choices, { data, name: data ? inWords(data.replace(/.*\/|\.[^.]*$/g, "")) : "My game" });
  }

  /** @param {string} look */
  fields(look) {
    const given = Object.entries({ ...this.choices, look, draft: this.id }).filter(([, value]) => value);
    return { ...Object.fromEntries(given), as: [...this.parts].map(([column, name]) => `${name}=${column}`) };
  }

  /** Finished pictures have only their own. */
  looks() {
    return this.arePictures ? [""] : this.offers.looks;
  }

  /** The chosen look comes first, and the others follow one by one. */
  async propose() {
    const signal = nextSignal();
    /** @type {(look: string) => Promise<Proposal | string>} */
    const proposalIn = (look) => postForJson("/look", this.fields(look), signal).catch(reasonFor);
    this.isBusy = true;
    this.show();
    const first = await proposalIn(this.choices.look);
    if (signal.aborted) return;
    this.isBusy = false;
    this.chosen = typeof first === "string" ? undefined : first;
    showRefusal(typeof first === "string" ? first : "");
    if (this.chosen) this.arePictures = !this.chosen.look;
    const own = this.chosen?.look ?? this.choices.look;
    for (const look of [own, ...this.looks().filter((other) => other !== own)]) {
      const proposal = look === own ? first : await proposalIn(look);
      if (signal.aborted) return;
      this.proposals.set(look, proposal);
      this.show();
    }
  }

  /** @type {(name: string) => (value: string) => void} */
  setter = (name) => (value) => {
    this.choices[name] = value;
    // The columns are others now.
    if (["data", "sheet", "no-header", "encoding"].includes(name)) this.parts.clear();
    this.propose();
  };

  async create() {
    if (part("draft").inert) return;
    part("draft").inert = true;
    await post("/create", this.fields(this.choices.look)).then(async (answer) => openGame(await answer.json()), (failure) => showRefusal(reasonFor(failure)));
    part("draft").inert = false;
  }

  /** @type {(column: [string, string]) => HTMLElement} */
  columnRow = ([column, taken]) => labelled(column, menu(`column-${column}`, this.parts.get(column) ?? taken, this.offers.parts.map((name) => [name, PARTS[name] ?? inWords(name)]), (name) => {
    // These hold one column each.
    for (const [other, given] of this.parts) if (given === name && !["stats", "details", "left off"].includes(name)) this.parts.delete(other);
    this.parts.set(column, name);
    this.propose();
  }), "control");

  /** @param {string} look */
  lookChoice(look) {
    const proposal = this.proposals.get(look);
    const checked = look === (this.choices.look || this.chosen?.look);
    return make("label", { className: "cover" },
      typeof proposal === "string" ? make("small", { className: "faces" }, proposal.split("\n")[0]) : facesOf(proposal?.sample, 260),
      make("b", {}, make("input", { type: "radio", name: "look", value: look, checked, onchange: () => this.setter("look")(look) }), inWords(look || "your pictures"),
        typeof proposal === "object" && make("small", {}, ` ${proposal.size}`)));
  }

  show() {
    const { choices, chosen, setter } = this;
    const size = box("size", choices.size, setter("size"), { placeholder: chosen?.size ?? "" });
    size.setAttribute("list", "sizes");
    const isWorkbook = /\.(xlsx|xlsm|ods)$/i.test(choices.data);
    const dropped = this.parts.size > 0 && !chosen && pressable("Guess the columns again", () => setter("data")(choices.data));
    part("draft").ariaBusy = String(this.isBusy);
    update(part("draft-choices"), [
      make("h2", {}, "A new game ", make("small", {}, chosen && counted(chosen.sample.count, "card"))),
      labelled("Name", box("name", choices.name, setter("name")), "control"),
      make("div", {}, labelled("Size", size, "control"), make("datalist", { id: "sizes" }, ...this.offers.sizes.map((name) => new Option(name)))),
      make("div", { className: "pair" }, pressable("Make this game", () => this.create(), { id: "create", className: "primary", disabled: !chosen }), pressable("Cancel", () => location.assign("/"))),
      make("small", {}, chosen && `It will be saved in ${chosen.folder}`),
      choices.data && !this.arePictures && make("fieldset", {}, make("legend", {}, "The file"),
        this.dataFiles.length > 1 && labelled("Cards from", menu("data", choices.data, this.dataFiles.map((name) => [name]), setter("data")), "control"),
        isWorkbook ? labelled("Sheet", box("sheet", choices.sheet, setter("sheet"), { placeholder: "All with cards" }), "control")
          : labelled("Letters", menu("encoding", choices.encoding, ENCODINGS, setter("encoding")), "control"),
        tick("The first row is a card, not headings", "no-header", Boolean(choices["no-header"]), (checked) => setter("no-header")(checked ? "true" : ""))),
      choices.data && !this.arePictures && make("fieldset", {}, make("legend", {}, "Where each column goes"), ...chosen?.columns.map(this.columnRow) ?? [], dropped),
      ...chosen?.notes.map((note) => make("p", { className: "note" }, `${inWords(note[0])}${note.slice(1)}.`)) ?? [],
    ]);
    update(part("looks"), this.looks().map((look) => this.lookChoice(look)));
  }
}
