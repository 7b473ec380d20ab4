// Builds elements. A deck may come from a stranger, so its text enters the page only through textContent.

export const $ = (id) => document.getElementById(id);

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

/** Like holding(), but leaves the parent alone if nothing moved, which keeps the focus and the scroll position. */
export function arrange(parent, children) {
  const present = [...parent.children];
  const same = present.length === children.length && children.every((child, i) => child === present[i]);
  if (!same) holding(parent, children);
}

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const definitions = (pairs) => pairs.flatMap(([name, text]) => [element("dt", "", name), element("dd", "", text)]);

export function heading(tag, text, aside) {
  const made = element(tag, "", `${text} `);
  made.append(element("small", "", aside));
  return made;
}
