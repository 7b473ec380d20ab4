// The Print view: the real sheets, and all that can be downloaded.

import { button, counted, element, holding, input, part, select } from "./dom.js";
import { Grid, showGrids } from "./grid.js";
import { showDiagnostics } from "./lists.js";
import { faceAddress, wantPicture } from "./pictures.js";
import { restoreScroll } from "./place.js";
import { showFailure } from "./problems.js";
import { latestOnly, post, reasonFor } from "./server.js";
import { deck, edition, isListed, selectedIds } from "./state.js";

/** @typedef {{name: string, width: number, height: number, sheet: number, isBack: boolean}} Page */

/** @type {Record<string, string>} What follows the deck's name in that of the file. */
const ENDINGS = { cards: "", changed: "-changed", selection: "-selection", rules: "-rules", box: "-box" };
/** @type {Record<string, string>} */
const EXPORT_ENDINGS = { vtt: "vtt", drivethrucards: "pdf" };
const nextSignal = latestOnly();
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

/** @returns {import("./server.js").Fields} */
function wanted() {
  const what = select("what").value;
  return { what, card: what === "selection" ? selectedIds() : [], sleeved: what === "box" && input("sleeved").checked ? ["1"] : [] };
}

function placeSheets() {
  showGrids(part("sheets"), [grid]);
}

function showChoices() {
  const counts = { cards: deck?.cards.length, changed: deck?.changes?.print.length, selection: selectedIds().length, rules: deck?.rules.length, box: 1 };
  for (const option of select("what").options) {
    const count = counts[/** @type {keyof counts} */ (option.value)] ?? 0;
    option.text = option.text.replace(/ \(.*/, "") + (["rules", "box"].includes(option.value) ? "" : ` (${count.toLocaleString("en")})`);
    option.disabled = count === 0 && !option.selected;
  }
  const { value: what } = select("what");
  part("sleeved-row").hidden = what !== "box";
  part("url-row").hidden = select("target").value !== "tts";
  part("tts-folder").textContent = `out/${deck?.stem}-tts`;
  button("export").disabled = what === "rules" || what === "box";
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
  /** @type {{name: string, cards: number, pages: Page[]} | null} */
  let answer = { name: "", cards: 0, pages: [] };
  let reason = "";
  try {
    answer = await (await post("/sheets", { ...wanted(), known }, signal)).json();
  } catch (failure) {
    if (signal.aborted) return;
    reason = reasonFor(failure);
  }
  Object.assign(shown, { name: answer ? answer.name : known, isAsking: false });
  if (!answer) return;
  const { cards, pages } = answer;
  part("print").classList.remove("waiting");
  // The page lists the deck's own errors already.
  showDiagnostics(part("sheets-failure"), isListed(reason) ? "" : reason);
  button("print-pdf").disabled = Boolean(reason);
  const extent = counted(pages.at(-1)?.sheet ?? 0, select("what").value === "rules" ? "page" : "sheet");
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
 * @param {string} ending
 */
async function download(pressed, path, fields, ending) {
  if (pressed.classList.contains("waiting")) return;
  pressed.classList.add("waiting");
  showFailure("", "");
  try {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await (await post(path, fields)).blob());
    link.download = `${deck?.stem}${ending}`;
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
select("what").value = sessionStorage.getItem("what") ?? "cards";
select("what").addEventListener("change", () => {
  sessionStorage.setItem("what", select("what").value);
  showPrint();
});
input("sleeved").addEventListener("change", () => showPrint());
select("target").addEventListener("change", showChoices);
button("download").addEventListener("click", () => download(button("download"), "/pdf", {}, ".pdf"));
button("print-pdf").addEventListener("click", () => download(button("print-pdf"), "/pdf", wanted(), `${ENDINGS[select("what").value]}.pdf`));
button("export").addEventListener("click", () => {
  const to = select("target").value;
  const fields = { ...wanted(), to, "url-base": to === "tts" ? input("url-base").value : "" };
  download(button("export"), "/export", fields, `-${to}.${EXPORT_ENDINGS[to] ?? "zip"}`);
});
