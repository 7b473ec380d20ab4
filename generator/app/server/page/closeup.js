// One card, large.

import { button, element, holding, input, part, typed } from "./dom.js";
import { edit, mayEdit } from "./edits.js";
import { found } from "./find.js";
import { isInBox, lines, make, update } from "./forms.js";
import { showLayers } from "./layers.js";
import { faceAddress, forgetPicture, refreshPictures, wantPicture } from "./pictures.js";
import { go, place } from "./place.js";
import { notesOn } from "./problems.js";
import { captionOf, cards, deck, edition } from "./state.js";

const ZOOMS = [1, 1.5, 2, 3, 4, 6];
/** In pixels, around and between the faces. */
const ROOM = 24;
/** In millimetres, as the server draws it with guides. */
const BLEED = 3.175;
const dialog = typed("closeup", HTMLDialogElement);
const stage = part("stage");
let zoom = 0;
/** Where the open card stands in the deck. */
let standing = { index: -1, count: 0 };

/** @param {import("./state.js").Card} card */
function showFaces(card) {
  const guides = input("guides").checked;
  const [width, height] = [card.cut.width, card.cut.height].map((side) => side + (guides ? 2 * BLEED : 0));
  // Where there is no room for both, the back is a scroll away.
  const across = card.back && innerWidth > 760 ? 2 : 1;
  const fit = Math.min((stage.offsetWidth - ROOM * (across + 1)) / across / width, (stage.offsetHeight - 2 * ROOM) / height);
  const scale = fit * ZOOMS[zoom];
  for (const side of /** @type {const} */ (["front", "back"])) {
    const name = card[side];
    const frame = part(`${side}-frame`);
    const image = part(`closeup-${side}`);
    frame.hidden = !name;
    frame.className = `frame ${guides ? "" : card.cut.shape}`;
    frame.style.width = `${Math.floor(width * scale)}px`;
    frame.style.aspectRatio = `${width} / ${height}`;
    if (image.dataset.card !== card.id) image.removeAttribute("src");
    image.dataset.card = card.id;
    if (name) wantPicture(image, faceAddress(name, Math.max(width, height) * scale, guides));
    else forgetPicture(image);
  }
  refreshPictures();
  button("zoom-fit").textContent = zoom ? `${ZOOMS[zoom]}×` : "Fit";
  button("zoom-out").disabled = zoom === 0;
  button("zoom-in").disabled = zoom === ZOOMS.length - 1;
}

/** Opens, follows or closes it, as the address says. */
export function showCloseup() {
  const card = cards.get(place().card ?? "");
  const all = deck?.cards ?? [];
  // A card's id follows its name, which may just have been changed here.
  if (!card && place().card === stage.dataset.id && dialog.open && all.length === standing.count) return go({ card: all[standing.index]?.id ?? "" }, "replace");
  standing = { index: all.findIndex(({ id }) => id === card?.id), count: all.length };
  // All else is out of reach while it is open.
  if (Boolean(card) !== dialog.open) {
    part(card ? "closeup-name" : "history-place").after(part("history"));
    (card ? dialog : document.body).append(part("outcome"));
  }
  showLayers(card ?? null);
  if (!card) delete stage.dataset.id;
  if (!card) return dialog.close();
  if (!dialog.open) dialog.showModal();
  if (stage.dataset.id !== card.id) update(part("closeup-fields"), []);
  stage.dataset.id = card.id;
  holding(part("closeup-name"), card.name ? [`${captionOf(card)} `, element("small", "", card.id)] : [card.id]);
  // The dialog covers the page's own report.
  holding(part("closeup-notes"), [...edition.broken ? [element("p", "note error", edition.problems.find(({ error }) => error)?.text.split("\n")[0])] : [], ...notesOn(card)]);
  update(part("closeup-fields"), card.fields.flatMap(([field, text]) => {
    const cell = mayEdit && Object.assign(lines(field, text, (value) => edit(() => ({ action: "field", card: card.id, field, value }))), { ariaLabel: field });
    return [make("dt", {}, field), make("dd", {}, cell || text)];
  }));
  showFaces(card);
}

/**
 * @param {number} level
 * @param {{x: number, y: number}} [still] The point of the window that stays where it is; by default the stage's middle.
 */
function zoomTo(level, still = undefined) {
  const card = cards.get(place().card ?? "");
  if (!card) return;
  const box = stage.getBoundingClientRect();
  const { x, y } = still ?? { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const before = part("front-frame").getBoundingClientRect();
  zoom = Math.max(0, Math.min(level, ZOOMS.length - 1));
  showFaces(card);
  const after = part("front-frame").getBoundingClientRect();
  // From the whole view, it is the front that the buttons go into.
  const [across, down] = !still && level === 1 && after.width > before.width ? [0.5, 0.5] : [(x - before.x) / before.width, (y - before.y) / before.height];
  stage.scrollBy(after.x + across * after.width - x, after.y + down * after.height - y);
  dispatchEvent(new Event("zoom"));
}

/** @param {number} step */
function stepCloseup(step) {
  const among = found.some(({ id }) => id === place().card) ? found : [...cards.values()];
  const index = among.findIndex(({ id }) => id === place().card);
  go({ card: among.at((index + step) % among.length)?.id }, "replace");
}

function leave() {
  if (history.state?.pushed) history.back();
  else go({ card: "" }, "replace");
}

input("guides").addEventListener("change", showCloseup);
button("previous").addEventListener("click", () => stepCloseup(-1));
button("next").addEventListener("click", () => stepCloseup(1));
button("close").addEventListener("click", leave);
button("zoom-in").addEventListener("click", () => zoomTo(zoom + 1));
button("zoom-out").addEventListener("click", () => zoomTo(zoom - 1));
button("zoom-fit").addEventListener("click", () => zoomTo(0));
let wheeled = 0;
stage.addEventListener("wheel", (event) => {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  // A pinch comes as many small turns.
  wheeled += event.deltaY;
  if (Math.abs(wheeled) < 30) return;
  zoomTo(zoom - Math.sign(wheeled), { x: event.clientX, y: event.clientY });
  wheeled = 0;
}, { passive: false });
new ResizeObserver(() => dialog.open && zoomTo(zoom)).observe(stage, { box: "border-box" });
dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  leave();
});
dialog.addEventListener("pointerdown", ({ target }) => target === dialog && leave());
addEventListener("keydown", (event) => {
  if (!dialog.open || event.defaultPrevented || isInBox(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "ArrowLeft") stepCloseup(-1);
  if (event.key === "ArrowRight") stepCloseup(1);
  if (event.key === "+" || event.key === "=") zoomTo(zoom + 1);
  if (event.key === "-") zoomTo(zoom - 1);
});
