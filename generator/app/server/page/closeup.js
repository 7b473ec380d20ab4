// One card, large.

import { $, definitions, element, holding } from "./dom.js";
import { faceAddress } from "./pictures.js";
import { cards, edition } from "./state.js";

const CLOSEUP_PIXELS = 1000;
let closeupId = null;

export function showCloseup(id) {
  const card = cards.get(id);
  if (!card) return $("closeup").close();
  closeupId = id;
  const guides = $("guides").checked;
  $("closeup-name").textContent = id;
  $("closeup-front").parentNode.className = `faces ${guides ? "" : card.cut.shape} ${card.back ? "" : "single"}`;
  $("closeup-front").src = faceAddress(card.front, CLOSEUP_PIXELS, guides);
  $("closeup-back").hidden = !card.back;
  if (card.back) $("closeup-back").src = faceAddress(card.back, CLOSEUP_PIXELS, guides);
  holding($("closeup-notes"), [
    // The dialog covers the page's own report.
    ...(edition.broken ? [element("p", "error", edition.problems.find(({ error }) => error).text.split("\n")[0])] : []),
    ...(card.change ? [element("p", "", `To print: ${card.change}`)] : []),
    ...card.problems.map((message) => element("p", "problem", message)),
  ]);
  holding($("closeup-fields"), definitions(card.fields));
  if (!$("closeup").open) $("closeup").showModal();
}

export function refreshCloseup() {
  if ($("closeup").open) showCloseup(closeupId);
}

function stepCloseup(step) {
  const ids = [...cards.keys()];
  showCloseup(ids.at((ids.indexOf(closeupId) + step) % ids.length));
}

$("guides").addEventListener("change", refreshCloseup);
$("previous").addEventListener("click", () => stepCloseup(-1));
$("next").addEventListener("click", () => stepCloseup(1));
$("close").addEventListener("click", () => $("closeup").close());
$("closeup").addEventListener("click", ({ target }) => target === $("closeup") && target.close());
$("closeup").addEventListener("keydown", ({ key }) => {
  if (key === "ArrowLeft") stepCloseup(-1);
  if (key === "ArrowRight") stepCloseup(1);
});
