// What the server last said.

/** Card ids hold slashes, so none is this. */
export const RULES = "Rules";

/** The server's last answer, and the last deck that could be laid out. */
export let edition = null;
export let deck = null;
/** The deck's cards and the pages of its rules, by id, each with its `change` and `problems`. */
export let cards = new Map();

function indexCards() {
  const changes = new Map(deck.changes?.print);
  const pageId = (index) => (deck.rules.length > 1 ? `${RULES}, page ${index + 1}` : RULES);
  const rules = deck.rules.map((page, index) => ({ ...page, id: pageId(index), set: "", group: RULES, fields: [] }));
  const all = [...deck.cards, ...rules];
  cards = new Map(all.map((card) => [card.id, { ...card, change: changes.get(card.id), problems: [] }]));
  const byLabel = new Map([...cards.values()].map((card) => [card.label, card]));
  // A broken deck's problems are not those of the last good cards.
  for (const problem of edition.broken ? [] : edition.problems) {
    for (const label of problem.cards) byLabel.get(label)?.problems.push(problem.message);
  }
}

export function adopt(answer) {
  edition = answer;
  deck = answer.deck ?? deck;
  if (deck) indexCards();
}
