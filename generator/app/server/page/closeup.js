// One card, large.

import { button, definitions, element, holding, input, part, typed } from "./dom.js";
import { found } from "./find.js";
import { choose, showLayers } from "./layers.js";
import { faceAddress, forgetPicture, refreshPictures, wantPicture } from "./pictures.js";
import { go, place } from "./place.js";
import { captionOf, cards, edition } from "./state.js";

const ZOOMS = [1, 1.5, 2, 3, 4, 6];
/** In pixels, around and between the faces. */
const ROOM = 24;
/** In millimetres, as the server draws it with guides. */
const BLEED = 3.175;
const dialog = typed("closeup", HTMLDialogElement);
const stage = part("stage");
let zoom = 0;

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
  if (!card && dialog.open) choose(null);
  if (!card) return dialog.close();
  if (!dialog.open) dialog.showModal();
  holding(part("closeup-name"), card.name ? [`${captionOf(card)} `, element("small", "", card.id)] : [card.id]);
  holding(part("closeup-notes"), [
    // The dialog covers the page's own report.
    ...edition.broken ? [element("p", "error", edition.problems.find(({ error }) => error)?.text.split("\n")[0])] : [],
    ...card.change ? [element("p", "", `To print: ${card.change}`)] : [],
    ...card.findings.map(({ problem, message }) => element("p", edition.problems[problem].error ? "error" : "problem", message)),
  ]);
  holding(part("closeup-fields"), definitions(card.fields));
  showFaces(card);
  showLayers(card);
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
addEventListener("resize", () => dialog.open && zoomTo(zoom));
dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  leave();
});
dialog.addEventListener("pointerdown", ({ target }) => target === dialog && leave());
addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof HTMLInputElement && event.target.type !== "checkbox";
  if (!dialog.open || event.defaultPrevented || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "ArrowLeft") stepCloseup(-1);
  if (event.key === "ArrowRight") stepCloseup(1);
  if (event.key === "+" || event.key === "=") zoomTo(zoom + 1);
  if (event.key === "-") zoomTo(zoom - 1);
});
