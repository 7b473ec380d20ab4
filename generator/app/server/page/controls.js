// The controls beside the cards, and the Download button.

import { $, arrange, element, holding } from "./dom.js";
import { showError, showProblems } from "./problems.js";
import { deck, edition } from "./state.js";

/**
 * What the user has set in this tab, under "seed", "sets", "ink" or "param NAME". It is kept out of the page's
 * address, so that a link on another site cannot set anything.
 */
const overrides = new Map(JSON.parse(sessionStorage.getItem("overrides")));
const narrow = matchMedia("(max-width: 760px)");
let paramRows = new Map();
let setRows = new Map();

export function form() {
  return new URLSearchParams([...overrides].map(([key, value]) =>
    key.startsWith("param ") ? ["param", `${key.slice("param ".length)}=${value}`] : [key, value]));
}

/** Keeps them, and tells page.js to ask for the deck again. */
function applyOverrides() {
  sessionStorage.setItem("overrides", JSON.stringify([...overrides]));
  dispatchEvent(new Event("override"));
}

/** An empty value gives the control back to the deck. */
function override(key, value) {
  if (value.trim()) overrides.set(key, value);
  else overrides.delete(key);
  applyOverrides();
}

function bind(input, key) {
  input.addEventListener("input", () => input.classList.add("typing"));
  input.addEventListener("blur", () => input.classList.remove("typing"));
  input.addEventListener("change", () => {
    input.classList.remove("typing");
    override(key, input.value);
  });
}

function fill(input, key, value) {
  if (!input.classList.contains("typing")) input.value = overrides.get(key) ?? value;
  input.classList.toggle("overridden", overrides.has(key));
}

function makeParamRow(name) {
  const input = element("input");
  input.name = name;
  input.autocomplete = "off";
  input.spellcheck = false;
  bind(input, `param ${name}`);
  input.addEventListener("keydown", (event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step || !/^-?\d+$/.test(input.value)) return;
    event.preventDefault();
    input.value = Number(input.value) + step;
    input.dispatchEvent(new Event("change"));
  });
  return holding(element("label", "control"), [element("span", "", name), input]);
}

function makeSetRow(name) {
  const box = element("input");
  box.type = "checkbox";
  box.value = name;
  box.addEventListener("change", () =>
    override("sets", [...$("sets").querySelectorAll(":checked")].map(({ value }) => value).join(",")));
  return holding(element("label", "check"), [box, element("span", "", name)]);
}

export function showCommand() {
  // Lines break between flags, rather than after their dashes.
  const parts = edition.command.split(/ (?=--)/);
  holding($("command"), parts.flatMap((part) => [" ", element("span", "", part)]).slice(1));
  $("reset").disabled = overrides.size === 0;
}

export function showControls() {
  const { params, seed, sets, selected, ink } = deck.controls;
  paramRows = new Map(params.map(([name]) => [name, paramRows.get(name) ?? makeParamRow(name)]));
  for (const [name, value] of params) {
    paramRows.get(name).classList.toggle("wide", value.length > 8);
    fill(paramRows.get(name).lastChild, `param ${name}`, value);
  }
  arrange($("params"), [...paramRows.values()]);
  $("params-group").hidden = params.length === 0;

  setRows = new Map(sets.map((name) => [name, setRows.get(name) ?? makeSetRow(name)]));
  const chosen = overrides.get("sets")?.split(",") ?? selected;
  for (const [name, row] of setRows) row.firstChild.checked = chosen.includes(name);
  arrange($("sets"), [...setRows.values()]);
  $("sets-group").hidden = sets.length < 2;

  fill($("seed"), "seed", seed);
  fill($("ink"), "ink", ink);
}

async function download() {
  $("download").disabled = true;
  try {
    const response = await fetch("/pdf", { method: "POST", body: form() });
    if (!response.ok) throw new Error(await response.text());
    const link = element("a");
    link.href = URL.createObjectURL(await response.blob());
    link.download = deck.pdf;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    showProblems();
  } catch (error) {
    showProblems();
    showError("The PDF could not be made", error.message);
  }
}

function showVision() {
  const vision = $("vision").value;
  document.body.style.setProperty("--vision", vision ? `url(#${vision})` : "none");
}

function foldControls() {
  $("controls").open = !narrow.matches;
}

bind($("seed"), "seed");
bind($("ink"), "ink");
$("next-seed").addEventListener("click", () => {
  $("seed").value = (parseInt($("seed").value, 10) || 0) + 1;
  override("seed", $("seed").value);
});
$("reset").addEventListener("click", () => {
  overrides.clear();
  applyOverrides();
});
$("vision").addEventListener("change", showVision);
$("copy").addEventListener("click", () => navigator.clipboard.writeText($("command").textContent));
$("download").addEventListener("click", download);
narrow.addEventListener("change", foldControls);
foldControls();
showVision();
