// The page of `deckle serve`: it follows the server, and hands each answer to the views.

import { showBalance } from "./balance.js";
import { refreshCloseup } from "./closeup.js";
import { form, showCommand, showControls } from "./controls.js";
import { $ } from "./dom.js";
import { refreshPictures } from "./pictures.js";
import { showError, showProblems } from "./problems.js";
import { adopt, deck, edition } from "./state.js";
import { showCards, showChanges } from "./tiles.js";

const RETRY_MS = 1000;
let following = null;

function showStatus(state) {
  if ($("status").dataset.state !== state) $("status").textContent = $("status").dataset.state = state;
}

function showView(name) {
  for (const button of document.querySelectorAll("[data-view]")) {
    button.setAttribute("aria-pressed", button.dataset.view === name);
    $(button.dataset.view).hidden = button.dataset.view !== name;
  }
  scrollTo(0, 0);
}

function show(answer) {
  adopt(answer);
  showCommand();
  if (deck) {
    $("name").textContent = deck.name;
    document.title = `${deck.name} · Deckle`;
    showCards();
    showChanges();
    showControls();
    showBalance();
    refreshCloseup();
  }
  showProblems();
}

/** Asks for the deck again and again; the server holds each answer back until a file changes or a second passes. */
async function follow() {
  following?.abort();
  following = new AbortController();
  const { signal } = following;
  // A hidden tab stops asking, so that any number of tabs can share the browser's few connections.
  for (let known = ""; !signal.aborted && !(document.hidden && edition);) {
    try {
      const body = form();
      body.set("known", known);
      const response = await fetch("/deck", { method: "POST", body, signal });
      if (!response.ok) {
        showError("The deck could not be loaded", await response.text() || response.statusText);
        $("reset").disabled = false;
        throw new Error(response.statusText);
      }
      if (response.status !== 204) show(await response.json());
      known = edition.version;
      showStatus("Live");
      refreshPictures();
    } catch {
      if (signal.aborted) return;
      known = "";
      showStatus("Reconnecting");
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

for (const button of document.querySelectorAll("[data-view]")) {
  button.addEventListener("click", () => showView(button.dataset.view));
}
document.addEventListener("visibilitychange", follow);
addEventListener("override", follow);
follow();
