// The controls beside the cards, and those of the Print view.

import { arrange, button, input, offer, part, select, typed } from "./dom.js";
import { controlFor, labelled, make, update } from "./forms.js";
import { keys } from "./keys.js";
import { applyOverrides, override, overrides, paramIn } from "./server.js";
import { deck } from "./state.js";

/** For the keys of `print` and their choices. One that is not here goes by its own name. */
const WORDS = {
  "fronts": "Fronts only", "duplex": "Both sides", "fold": "Fold and glue", "single": "A page a face", "flip": "Flip on", "long": "Long edge", "short": "Short edge",
  "crop": "Crop marks", "cross": "Crosses", "color": "Colour", "rgb": "RGB", "cmyk": "CMYK", "bleed": "Bleed, mm", "margin": "Margin, mm", "max_dpi": "Most dpi",
  "pack": "Pack sizes together", "a4-letter": "A4 or Letter", "hexes": "Hexagons", "strips": "In strips, for straight cuts",
  "gap": "Gap, mm", "outside": "Outside only", "backs": "Backs", "apart": "Fronts, then backs", "apart-reversed": "Fronts, then backs reversed", "svg": "SVG", "dxf": "DXF",
};
const narrow = matchMedia("(max-width: 760px)");
/** @type {Map<string, {row: HTMLElement, box: HTMLInputElement}>} */
let paramRows = new Map();
/** @type {Map<string, {row: HTMLElement, box: HTMLInputElement}>} */
let setRows = new Map();
/** Each has the name of its flag as its id. */
const settings = [input("seed"), select("ink"), select("lang")];

/**
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {() => string} key
 */
function bind(control, key) {
  control.addEventListener("input", () => control.classList.add("typing"));
  control.addEventListener("blur", () => control.classList.remove("typing"));
  control.addEventListener("change", () => {
    control.classList.remove("typing");
    override(key(), control.value);
  });
}

/**
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {string} key
 * @param {string} value The deck's own.
 */
function fill(control, key, value) {
  if (!control.classList.contains("typing")) control.value = overrides.get(key) ?? value;
  control.classList.toggle("overridden", overrides.has(key));
}

/**
 * A param that is set keeps its key, so that a slip in a number does not make it text.
 * @param {string} name
 */
function keyOf(name) {
  const isText = deck?.controls.texts.some(([other]) => other === name);
  return [...overrides.keys()].find((key) => paramIn(key) === name) ?? `${isText ? "text" : "param"} ${name}`;
}

/** @param {string} name */
function makeParamRow(name) {
  const box = make("input", { name, autocomplete: "off", spellcheck: false });
  bind(box, () => keyOf(name));
  box.addEventListener("keydown", (event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step || !/^-?\d+$/.test(box.value)) return;
    event.preventDefault();
    box.value = String(Number(box.value) + step);
    box.dispatchEvent(new Event("change"));
  });
  return { row: labelled(name, box, "control"), box };
}

/** @param {string} name */
function makeSetRow(name) {
  const box = make("input", { type: "checkbox", value: name });
  box.addEventListener("change", () => {
    const ticked = [...setRows].filter(([, row]) => row.box.checked).map(([set]) => set);
    part("sets-note").hidden = ticked.length > 0;
    if (ticked.length) override("sets", ticked.join(","));
    else box.checked = true;
  });
  return { row: make("label", { className: "check" }, box, make("span", {}, name)), box };
}

/** @param {Record<string, string>} inForce */
function showPrintSettings(inForce) {
  const offered = keys.print.filter(({ name, type }) => type !== "file" && name !== "ink");
  const isDuplex = inForce.layout === "duplex";
  /** @type {Record<string, boolean | undefined>} The others always do. */
  const applies = {
    "flip": isDuplex, "back-offset": isDuplex, "sides": isDuplex, "bleed-on": inForce.layout !== "single", "cut-file": inForce["cut-file"] !== "none",
    "hexes": Boolean(deck?.cards.some(({ cut }) => cut.shape === "hex")),
  };
  update(part("print-settings"), offered.map((key) => {
    const flag = key.name.replaceAll("_", "-");
    const value = overrides.get(flag) ?? inForce[flag] ?? "";
    const row = controlFor(flag === "paper" ? { ...key, choices: keys.papers } : key, value, (text) => override(flag, key.type === "flag" ? text || "false" : text), WORDS);
    const control = /** @type {HTMLInputElement} */ (row.querySelector("[name]"));
    control.id = flag;
    control.classList.toggle("overridden", overrides.has(flag));
    row.hidden = !(applies[flag] ?? true) && !(flag === "sides" && overrides.has(flag));
    return row;
  }));
}

export function showControls() {
  button("reset").disabled = overrides.size === 0;

  const controls = deck?.controls ?? { params: [], texts: [], sets: [], selected: [], languages: [], settings: {} };
  // A param that the deck has lost keeps its box, to be emptied.
  const params = new Map([...controls.params, ...controls.texts]);
  for (const key of overrides.keys()) {
    const name = paramIn(key);
    if (name && !params.has(name)) params.set(name, "");
  }
  paramRows = new Map([...params.keys()].map((name) => [name, paramRows.get(name) ?? makeParamRow(name)]));
  for (const [name, { row, box }] of paramRows) {
    fill(box, keyOf(name), params.get(name) ?? "");
    if (document.activeElement !== box) row.classList.toggle("wide", box.value.length > 8);
  }
  arrange(part("params"), [...paramRows.values()].map(({ row }) => row));
  part("params-group").hidden = params.size === 0;

  setRows = new Map(controls.sets.map((name) => [name, setRows.get(name) ?? makeSetRow(name)]));
  const chosen = overrides.get("sets")?.split(",") ?? controls.selected;
  for (const [name, { box }] of setRows) box.checked = chosen.includes(name);
  arrange(part("sets"), [...setRows.values()].map(({ row }) => row));
  part("sets-group").hidden = controls.sets.length < 2;

  offer(select("lang"), controls.languages.map((tag) => [tag, tag]), controls.settings.lang ?? "");
  for (const control of settings) fill(control, control.id, controls.settings[control.id] ?? "");
  part("lang-row").hidden = controls.languages.length < 2;
  showPrintSettings(controls.settings);
}

function showVision() {
  const vision = select("vision").value;
  sessionStorage.setItem("vision", vision);
  document.body.style.setProperty("--vision", vision ? `url(#${vision})` : "none");
}

function foldControls() {
  typed("controls", HTMLDetailsElement).open = !narrow.matches;
}

for (const control of settings) bind(control, () => control.id);
button("next-seed").addEventListener("click", () => {
  input("seed").value = String((parseInt(input("seed").value, 10) || 0) + 1);
  override("seed", input("seed").value);
});
button("reset").addEventListener("click", () => {
  overrides.clear();
  applyOverrides();
});
button("copy").addEventListener("click", () => navigator.clipboard.writeText(part("command").textContent ?? ""));
select("vision").value = sessionStorage.getItem("vision") ?? "";
select("vision").addEventListener("change", showVision);
narrow.addEventListener("change", foldControls);
foldControls();
showVision();
