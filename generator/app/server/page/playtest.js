// The Playtest view: odds, the ladder of stars, and simulations.

import { chart, percent } from "./charts.js";
import { button, counted, element, holding, input, part, typed } from "./dom.js";
import { showDiagnostics, someOf } from "./lists.js";
import { cardLink } from "./place.js";
import { Refusal, latestOnly, post, reasonFor } from "./server.js";
import { captionOf, cards, deck, edition } from "./state.js";

/**
 * @typedef {{label: string, value: number | null, interval: [number, number] | null}} Estimate
 * @typedef {{test: string, cards: number, exactly: number[], at_least: number[]}} TestOdds
 * @typedef {{star: number, name: string, verdict: string, figures: string, reason: string, cards: string[]}} StarCheck
 * @typedef {object} Simulation
 * @property {number} games
 * @property {number} players
 * @property {string} bot
 * @property {{name: string, help: string, isShare: boolean, rows: Estimate[]}[]} figures
 * @property {Estimate[]} cards Win rates, by id.
 * @property {Record<string, string>} standouts
 */

/** @param {{pile: number, each: TestOdds[], all: number}} odds */
function showOdds({ pile, each, all }) {
  const charts = each.map(({ test, cards: count, exactly, at_least: atLeast }) => {
    const rows = exactly.slice(0, count + 1).map((value, drawn) => ({ label: `exactly ${drawn}`, value, aside: drawn ? `at least: ${percent(atLeast[drawn])}` : "" }));
    return chart(test, `${count} of ${counted(pile, "card")}`, rows, true);
  });
  return [...each.length > 1 ? [element("p", "", `At least one of each: ${percent(all)}`)] : [], holding(element("div", "charts"), charts)];
}

/** @param {{stars: number, most: number, games: number, checks: StarCheck[]}} rating */
function showRating({ stars, most, games, checks }) {
  const summary = holding(element("p"), [element("span", "stars", "★".repeat(stars) + "☆".repeat(most - stars)),
    ` ${stars} of ${counted(most, "star")}${games ? `, over ${counted(games, "game")}` : ""}`]);
  return [summary, holding(element("ol", "ladder"), checks.map(({ star, name, verdict, figures, reason, cards: ids }) =>
    holding(element("li", verdict.replace(" ", "-")), [element("span", "", `${star} ★`), element("b", "", verdict), holding(element("div"), [
      `${name} `, element("small", "", reason || figures), someOf(element("div", "links"), ids, 6, (id) => cardLink(id))])])))];
}

/** @param {Simulation} simulation */
function showSimulation({ games, players, bot, figures, cards: rates, standouts }) {
  const summary = `${counted(games, "game")} of ${counted(players, `${bot} player`)}. Each dark line is a 95% interval.`;
  const charts = figures.map(({ name, help, rows, isShare }) => chart(name, help, rows, isShare));
  const byCard = rates.sort((a, b) => Number(b.value) - Number(a.value)).map((rate) => {
    const card = cards.get(rate.label);
    return { ...rate, label: cardLink(rate.label, card?.name ? captionOf(card) : rate.label), aside: standouts[rate.label] };
  });
  return [element("p", "", summary), holding(element("div", "charts"), charts),
    ...byCard.length ? [chart("Win rate by card", "of the players who played it", byCard, true)] : []];
}

/**
 * Reads lines of JSON up to the result.
 * @param {Response} response
 * @param {HTMLProgressElement} bar
 */
async function resultOf(response, bar) {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  for (let rest = ""; reader;) {
    const { value, done } = await reader.read();
    if (done) break;
    const lines = (rest + decoder.decode(value, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines.map((text) => JSON.parse(text))) {
      if (line.error) throw new Refusal(line.error);
      if (line.result) return line.result;
      bar.value = line.done / line.total;
    }
  }
  throw new Error("the answer was cut short");
}

/**
 * @param {string} name Of the form, and of what it asks the server for.
 * @param {(result: any) => Node[]} show
 */
function runOnSubmit(name, show) {
  const form = typed(`${name}-form`, HTMLFormElement);
  const result = part(`${name}-result`);
  const bar = form.appendChild(document.createElement("progress"));
  const stop = form.appendChild(element("button", "stop", "Stop"));
  stop.type = "button";
  const nextSignal = latestOnly();
  /** @param {Node[]} nodes */
  const finish = (nodes) => {
    form.classList.remove("running");
    holding(result, nodes);
    showPlaytest();
  };
  stop.addEventListener("click", () => {
    nextSignal();
    finish([element("p", "", "Stopped.")]);
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const signal = nextSignal();
    const data = new FormData(form);
    const fields = Object.fromEntries([...data.keys()].map((key) => [key, data.getAll(key).map(String)]));
    form.classList.add("running");
    bar.removeAttribute("value");
    result.dataset.version = edition.version;
    try {
      const response = await post(`/${name}`, fields, signal);
      finish(show(name === "odds" ? await response.json() : await resultOf(response, bar)));
    } catch (failure) {
      if (!signal.aborted) finish([showDiagnostics(element("pre", "failure"), reasonFor(failure))]);
    }
  });
}

export function showPlaytest() {
  part("rate-form").hidden = !deck?.hasStars;
  part("no-stars").hidden = Boolean(deck?.hasStars);
  part("simulate-form").hidden = !deck?.hasGame;
  part("no-game").hidden = Boolean(deck?.hasGame);
  const [name, value] = deck?.cards[0]?.fields[0] ?? ["cost", "3"];
  input("where").placeholder = `${name} == ${/^(-?[\d.]+|true|false)$/.test(value) ? value : JSON.stringify(value)}`;
  for (const result of ["odds", "rate", "simulate"].map((each) => part(`${each}-result`))) {
    result.classList.toggle("outdated", result.hasChildNodes() && result.dataset.version !== edition.version);
  }
}

runOnSubmit("odds", showOdds);
runOnSubmit("rate", showRating);
runOnSubmit("simulate", showSimulation);
button("another-test").addEventListener("click", () => {
  const box = part("tests").appendChild(element("input"));
  box.name = "where";
  box.setAttribute("aria-label", "Another test");
  box.focus();
});
