// Forms, which are described anew after every change, and brought up to date in place.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {{name: string, type: string, help: string, choices: string[]}} Key One of a table of keys. */
/** @typedef {string | number | boolean} Plain */

const HANDLERS = /** @type {const} */ (["onclick", "onchange", "onfocus", "onpointerenter", "onpointerleave"]);
/** @type {EventTarget | null} The box whose value the user is still typing or choosing. */
let unfinished = null;
let beforeTyping = "";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  for (const child of children) if (child) made.append(child);
  return Object.assign(made, properties);
}

/** @param {unknown} node */
const isBox = (node) => node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement || node instanceof HTMLSelectElement;
/** @param {Event} event Whether its keys belong to a text that has not been entered yet. */
export const isUnfinished = ({ target }) => target === unfinished;
/** @param {Event} event */
export const hasTyping = (event) => isUnfinished(event) && boxOf(event).value !== beforeTyping;
/** @param {Event} event */
export const isInBox = ({ target }) => isBox(target) && !(target instanceof HTMLInputElement && target.type === "checkbox");

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} next
 */
function makeLike(old, next) {
  for (const { name } of [...old.attributes]) if (!next.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  for (const { name, value } of next.attributes) {
    // The page's security policy allows no style as an attribute.
    if (name === "style") old.style.cssText = value;
    else if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  Object.assign(old, Object.fromEntries(HANDLERS.map((name) => [name, next[name]])));
  const { value, checked, type } = /** @type {HTMLInputElement} */ (next);
  update(old, [...next.childNodes]);
  if (isBox(old) && old !== unfinished && type !== "file" && !old.matches("textarea:invalid")) Object.assign(old, { value, checked });
}

/**
 * Gives the parent these children. Elements that are there already stay, and with them the focus, a half-typed
 * value, and a click that has begun.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function update(parent, children) {
  const wanted = children.flatMap((child) => (child ? [typeof child === "string" ? new Text(child) : child] : []));
  /** @param {Node} node */
  const kindOf = (node) => [node.nodeName, ...["name", "type"].map((key) => node instanceof Element && node.getAttribute(key))].join();
  for (const [index, next] of wanted.entries()) {
    const old = parent.childNodes[index];
    if (!old) parent.append(next);
    else if (kindOf(old) !== kindOf(next)) old.replaceWith(next);
    else if (old instanceof HTMLElement && next instanceof HTMLElement) makeLike(old, next);
    else if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
  }
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** @type {(label: string, onclick: () => unknown, properties?: Partial<HTMLButtonElement>) => HTMLButtonElement} */
export const pressable = (label, onclick, properties = {}) => make("button", { type: "button", onclick, ...properties }, label);
/** @type {(text: Child, control: Child, className?: string) => HTMLElement} */
export const labelled = (text, control, className = "") => make("label", { className }, make("span", {}, text), control);
/** @param {Event} event */
const boxOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/** @type {(name: string, value: Plain | null, set: (text: string) => unknown, more?: Partial<HTMLInputElement>) => HTMLInputElement} */
export const box = (name, value, set, more = {}) => (
  make("input", { name, autocomplete: "off", ...more, value: String(value ?? ""), onchange: (event) => set(boxOf(event).value) }));

/** @type {(name: string, value: string, set: (text: string) => Promise<unknown>) => HTMLTextAreaElement} */
export const lines = (name, value, set) => make("textarea", {
  name,
  value,
  rows: Math.min(8, value.split("\n").reduce((rows, line) => rows + Math.ceil((line.length + 1) / 28), 0)),
  onchange(event) {
    const own = boxOf(event);
    // It is marked until it is saved, so words that are refused stay, to be mended.
    own.setCustomValidity("Not saved");
    set(own.value).then((answer) => answer && own.setCustomValidity(""));
  },
  onkeydown(event) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    // As in the table, it saves.
    event.preventDefault();
    if (!isUnfinished(event) && boxOf(event).validity.customError) boxOf(event).dispatchEvent(new Event("change"));
    boxOf(event).blur();
    boxOf(event).focus();
  },
});

/** @type {(label: string, name: string, checked: boolean, set: (checked: boolean) => unknown) => HTMLLabelElement} */
export const tick = (label, name, checked, set) => (
  make("label", { className: "check" }, make("input", { type: "checkbox", name, checked, onchange: (event) => set(boxOf(event).checked) }), label));

/** @type {(name: string, value: string, choices: string[][], set: (value: string) => unknown) => HTMLSelectElement} Each choice is a value and its label. */
export function menu(name, value, choices, set) {
  const all = choices.some(([other]) => other === value) ? choices : [[value], ...choices];
  return make("select", { name, value, onchange: (event) => set(boxOf(event).value) }, ...all.map(([own, label]) => new Option(label ?? own, own)));
}

/** @type {(label: string, name: string, take: (file: File) => unknown) => HTMLLabelElement} */
export function pictureButton(label, name, take) {
  /** @param {Event} event */
  const onchange = (event) => {
    for (const file of boxOf(event).files ?? []) take(file);
    boxOf(event).value = "";
  };
  return make("label", { className: "file" }, label, make("input", { type: "file", name, accept: ".png,.jpg,.jpeg,.webp,.svg", onchange }));
}

/** @param {string} name Such as vary_by. */
export const inWords = (name) => name.replace(/^./, (letter) => letter.toUpperCase()).replace(/[_-]/g, " ");
/** @type {(text: string) => Plain} What was typed, as the number or flag that it spells. */
export const plain = (text) => (text === "true" || text === "false" ? text === "true" : String(Number(text)) === text ? Number(text) : text);

/**
 * The control that a key's type asks for. An empty text stands for no value.
 * @param {Key} key
 * @param {string} value
 * @param {(text: string) => unknown} set
 * @param {Record<string, string>} words Better ones for its name and its choices.
 */
export function controlFor({ name, type, help, choices }, value, set, words = {}) {
  const label = words[name] ?? inWords(name);
  const control = type === "flag" ? tick(label, name, value === "true", (checked) => set(checked ? "true" : ""))
    : choices.length ? labelled(label, menu(name, value, choices.map((each) => [each, words[each] ?? inWords(each)]), set))
      : labelled(label, box(name, value, set, { type: type === "integer" && !value.startsWith("$") ? "number" : "text" }), "short");
  control.title = help;
  return control;
}

/**
 * Asks in a small window.
 * @param {string} title
 * @param {string} verb
 * @param {Child[]} controls
 * @returns {Promise<Record<string, string> | null>} Their values by name, unless the user backs out.
 */
export function ask(title, verb, controls) {
  const dialog = make("dialog", { className: "question", ariaLabel: title });
  const form = make("form", { method: "dialog" }, make("h2", {}, title), ...controls,
    make("div", { className: "pair" }, pressable("Cancel", () => dialog.close()), make("button", { className: "primary", value: "yes" }, verb)));
  document.body.appendChild(dialog).append(form);
  dialog.showModal();
  return new Promise((answer) => dialog.addEventListener("close", () => {
    answer(dialog.returnValue ? Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)])) : null);
    dialog.remove();
  }));
}

addEventListener("beforeinput", (event) => isUnfinished(event) || (beforeTyping = boxOf(event).value), true);
addEventListener("input", ({ target }) => unfinished = target, true);
for (const ending of ["change", "focusout"]) addEventListener(ending, () => unfinished = null, true);
