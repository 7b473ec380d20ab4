// Where the user is: the view, the search and the open card. That is the part of the address after #.

import { make } from "./forms.js";

/** @typedef {Partial<Record<"view" | "q" | "set" | "group" | "show" | "table" | "card", string>>} Place */

/** @returns {Place} */
export const place = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
export const view = () => place().view ?? "cards";

/** @param {Place} changes An empty value takes that part out. */
function addressOf(changes) {
  const parts = Object.entries({ ...place(), ...changes }).filter(([, value]) => value);
  return `#${new URLSearchParams(parts).toString().replaceAll("%2F", "/")}`;
}

/**
 * @param {Place} changes
 * @param {"push" | "replace"} how Back returns from a push.
 */
export function go(changes, how) {
  if (how === "push") history.pushState({ pushed: true }, "", addressOf(changes));
  else history.replaceState(history.state, "", addressOf(changes));
  dispatchEvent(new Event("place"));
}

/**
 * @param {HTMLAnchorElement} link
 * @param {Place} changes
 */
export function linkTo(link, changes) {
  link.href = addressOf(changes);
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(changes, "push");
  };
  return link;
}

/**
 * @param {string} id
 * @param {string} text
 */
export function cardLink(id, text = id) {
  return linkTo(make("a", {}, text), { card: id });
}

/** The view whose scroll position is being kept. */
let scrolled = "";

/** Once a view has its content, puts it back where it was left. */
export function restoreScroll() {
  if (scrolled === view()) return;
  scrolled = view();
  scrollTo(0, Number(sessionStorage.getItem(`scroll ${scrolled}`)));
}

history.scrollRestoration = "manual";
addEventListener("scroll", () => scrolled === view() && sessionStorage.setItem(`scroll ${scrolled}`, String(scrollY)));
addEventListener("popstate", () => dispatchEvent(new Event("place")));
