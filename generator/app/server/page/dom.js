// Builds elements. A deck may come from a stranger, so its text enters the page only through textContent.

export function element(tag, className = "", text = "") {
  const made = document.createElement(tag);
  made.className = className;
  made.textContent = text;
  return made;
}

export function holding(parent, children) {
  const fragment = document.createDocumentFragment();
  for (const child of children) fragment.append(child);
  parent.replaceChildren(fragment);
  return parent;
}

/** Like holding(), but leaves alone the children that stay, which keeps the focus and the scroll position. */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function heading(tag, text, aside) {
  const made = element(tag, "", `${text} `);
  made.append(element("small", "", aside));
  return made;
}

/**
 * The element with this id, which must be of this type.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function typed(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new TypeError(`#${id} is no ${type.name}`);
}

/** @param {string} id */
export const part = (id) => typed(id, HTMLElement);
/** @param {string} id */
export const input = (id) => typed(id, HTMLInputElement);
/** @param {string} id */
export const select = (id) => typed(id, HTMLSelectElement);
/** @param {string} id */
export const button = (id) => typed(id, HTMLButtonElement);

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function svgElement(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/**
 * Gives a menu these choices, and keeps the one that is made.
 * @param {HTMLSelectElement} menu
 * @param {[value: string, label: string][]} choices
 * @param {string} chosen
 */
export function offer(menu, choices, chosen) {
  const all = choices.some(([value]) => value === chosen) ? choices : [...choices, [chosen, chosen]];
  if (JSON.stringify(all) !== JSON.stringify([...menu.options].map(({ value, text }) => [value, text]))) {
    menu.replaceChildren(...all.map(([value, label]) => new Option(label, value)));
  }
  menu.value = chosen;
}
