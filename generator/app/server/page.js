// The page of `deckle serve`. A deck may come from a stranger, so its text enters only through textContent.

const $ = (id) => document.getElementById(id);

function element(tag, className = "", text = "") {
  const made = document.createElement(tag);
  made.className = className;
  made.textContent = text;
  return made;
}

function holding(parent, children) {
  const fragment = document.createDocumentFragment();
  for (const child of children) fragment.append(child);
  parent.replaceChildren(fragment);
  return parent;
}

/** Like holding(), but leaves the parent alone if nothing moved, which keeps the focus and the scroll position. */
function arrange(parent, children) {
  const present = [...parent.children];
  const same = present.length === children.length && children.every((child, i) => child === present[i]);
  if (!same) holding(parent, children);
}

const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const definitions = (pairs) => pairs.flatMap(([name, text]) => [element("dt", "", name), element("dd", "", text)]);

function heading(tag, text, aside) {
  const made = element(tag, "", `${text} `);
  made.append(element("small", "", aside));
  return made;
}

/** The server's last answer, and the last deck that could be laid out. */
let edition = null;
let deck = null;
/** The deck's cards and its rules page, by id, each with its `change` and `problems`. */
let cards = new Map();

// ---- Pictures ----

/** Fewer than the six connections that a browser allows, so that controls never wait for pictures. */
const MOST_LOADS = 4;
/** The address that each image should show. Only those in view are brought up to date. */
const wanted = new WeakMap();
const inView = new Set();
const loading = new Set();
/** Addresses that failed, which are left alone until the server next answers. */
const failed = new Set();

const viewport = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) inView.add(target);
    else inView.delete(target);
  }
  loadPictures();
}, { rootMargin: "120px" });

/** Sizes come in steps, so that the browser's cache serves other tabs and nearby zoom levels. */
function faceAddress(fingerprint, cssPixels, guides = false) {
  const pixels = Math.ceil(cssPixels * Math.min(devicePixelRatio, 2) / 100) * 100;
  return `/face/${fingerprint}?pixels=${pixels}${guides ? "&guides=1" : ""}`;
}

function loadPictures() {
  for (const image of inView) {
    const address = wanted.get(image);
    if (image.getAttribute("src") === address || loading.has(address) || failed.has(address)) continue;
    if (loading.size < MOST_LOADS) loadPicture(address);
  }
}

/** The old picture stays until the new one is ready, so nothing flickers. */
async function loadPicture(address) {
  loading.add(address);
  const ready = new Image();
  ready.src = address;
  try {
    await ready.decode();
    for (const image of inView) if (wanted.get(image) === address) image.src = address;
  } catch {
    failed.add(address);
  }
  loading.delete(address);
  loadPictures();
}

// ---- Cards ----

/** Card ids hold slashes, so none is this. */
const RULES = "Rules";
/** Tiles follow a card's real size, up to a width in millimetres that keeps a large one from filling the page. */
const WIDEST_TILE = 130;
const TILE_PIXELS_PER_MM = 3.2;
let tiles = new Map();
let groups = new Map();

function indexCards() {
  const changes = new Map(deck.changes?.print);
  const rules = deck.rules ? [{ ...deck.rules, id: RULES, set: "", group: RULES, fields: [] }] : [];
  const all = [...deck.cards, ...rules];
  cards = new Map(all.map((card) => [card.id, { ...card, change: changes.get(card.id), problems: [] }]));
  const byLabel = new Map([...cards.values()].map((card) => [card.label, card]));
  // A broken deck's problems are not those of the last good cards.
  for (const problem of edition.broken ? [] : edition.problems) {
    for (const label of problem.cards) byLabel.get(label)?.problems.push(problem.message);
  }
}

function tileSize({ width, height }) {
  const scale = Math.min(1, WIDEST_TILE / width);
  return { width: width * scale, height: height * scale };
}

function makeTile(id) {
  const tile = element("button");
  const image = element("img", "face");
  image.alt = "";
  tile.dataset.id = id;
  tile.title = id;
  tile.append(image, element("span", "caption", id.split("/")[2]), element("span", "marks"));
  tile.addEventListener("click", () => showCloseup(id));
  viewport.observe(image);
  return tile;
}

function updateTile(tile, card) {
  const { width, height } = tileSize(card.cut);
  tile.className = `tile ${card.cut.shape}`;
  wanted.set(tile.firstChild, faceAddress(card.front, Math.max(width, height) * TILE_PIXELS_PER_MM));
  const marks = [];
  if (card.problems.length) marks.push(element("span", "mark problem", "!"));
  if (card.change) marks.push(element("span", "mark change", "Print"));
  arrange(tile.lastChild, marks);
  return tile;
}

function updateGroup(group, members) {
  const [{ set, group: name, cut, id }] = members;
  const { width, height } = tileSize(cut);
  const setName = deck.controls.sets.length > 1 ? `${set} · ` : "";
  group.firstChild.replaceWith(heading("h2", name, id === RULES ? "" : setName + counted(members.length, "card")));
  group.style.setProperty("--width", width);
  group.style.setProperty("--height", height);
  arrange(group.lastChild, members.map((card) => tiles.get(card.id)));
  return group;
}

function showCards() {
  for (const [id, tile] of tiles) {
    if (cards.has(id)) continue;
    viewport.unobserve(tile.firstChild);
    inView.delete(tile.firstChild);
  }
  tiles = new Map([...cards].map(([id, card]) => [id, updateTile(tiles.get(id) ?? makeTile(id), card)]));
  const members = new Map();
  for (const card of cards.values()) {
    const key = `${card.set}/${card.group}`;
    if (!members.has(key)) members.set(key, []);
    members.get(key).push(card);
  }
  const makeGroup = () => holding(element("section", "group"), [element("h2"), element("div", "tiles")]);
  groups = new Map([...members].map(([key, own]) => [key, updateGroup(groups.get(key) ?? makeGroup(), own)]));
  arrange($("groups"), [...groups.values()]);
  $("card-count").textContent = deck.cards.length.toLocaleString("en");
}

function showChanges() {
  $("changes").hidden = !deck.changes;
  if (!deck.changes) return;
  const { print, remove } = deck.changes;
  $("change-summary").textContent = print.length + remove.length === 0
    ? "Nothing has changed since the lock"
    : `Since the lock: ${counted(print.length, "card")} to print, ${remove.length} to take out of the box`;
  holding($("change-list"), definitions([
    ...print.map(([id, reason]) => [`Print ${id}`, reason]),
    ...remove.map(([id, reason]) => [`Take out ${id}`, reason]),
  ]));
}

// ---- One card, large ----

const CLOSEUP_PIXELS = 1000;
let closeupId = null;

function showCloseup(id) {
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

function stepCloseup(step) {
  const ids = [...cards.keys()];
  showCloseup(ids.at((ids.indexOf(closeupId) + step) % ids.length));
}

$("guides").addEventListener("change", () => showCloseup(closeupId));
$("previous").addEventListener("click", () => stepCloseup(-1));
$("next").addEventListener("click", () => stepCloseup(1));
$("close").addEventListener("click", () => $("closeup").close());
$("closeup").addEventListener("click", ({ target }) => target === $("closeup") && target.close());
$("closeup").addEventListener("keydown", ({ key }) => {
  if (key === "ArrowLeft") stepCloseup(-1);
  if (key === "ArrowRight") stepCloseup(1);
});

// ---- Balance and problems ----

const MOST_BARS = 40;
const MOST_LINKS = 12;

function chart(field, { values, pickers }) {
  const made = element("div", "chart");
  made.append(heading("h3", field, pickers.map(({ margin }) => `margin ${margin}`).join(", ")));
  // Names and rules text would fill the page with bars of length 1.
  const isProse = !pickers.length && values.length > 12 && values.every(({ value }) => typeof value === "string");
  if (isProse || values.length > MOST_BARS) {
    made.append(element("small", "", counted(values.length, "different value")));
    return made;
  }
  const most = Math.max(1, ...values.map(({ count }) => count));
  made.append(holding(element("div", "bars"), values.flatMap(({ value, count }) => {
    const text = typeof value === "string" ? value : JSON.stringify(value);
    const label = element("span", "value", text || "(empty)");
    label.title = text;
    for (const { penalty } of pickers) {
      if (Object.hasOwn(penalty, text)) label.append(element("small", "", ` penalty ${penalty[text]}`));
    }
    const bar = element("span", "length");
    bar.style.width = `${100 * count / most}%`;
    return [label, bar, element("span", "count", count)];
  })));
  return made;
}

function showBalance() {
  holding($("balance"), Object.entries(deck.statistics.sets).map(([set, { cards: count, fields }]) => {
    const charts = Object.entries(fields).map(([field, counts]) => chart(field, counts));
    return holding(element("section", "group"),
      [heading("h2", set, counted(count, "card")), holding(element("div", "charts"), charts)]);
  }));
}

function diagnosticLines(text) {
  return text.split(/^/m).map((line) => element("span", /^ *\d* \|/.test(line) ? "source" : "", line));
}

function finding(problem) {
  const labels = new Set(problem.cards.slice(0, MOST_LINKS));
  const links = [...cards.values()].filter(({ label }) => labels.has(label)).map(({ id }) => {
    const link = element("button", "", id);
    link.addEventListener("click", () => showCloseup(id));
    return link;
  });
  return holding(element("div", "finding"),
    [holding(element("pre"), diagnosticLines(problem.text)), holding(element("div", "pair"), links)]);
}

function showError(title, text) {
  $("errors").hidden = !text;
  $("error-heading").textContent = title;
  holding($("error-text"), diagnosticLines(text));
}

function showProblems() {
  const errors = edition.problems.filter(({ error }) => error);
  const warnings = edition.problems.filter(({ error }) => !error);
  const consequence = edition.broken && deck ? "these are the last good cards" : "the deck cannot be printed";
  showError(`${counted(errors.length, "error")}: ${consequence}`, errors.map(({ text }) => text).join("\n"));
  document.body.classList.toggle("broken", edition.broken);
  $("download").disabled = errors.length > 0;
  $("warning-count").textContent = warnings.length || "";
  const nothing = edition.broken ? "Preflight needs a deck without errors." : "Preflight found nothing to warn about.";
  holding($("preflight"), warnings.length ? warnings.map(finding) : [element("p", "empty", nothing)]);
}

// ---- Controls ----

/**
 * What the user has set in this tab, under "seed", "sets", "ink" or "param NAME". It is kept out of the page's
 * address, so that a link on another site cannot set anything.
 */
const overrides = new Map(JSON.parse(sessionStorage.getItem("overrides")));
const narrow = matchMedia("(max-width: 760px)");
let paramRows = new Map();
let setRows = new Map();

function form() {
  return new URLSearchParams([...overrides].map(([key, value]) =>
    key.startsWith("param ") ? ["param", `${key.slice("param ".length)}=${value}`] : [key, value]));
}

function applyOverrides() {
  sessionStorage.setItem("overrides", JSON.stringify([...overrides]));
  follow();
}

/** An empty value gives the control back to the deck. */
function override(key, value) {
  if (value.trim()) overrides.set(key, value);
  else overrides.delete(key);
  applyOverrides();
}

function bind(input, key) {
  input.addEventListener("input", () => input.classList.add("typing"));
  input.addEventListener("blur", () => input.classList.remove("typing"));
  input.addEventListener("change", () => {
    input.classList.remove("typing");
    override(key, input.value);
  });
}

function fill(input, key, value) {
  if (!input.classList.contains("typing")) input.value = overrides.get(key) ?? value;
  input.classList.toggle("overridden", overrides.has(key));
}

function makeParamRow(name) {
  const input = element("input");
  input.name = name;
  input.autocomplete = "off";
  input.spellcheck = false;
  bind(input, `param ${name}`);
  input.addEventListener("keydown", (event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step || !/^-?\d+$/.test(input.value)) return;
    event.preventDefault();
    input.value = Number(input.value) + step;
    input.dispatchEvent(new Event("change"));
  });
  return holding(element("label", "control"), [element("span", "", name), input]);
}

function makeSetRow(name) {
  const box = element("input");
  box.type = "checkbox";
  box.value = name;
  box.addEventListener("change", () =>
    override("sets", [...$("sets").querySelectorAll(":checked")].map(({ value }) => value).join(",")));
  return holding(element("label", "check"), [box, element("span", "", name)]);
}

function showControls() {
  const { params, seed, sets, selected, ink } = deck.controls;
  paramRows = new Map(params.map(([name]) => [name, paramRows.get(name) ?? makeParamRow(name)]));
  for (const [name, value] of params) {
    paramRows.get(name).classList.toggle("wide", value.length > 8);
    fill(paramRows.get(name).lastChild, `param ${name}`, value);
  }
  arrange($("params"), [...paramRows.values()]);
  $("params-group").hidden = params.length === 0;

  setRows = new Map(sets.map((name) => [name, setRows.get(name) ?? makeSetRow(name)]));
  const chosen = overrides.get("sets")?.split(",") ?? selected;
  for (const [name, row] of setRows) row.firstChild.checked = chosen.includes(name);
  arrange($("sets"), [...setRows.values()]);
  $("sets-group").hidden = sets.length < 2;

  fill($("seed"), "seed", seed);
  fill($("ink"), "ink", ink);
}

async function download() {
  $("download").disabled = true;
  try {
    const response = await fetch("/pdf", { method: "POST", body: form() });
    if (!response.ok) throw new Error(await response.text());
    const link = element("a");
    link.href = URL.createObjectURL(await response.blob());
    link.download = deck.pdf;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    showProblems();
  } catch (error) {
    showProblems();
    showError("The PDF could not be made", error.message);
  }
}

function showView(name) {
  for (const button of document.querySelectorAll("[data-view]")) {
    button.setAttribute("aria-pressed", button.dataset.view === name);
    $(button.dataset.view).hidden = button.dataset.view !== name;
  }
  scrollTo(0, 0);
}

function showVision() {
  const vision = $("vision").value;
  document.body.style.setProperty("--vision", vision ? `url(#${vision})` : "none");
}

function foldControls() {
  $("controls").open = !narrow.matches;
}

bind($("seed"), "seed");
bind($("ink"), "ink");
$("next-seed").addEventListener("click", () => {
  $("seed").value = (parseInt($("seed").value, 10) || 0) + 1;
  override("seed", $("seed").value);
});
$("reset").addEventListener("click", () => {
  overrides.clear();
  applyOverrides();
});
$("vision").addEventListener("change", showVision);
$("copy").addEventListener("click", () => navigator.clipboard.writeText($("command").textContent));
$("download").addEventListener("click", download);
narrow.addEventListener("change", foldControls);
for (const button of document.querySelectorAll("[data-view]")) {
  button.addEventListener("click", () => showView(button.dataset.view));
}

// ---- Following the files ----

const RETRY_MS = 1000;
let following = null;

function showStatus(state) {
  if ($("status").dataset.state !== state) $("status").textContent = $("status").dataset.state = state;
}

function show(answer) {
  edition = answer;
  deck = answer.deck ?? deck;
  // Lines break between flags, rather than after their dashes.
  const parts = edition.command.split(/ (?=--)/);
  holding($("command"), parts.flatMap((part) => [" ", element("span", "", part)]).slice(1));
  $("reset").disabled = overrides.size === 0;
  if (deck) {
    $("name").textContent = deck.name;
    document.title = `${deck.name} · Deckle`;
    indexCards();
    showCards();
    showChanges();
    showControls();
    showBalance();
    if ($("closeup").open) showCloseup(closeupId);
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
      failed.clear();
      loadPictures();
    } catch {
      if (signal.aborted) return;
      known = "";
      showStatus("Reconnecting");
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

document.addEventListener("visibilitychange", follow);
foldControls();
showVision();
follow();
