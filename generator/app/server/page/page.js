// The page of one game: it follows the server, and shows what the address asks for.

import { showBalance } from "./balance.js";
import { showChanges } from "./changes.js";
import { showCloseup } from "./closeup.js";
import { showControls } from "./controls.js";
import { button, part, typed } from "./dom.js";
import "./dragging.js";
import { showDraws } from "./draws.js";
import { checkEditing, showEditing } from "./edits.js";
import { found, prepareSearch, search } from "./find.js";
import { keys, loadKeys } from "./keys.js";
import { retryPictures } from "./pictures.js";
import { linkTo, restoreScroll, view } from "./place.js";
import { showPlaytest } from "./playtest.js";
import { showCommand, showPrint } from "./print.js";
import { clearNoAnswer, showFailure, showProblems } from "./problems.js";
import { NoSecret, Refusal, applyOverrides, game, latestOnly, overrides, post } from "./server.js";
import { adopt, deck, edition, selection } from "./state.js";
import { showTable } from "./table.js";
import { showCards } from "./tiles.js";
import { showVersions } from "./versions.js";

const RETRY_MS = 1000;
const NOTICES = {
  "Live": "",
  "Reconnecting": "The server does not answer, so nothing new can be drawn. Start Deckle again, and open the address that it prints.",
  "Locked out": "The server has a new secret. Open the address that Deckle printed, and this page goes on by itself.",
};
const nextSignal = latestOnly();
/** The edition that the Balance view shows. Drawing it again would fold what the user has opened. */
let balanced = "";

/** @param {keyof NOTICES} state */
function showStatus(state) {
  if (part("status").dataset.state === state) return;
  part("status").textContent = part("status").dataset.state = state;
  document.body.classList.toggle("offline", state !== "Live");
  for (const notice of document.querySelectorAll(".offline-notice")) notice.textContent = NOTICES[state];
  // It may be another server that answers now.
  if (state !== "Live") return;
  clearNoAnswer();
  checkEditing();
}

function showPlace() {
  const links = [...document.querySelectorAll("nav a[data-view]")].filter((link) => link instanceof HTMLAnchorElement);
  const names = links.map((link) => link.getAttribute("data-view") ?? "");
  const shown = names.includes(view()) ? view() : "cards";
  for (const [index, name] of names.entries()) {
    linkTo(/** @type {HTMLAnchorElement} */ (links[index]), { view: name === "cards" ? "" : name, card: "" }).setAttribute("aria-current", String(name === shown));
    part(name).hidden = name !== shown;
  }
  if (!edition.version) return;
  search();
  showCommand();
  if (shown === "cards") showCards();
  if (shown === "table") showTable();
  if (shown === "draws") showDraws();
  linkTo(typed("design", HTMLAnchorElement), { card: (shown === "table" && part("table-card").dataset.id) || (found[0] ?? deck?.cards[0])?.id });
  if (shown === "playtest") showPlaytest();
  if (shown === "balance" && balanced !== edition.version) {
    balanced = edition.version;
    showBalance();
  }
  if (shown === "print") showPrint();
  else restoreScroll();
  showCloseup();
}

/** @param {import("./state.js").Edition} answer */
function show(answer) {
  // What was set for one deck means nothing to the next on this port.
  if (sessionStorage.getItem("deck") !== answer.identity) {
    const hadDeck = sessionStorage.getItem("deck") !== null;
    sessionStorage.clear();
    sessionStorage.setItem("deck", answer.identity);
    selection.clear();
    if (hadDeck) history.replaceState(null, "", "#");
    if (overrides.size) {
      overrides.clear();
      return applyOverrides();
    }
  }
  adopt(answer);
  part("name").textContent = deck?.name ?? "Deckle";
  document.title = deck ? `${deck.name} · Deckle` : "Deckle";
  button("download").disabled = edition.problems.some(({ error }) => error);
  showProblems();
  showChanges();
  showVersions();
  showControls();
  showEditing();
  checkEditing();
  showPlace();
  setTimeout(prepareSearch, 200);
}

/** Asks for the deck again and again; the server holds each answer back until a file changes or a second passes. */
async function follow() {
  const signal = nextSignal();
  // A hidden tab stops asking, so that any number of tabs can share the browser's few connections.
  for (let known = ""; !signal.aborted && !(document.hidden && edition.version);) {
    try {
      const response = await post("/deck", { known }, signal);
      if (!keys.fonts.length && response.status !== 204) await loadKeys();
      if (response.status !== 204) show(await response.json());
      known = edition.version;
      showStatus("Live");
      retryPictures();
      if (view() === "print" && response.status === 204 && !edition.problems.some(({ error }) => error)) showPrint(true);
    } catch (failure) {
      if (signal.aborted) return;
      const isLockedOut = failure instanceof NoSecret;
      if (failure instanceof Refusal && !isLockedOut) showFailure("The deck could not be loaded", failure.message);
      button("reset").disabled = overrides.size === 0;
      known = "";
      showStatus(isLockedOut ? "Locked out" : "Reconnecting");
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

if (game) typed("home", HTMLAnchorElement).href = "/";
document.addEventListener("visibilitychange", follow);
addEventListener("override", follow);
addEventListener("place", showPlace);
showPlace();
follow();
