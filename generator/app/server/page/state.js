// What the server last said.

import { inWords } from "./forms.js";

/**
 * @typedef {{width: number, height: number, shape: string}} Cut
 * @typedef {{problem: number, message: string}} Finding One of the edition's problems, in this face's own words.
 * @typedef {{cut: Cut, front: string | null, findings: Finding[]}} DocumentPage
 * @typedef {object} Card
 * @property {string} id
 * @property {string} name
 * @property {string} set
 * @property {string} group
 * @property {Cut} cut
 * @property {string | null} front The name of its picture.
 * @property {string | null} back
 * @property {[string, string][]} fields
 * @property {Finding[]} findings
 * @property {string} [change] Why it is to be printed.
 * @property {boolean} [isPage]
 *
 * @typedef {object} Controls
 * @property {[string, string][]} params In YAML.
 * @property {[string, string][]} texts Those of them that are text, as it stands.
 * @property {string[]} sets
 * @property {string[]} selected
 * @property {string[]} languages
 * @property {Record<string, string>} settings By the name of their flag.
 *
 * @typedef {object} Changes
 * @property {string} since Such as "the lock".
 * @property {[id: string, reason: string][]} print
 * @property {[id: string, reason: string, description: string][]} remove
 * @property {string[]} documents
 * @property {string} backs A warning, if the layout would not print what has changed.
 * @property {string} failure
 *
 * @typedef {{number: number, version: string, date: string, note: string, cards: number}} Version
 *
 * @typedef {object} Deck
 * @property {string} name
 * @property {string} stem What its files are named after.
 * @property {string} release The name of that file.
 * @property {string} stamp Of the deck file.
 * @property {string[]} bots None, if it has no game.
 * @property {string[]} tunables In words.
 * @property {boolean} hasStars
 * @property {boolean} isOnline It has a sheet to pull.
 * @property {Controls} controls
 * @property {Card[]} cards
 * @property {string[]} icons
 * @property {{name: string, pages: DocumentPage[]}[]} documents
 * @property {Changes | null} changes
 * @property {{all: Version[], failure: string}} versions
 * @property {object} statistics
 *
 * @typedef {object} Edition
 * @property {string} version
 * @property {string} identity Of the deck that is served.
 * @property {string} command
 * @property {boolean} broken
 * @property {{error: boolean, text: string, words: string}[]} problems
 * @property {Deck | null} deck
 */

/** @type {Edition} The server's last answer. */
export let edition = { version: "", identity: "", command: "", broken: false, problems: [], deck: null };
/** @type {Deck | null} The last deck that could be laid out. */
export let deck = null;
/** @type {Map<string, Card>} Its cards and the pages of its documents, by id. */
export let cards = new Map();
/** @type {Set<string>} The ids of the cards that are ticked for printing. */
export const selection = new Set();

/** @param {Edition} answer */
export function adopt(answer) {
  // For a mistyped control the server has only the deck as it was started; this tab knows its own last cards.
  deck = (answer.broken && answer.identity === edition.identity && deck) || answer.deck;
  edition = answer;
  /** @type {Card[]} Card ids hold slashes, so none is like these. */
  const pages = (deck?.documents ?? []).flatMap(({ name, pages: all }) => all.map((page, index) => (
    { ...page, id: inWords(name) + (all.length > 1 ? `, page ${index + 1}` : ""), name: "", set: "", group: inWords(name), back: null, fields: [], isPage: true })));
  cards = new Map([...deck?.cards ?? [], ...pages].map((card) => [card.id, card]));
  // A broken deck's problems are not those of the last good cards.
  if (answer.broken) for (const card of cards.values()) card.findings = [];
  for (const [id, reason] of deck?.changes?.print ?? []) {
    const card = cards.get(id);
    if (card) card.change = reason;
  }
}

/** @param {Card} card */
export const hasError = (card) => card.findings.some(({ problem }) => edition.problems[problem].error);
/** @param {Card} card */
export const captionOf = (card) => card.name || card.id.slice(card.id.lastIndexOf("/") + 1);
export const selectedIds = () => [...selection].filter((id) => cards.has(id));
/** @param {string} failure Whether it is about one of the edition's errors. */
export const isListed = (failure) => edition.problems.some(({ error, text }) => error && failure.includes(text.trim()));
