// The Playtest view: odds, the ladder of stars, simulations and tuning.

import { chart, percent } from "./charts.js";
import { cardChoices, isCost, isNumber, testFor, valuesByField } from "./choices.js";
import { button, counted, element, holding, input, offer, part, select, typed } from "./dom.js";
import { editDeck } from "./edits.js";
import { make, pressable } from "./forms.js";
import { showDiagnostics, someOf } from "./lists.js";
import { cardLink } from "./place.js";
import { Refusal, latestOnly, post, reasonFor } from "./server.js";
import { deck, edition } from "./state.js";
import { showCardFindings, showTuning } from "./worth.js";

/**
 * @typedef {import("./worth.js").Estimate} Estimate
 * @typedef {{test: string, cards: number, exactly: number[], at_least: number[]}} TestOdds
 * @typedef {{star: number, name: string, verdict: string, figures: string, reason: string, cards: string[]}} StarCheck
 * @typedef {object} Simulation
 * @property {number} games
 * @property {number} players
 * @property {string} bot
 * @property {{name: string, help: string, isShare: boolean, rows: Estimate[]}[]} figures
 * @property {import("./worth.js").CardFindings | null} cards
 * @typedef {Record<string, string[]>} Entries What a form holds.
 */

/** @param {Entries} entries */
function oddsQuestion({ draw, where, among: [from] }) {
  const isPattern = /^[^\s"']*[*/][^\s"']*$/.test(from) && testFor(from) === from;
  return { draw, where: where.filter(Boolean).map(testFor), ...from.trim() && (isPattern ? { only: from } : { among: testFor(from) }) };
}

/**
 * @param {{pile: number, each: TestOdds[], all: number}} odds
 * @param {Entries} entries
 */
function showOdds({ pile, each, all }, { where }) {
  const charts = each.map(({ cards: count, exactly, at_least: atLeast }, place) => {
    const rows = exactly.slice(0, count + 1).map((value, drawn) => ({ label: `exactly ${drawn}`, value, aside: drawn ? `at least: ${percent(atLeast[drawn])}` : "" }));
    return chart(where.filter(Boolean)[place], `${count} of ${counted(pile, "card")}`, rows, true);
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
function showSimulation({ games, players, bot, figures, cards }) {
  const summary = `${counted(games, "game")} of ${counted(players, `${bot} player`)}. Each dark line is a 95% interval.`;
  const charts = figures.map(({ name, help, rows, isShare }) => chart(name, help, rows, isShare));
  return [element("p", "", summary), holding(element("div", "charts"), charts), ...cards ? showCardFindings(cards) : []];
}

/**
 * Reads lines of JSON up to the result.
 * @param {Response} response
 * @param {HTMLProgressElement} bar
 * @param {HTMLElement} task
 */
async function resultOf(response, bar, task) {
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
      task.textContent = line.task;
    }
  }
  throw new Error("the answer was cut short");
}

/**
 * @param {string} name Of the form, and of what it asks the server for.
 * @param {(result: any, entries: Entries) => Node[]} show
 */
function runOnSubmit(name, show) {
  const form = typed(`${name}-form`, HTMLFormElement);
  const result = part(`${name}-result`);
  const bar = make("progress");
  const task = make("small", { className: "task" });
  const nextSignal = latestOnly();
  /** @param {Node[]} nodes */
  const finish = (nodes) => {
    form.classList.remove("running");
    holding(result, nodes);
    showPlaytest();
  };
  const stop = () => {
    nextSignal();
    finish([element("p", "", "Stopped.")]);
  };
  form.append(bar, pressable("Stop", stop, { className: "stop" }), task);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const signal = nextSignal();
    const data = new FormData(form);
    const fields = Object.fromEntries([...data.keys()].map((key) => [key, data.getAll(key).map(String)]));
    form.classList.add("running");
    bar.removeAttribute("value");
    task.textContent = "";
    result.dataset.version = edition.version;
    try {
      const response = await post(`/${name}`, name === "odds" ? oddsQuestion(fields) : fields, signal);
      finish(show(name === "odds" ? await response.json() : await resultOf(response, bar, task), fields));
    } catch (failure) {
      if (!signal.aborted) finish([showDiagnostics(element("pre", "failure"), reasonFor(failure))]);
    }
  });
}

/** @param {string} id */
function offerBots(id) {
  const bots = deck?.bots ?? [];
  const matches = bots.slice(1).flatMap((bot, place) => bots.slice(Math.min(place, 1), place + 1).map((other) => [bot, other]));
  const choices = [...bots.map((bot) => [bot]), ...matches];
  offer(select(id), [["", "The deck's"], ...choices.map((names) => /** @type {[string, string]} */ ([names.join(), names.join(" against ")]))], select(id).value);
}

function suggestRange() {
  const numbers = [...valuesByField().get(select("tune-field").value) ?? []].map(Number).sort((a, b) => a - b);
  input("tune-least").value = String(Math.floor(numbers[0] ?? 0));
  input("tune-most").value = String(Math.ceil(numbers.at(-1) ?? 0));
}

function showTunables() {
  const tunables = deck?.tunables ?? [];
  const fields = [...valuesByField()].filter(([, values]) => [...values].every(isNumber)).map(([field]) => field);
  const chosen = select("tune-field").value;
  // Only a script measures worth, and only a script has this bot.
  part("tuning").hidden = !deck?.bots.includes("smart");
  part("tune-form").hidden = !tunables.length;
  part("allow-form").hidden = tunables.length > 0 || !fields.length;
  part("tunables").textContent = tunables.length ? `It may change ${tunables.join(", ")}.` : "First say what may change, which the deck keeps under “tune”.";
  offer(select("tune-field"), fields.map((field) => [field, field]), fields.includes(chosen) ? chosen : fields.find(isCost) ?? fields.at(-1) ?? "");
  if (!fields.includes(chosen)) suggestRange();
}

/** The deck whose cards and bots the forms offer. */
let offered = deck;

export function showPlaytest() {
  part("rate-form").hidden = !deck?.hasStars;
  part("no-stars").hidden = Boolean(deck?.hasStars);
  part("simulate-form").hidden = !deck?.bots.length;
  part("no-game").hidden = Boolean(deck?.bots.length);
  if (offered !== deck) {
    offered = deck;
    const choices = cardChoices().filter(({ isOffered }) => isOffered).map(({ words }) => words);
    holding(part("card-choices"), choices.map((words) => new Option(words)));
    input("where").placeholder = `${choices[0] ?? "a card's name"}, or a test in Lua`;
    ["bots", "tune-bots"].forEach(offerBots);
    showTunables();
  }
  for (const result of ["odds", "rate", "simulate", "tune"].map((each) => part(`${each}-result`))) {
    result.classList.toggle("outdated", result.hasChildNodes() && result.dataset.version !== edition.version);
  }
}

runOnSubmit("odds", showOdds);
runOnSubmit("rate", showRating);
runOnSubmit("simulate", showSimulation);
runOnSubmit("tune", showTuning);
select("tune-field").addEventListener("change", suggestRange);
part("allow-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const field = select("tune-field").value;
  const value = [{ cards: "*", field, values: `${input("tune-least").value}..${input("tune-most").value}` }];
  editDeck("deck", { changes: JSON.stringify([{ path: ["tune"], value }]), name: `Let tuning change ${field}` });
});
button("another-test").addEventListener("click", () => {
  const box = part("tests").appendChild(make("input", { name: "where", ariaLabel: "Another test" }));
  box.setAttribute("list", "card-choices");
  box.focus();
});
