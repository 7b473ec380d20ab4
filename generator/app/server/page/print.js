// The Print view: the real sheets, and all that can be downloaded.

import { button, counted, element, holding, input, part, select } from "./dom.js";
import { inWords, make } from "./forms.js";
import { Grid, showGrids } from "./grid.js";
import { showDiagnostics } from "./lists.js";
import { faceAddress, wantPicture } from "./pictures.js";
import { restoreScroll, view } from "./place.js";
import { showFailure } from "./problems.js";
import { applyOverrides, latestOnly, overrides, post, postForJson, reasonFor } from "./server.js";
import { deck, edition, isListed, selectedIds } from "./state.js";

/** @typedef {{name: string, width: number, height: number, sheet: number, isBack: boolean}} Page */

/** @type {Record<string, string>} What follows the deck's name in that of the file. */
const ENDINGS = { cards: "", changed: "-changed", selection: "-selection", box: "-box", sheet: "-changes" };
const DOCUMENTS = ["document", "box", "sheet"];
/** @type {Record<string, Record<string, string>>} The settings that each way of cutting needs. */
const CUTTERS = { hand: { "marks": "crop", "cut-file": "none" }, silhouette: { "marks": "silhouette", "cut-file": "dxf" }, other: { "marks": "crop", "cut-file": "svg" } };
/** @type {Record<string, string>} */
const EXPORT_ENDINGS = { vtt: "vtt", drivethrucards: "pdf" };
const nextSignal = latestOnly();
const nextCommandSignal = latestOnly();
/** What the sheets on show were asked for with, and the name of their listing; none if there are none. */
const shown = { request: "", name: "", isAsking: false };

/** @type {Grid<Page>} */
const grid = new Grid((page) => `${page.sheet} ${page.isBack}`, (page, known, width) => {
  const tile = known ?? holding(element("div", "tile sheet"), [holding(element("a"), [element("img", "face"), element("span", "caption")])]);
  const link = tile.firstChild;
  link.href = faceAddress(page.name, 2400 / Math.min(devicePixelRatio, 2));
  link.target = "_blank";
  link.firstChild.alt = "";
  link.lastChild.textContent = `Sheet ${page.sheet}${page.isBack ? ", back" : ""}`;
  wantPicture(link.firstChild, faceAddress(page.name, width * Math.max(1, page.height / page.width)));
  return tile;
});

/** A document's choice is `document NAME`. */
const chosen = () => select("what").value.split(" ");
const usesCricut = () => select("cutter").value === "cricut" && !DOCUMENTS.includes(chosen()[0]);

/** @returns {import("./server.js").Fields} */
function wanted() {
  const [what, ...document] = chosen();
  return { what, document, card: what === "selection" ? selectedIds() : [], sleeved: what === "box" && input("sleeved").checked ? ["1"] : [], to: usesCricut() ? ["cricut"] : [] };
}

function fileEnding() {
  const [what, name] = chosen();
  return (ENDINGS[what] ?? `-${name}`) + (what === "box" && input("sleeved").checked ? "-sleeved" : "");
}

/** The command that does what the page shows: in this view, the one for its sheets. */
export async function showCommand() {
  const signal = nextCommandSignal();
  const isPlain = view() !== "print" || (select("what").value === "cards" && !usesCricut());
  const command = isPlain ? edition.command : await post("/command", wanted(), signal).then((answer) => answer.text()).catch(() => "");
  if (signal.aborted || !command || command === part("command").textContent) return;
  // Lines break between flags, rather than after their dashes.
  holding(part("command"), command.split(/ (?=--)/).flatMap((each) => [" ", element("span", "", each)]).slice(1));
}

function placeSheets() {
  showGrids(part("sheets"), [grid]);
}

function offerDocuments() {
  const menu = select("what");
  const offered = [...menu.options].filter(({ value }) => value.startsWith("document "));
  const values = (deck?.documents ?? []).map(({ name }) => `document ${name}`);
  if (!deck || values.join() === offered.map(({ value }) => value).join()) return;
  for (const option of offered) option.remove();
  menu.querySelector("[value=box]")?.before(...values.map((value) => new Option(`The ${inWords(value.split(" ")[1]).toLowerCase()}`, value)));
  menu.value = sessionStorage.getItem("what") ?? "";
  menu.value ||= "cards";
}

function showCutter() {
  const settings = deck?.controls.settings ?? {};
  if (select("cutter").value !== "cricut") select("cutter").value = settings.marks === "silhouette" ? "silhouette" : (settings["cut-file"] ?? "none") === "none" ? "hand" : "other";
  part("cutter-row").hidden = DOCUMENTS.includes(chosen()[0]);
  part("print-settings").hidden = usesCricut();
}

function showChoices() {
  offerDocuments();
  showCutter();
  /** @type {Record<string, number | undefined>} */
  const counts = { cards: deck?.cards.length, changed: deck?.changes?.print.length, selection: selectedIds().length, document: 1, box: 1, sheet: deck?.changes ? 1 : 0 };
  for (const option of select("what").options) {
    const [kind] = option.value.split(" ");
    const count = counts[kind] ?? 0;
    option.text = option.text.replace(/ \(.*/, "") + (DOCUMENTS.includes(kind) ? "" : ` (${count.toLocaleString("en")})`);
    option.disabled = count === 0 && !option.selected;
  }
  const [what] = chosen();
  part("sleeved-row").hidden = what !== "box";
  part("url-row").hidden = select("target").value !== "tts";
  part("tts-folder").textContent = `out/${deck?.stem}-tts`;
  button("export").disabled = DOCUMENTS.includes(what);
  const changes = what === "changed" ? deck?.changes : null;
  const warnings = (changes?.documents ?? []).map((name) => `The ${name} must be printed again too.`);
  if (changes?.backs) warnings.unshift(`${changes.backs}: choose another layout.`);
  if (usesCricut()) warnings.push("In Design Space, give each picture the width that its name says, and choose Print Then Cut.");
  part("sheets-warning").textContent = warnings.join(" ");
  part("sheets-warning").hidden = warnings.length === 0;
}

/** @param {boolean} again Asks also if nothing is known to have changed: the sheets read files that the cards do not. */
export async function showPrint(again = false) {
  showChoices();
  placeSheets();
  const request = JSON.stringify([edition.version, wanted()]);
  const isSame = request === shown.request;
  if (isSame && (!again || shown.isAsking)) return shown.isAsking || restoreScroll();
  const signal = nextSignal();
  const known = isSame ? shown.name : "";
  Object.assign(shown, { request, isAsking: true });
  if (!isSame) part("print").classList.add("waiting");
  /** @type {{name: string, cards: number, cutFiles: number, pages: Page[]} | null} */
  let answer = { name: "", cards: 0, cutFiles: 0, pages: [] };
  let reason = "";
  try {
    answer = await postForJson("/sheets", { ...wanted(), known }, signal);
  } catch (failure) {
    if (signal.aborted) return;
    reason = reasonFor(failure);
  }
  Object.assign(shown, { name: answer ? answer.name : known, isAsking: false });
  if (!answer) return;
  const { cards, cutFiles, pages } = answer;
  Object.assign(button("cut-files"), { hidden: !cutFiles, value: cutFiles > 1 ? "zip" : "", textContent: `Download the cut file${cutFiles > 1 ? "s" : ""}` });
  part("print").classList.remove("waiting");
  // The page lists the deck's own errors already.
  showDiagnostics(part("sheets-failure"), isListed(reason) ? "" : reason);
  button("print-pdf").disabled = Boolean(reason);
  const extent = counted(new Set(pages.map(({ sheet }) => sheet)).size, ["document", "sheet"].includes(chosen()[0]) ? "page" : "sheet");
  part("sheets-summary").textContent = reason ? "There are no sheets to show" : !cards ? extent : select("what").value === "box" ? `A box for ${counted(cards, "card")}, on ${extent}` : `${counted(cards, "card")} on ${extent}`;
  grid.items = pages;
  grid.shape = { least: Math.min(300, 2.5 * (pages[0]?.width ?? 1)), ratio: pages.reduce((most, { width, height }) => Math.max(most, height / width), 0.1) };
  placeSheets();
  restoreScroll();
}

/**
 * @param {HTMLButtonElement} pressed
 * @param {string} path
 * @param {import("./server.js").Fields} fields
 * @param {string} name
 */
async function download(pressed, path, fields, name) {
  if (pressed.classList.contains("waiting")) return;
  pressed.classList.add("waiting");
  showFailure("", "");
  try {
    const link = make("a", { href: URL.createObjectURL(await (await post(path, fields)).blob()), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } catch (failure) {
    showFailure("The file could not be made", reasonFor(failure));
  }
  pressed.classList.remove("waiting");
}

part("sheets").append(grid.element);
addEventListener("scroll", placeSheets);
addEventListener("resize", placeSheets);
select("what").value = sessionStorage.getItem("what") ?? "";
select("what").value ||= "cards";
select("cutter").value = sessionStorage.getItem("cutter") ?? "hand";
select("cutter").addEventListener("change", () => {
  sessionStorage.setItem("cutter", select("cutter").value);
  const inForce = deck?.controls.settings ?? {};
  const changes = Object.entries(CUTTERS[select("cutter").value] ?? {})
    .filter(([key, value]) => value !== inForce[key] && (value !== "crop" || inForce.marks === "silhouette"));
  for (const [key, value] of changes) overrides.set(key, value);
  if (changes.length) return applyOverrides();
  showCommand();
  showPrint();
});
input("sleeved").checked = sessionStorage.getItem("sleeved") === "true";
for (const control of [select("what"), input("sleeved")]) {
  control.addEventListener("change", () => {
    sessionStorage.setItem("what", select("what").value);
    sessionStorage.setItem("sleeved", String(input("sleeved").checked));
    showCommand();
    showPrint();
  });
}
select("target").addEventListener("change", showChoices);
button("download").addEventListener("click", () => download(button("download"), "/pdf", {}, `${deck?.stem}.pdf`));
button("print-pdf").addEventListener("click", () => (
  download(button("print-pdf"), usesCricut() ? "/export" : "/pdf", wanted(), `${deck?.stem}${fileEnding()}${usesCricut() ? "-cricut.zip" : ".pdf"}`)));
button("cut-files").addEventListener("click", () => (
  download(button("cut-files"), "/cuts", wanted(), `${deck?.stem}${fileEnding()}-cut.${button("cut-files").value || deck?.controls.settings["cut-file"]}`)));
button("release").addEventListener("click", () => download(button("release"), "/release", {}, deck?.release ?? ""));
button("export").addEventListener("click", () => {
  const to = select("target").value;
  const fields = { ...wanted(), to, "url-base": to === "tts" ? input("url-base").value : "" };
  download(button("export"), "/export", fields, `${deck?.stem}-${to}.${EXPORT_ENDINGS[to] ?? "zip"}`);
});
