// Moves and resizes the chosen part, with the pointer or the arrow keys.

import { holding, part, svgElement, typed } from "./dom.js";
import { mayEdit } from "./edits.js";
import { isInBox } from "./forms.js";
import { apply, boundsOf, cornersOf, dragged, holds, linesOf, pointOf, snapped } from "./geometry.js";
import { deleteChosen } from "./inspector.js";
import { SIDES, card, choiceOf, choose, chosen, editLayer, faces, layerOf, outlineOf, overlayOf, pointAt, pointerOn, setting } from "./layers.js";

/**
 * @typedef {import("./parts.js").Layer} Layer
 * @typedef {import("./parts.js").Face} Face
 * @typedef {import("./layers.js").Side} Side
 * @typedef {import("./geometry.js").Placed} Placed
 * @typedef {import("./geometry.js").Point} Point
 */

/** In pixels. */
const HANDLE = matchMedia("(pointer: coarse)").matches ? 22 : 10;
const SNAP_REACH = 6;
const LEAST_DRAG = 3;
const MIDDLE = { x: 0, y: 0 };
const GRIPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);
const BOX_KEYS = /** @type {const} */ (["x", "y", "width", "height"]);
let isDragging = false;

/** @param {Side} side */
const mmPerPixel = (side) => 1 / (overlayOf(side).getScreenCTM()?.a ?? 1);

/**
 * The sides of the box that a drag changes, with their new values. A stack places what is resized in it.
 * @type {(layer: Layer, grip: Point, drag: Point) => Record<string, string>}
 */
function changesBy(layer, grip, drag) {
  const after = dragged(layer, grip, drag);
  return Object.fromEntries(BOX_KEYS.map((key, index) => ({ key, value: Number(layer.properties[index].value), by: after.box[key] - layer.box[key] }))
    .filter(({ key, by }) => Math.abs(by) > 0.004 && !(key === layer.flow && (grip.x || grip.y))).map(({ key, value, by }) => [key, (value + by).toFixed(3)]));
}

/**
 * @param {Placed} [moved] Where it is being dragged to.
 * @param {SVGElement[]} guides
 */
function drawChosen(moved = undefined, guides = []) {
  const layer = layerOf(chosen);
  for (const side of SIDES) {
    const extent = layer && side === chosen?.side && faces[side]?.extentOf(chosen.index);
    const marks = extent ? [...guides, outlineOf(moved ?? extent, "chosen")] : [];
    const size = HANDLE * mmPerPixel(side);
    for (const grip of mayEdit && layer && extent === layer && !["outline", "sector", "track"].includes(layer.kind) ? GRIPS : []) {
      const { box, matrix } = moved ?? /** @type {Placed} */ (extent);
      const { x, y } = apply(matrix, pointOf(box, grip.x, grip.y));
      marks.push(svgElement("rect", { class: "handle", "data-grip": `${grip.x} ${grip.y}`, x: x - size / 2, y: y - size / 2, width: size, height: size }));
    }
    holding(overlayOf(side).children[1], marks);
    overlayOf(side).classList.toggle("holding", Boolean(extent && mayEdit));
  }
}

/**
 * The edges and middles of the card, its safe zone and bleed, and the parts that do not move with this one.
 * @type {(face: Face, index: number) => import("./geometry.js").Lines}
 */
function targetsOn(face, index) {
  const others = face.things.filter((other) => !face.isWithin(other, index)).map((other) => face.extentOf(other)).filter(({ matrix }) => Math.abs(matrix[0] * matrix[1]) < 1e-6);
  const boxes = [face.safe, face.bleed, { ...MIDDLE, width: card?.cut.width ?? 0, height: card?.cut.height ?? 0 }];
  const all = [...boxes.map((box) => [pointOf(box, -1, -1), pointOf(box, 1, 1)]), ...others.map(cornersOf)].map(linesOf);
  return { x: all.flatMap(({ x }) => x), y: all.flatMap(({ y }) => y) };
}

/**
 * In a stack: the farthest neighbour whose middle the pointer has passed, and a line where the part would go.
 * @type {(face: Face, index: number, pointer: Point) => {to: number, line: SVGElement} | undefined}
 */
function placeInStack({ layers, all }, index, pointer) {
  const { flow, outer, first } = layers[index];
  if (!flow || outer === null || !holds(layers[outer], pointer)) return undefined;
  /** @param {number} other */
  const spanOf = (other) => linesOf(cornersOf(layers[other]))[flow];
  const passed = all.filter((other) => layers[other].outer === outer && layers[other].flow && layers[other].first !== first
    && (other < index ? pointer[flow] < spanOf(other)[1] : pointer[flow] > spanOf(other)[1]));
  if (!passed.length) return undefined;
  const to = passed[0] < index ? passed[0] : passed[passed.length - 1];
  const across = flow === "x" ? "y" : "x";
  const [[from, , end], at] = [linesOf(cornersOf(layers[outer]))[across], spanOf(to)[to < index ? 0 : 2]];
  return { to, line: svgElement("line", { class: "gap", [`${flow}1`]: at, [`${flow}2`]: at, [`${across}1`]: from, [`${across}2`]: end }) };
}

/** @type {(side: Side, extent: Placed) => SVGElement} That piece of the card's picture, to follow the pointer. */
function ghostOf(side, extent) {
  const { x, y, width, height } = boundsOf(cornersOf(extent));
  const whole = overlayOf(side).viewBox.baseVal;
  const image = svgElement("image", { href: typed(`closeup-${side}`, HTMLImageElement).src, x: whole.x, y: whole.y, width: whole.width, height: whole.height });
  return holding(svgElement("svg", { class: "ghost", viewBox: `${x} ${y} ${width} ${height}`, width, height }), [image]);
}

/** @type {(side: Side, down: PointerEvent) => void} */
function startDrag(side, down) {
  const [overlay, seen, face, start] = [overlayOf(side), faces, faces[side], pointerOn(side, down)];
  if (!face) return;
  const [x, y] = (down.target instanceof Element && down.target.getAttribute("data-grip") || "0 0").split(" ").map(Number);
  const grip = { x, y };
  const picked = face.thingAt(start);
  const held = side === chosen?.side && (x || y || holds(face.extentOf(chosen.index), start)) ? chosen.index : undefined;
  // A drag within the chosen part moves that, unless a part that is none of its own lies there.
  const index = held !== undefined && (x || y || picked === undefined || face.isWithin(held, picked) || face.isWithin(picked, held)) ? held : picked;
  // Drawing the outline again would take it from under the pointer, and so end a double click.
  if (index === undefined || index !== held) choose(choiceOf(side, index));
  if (index === undefined) return;
  const [layer, extent, targets] = [face.layers[index], face.extentOf(index), targetsOn(face, index)];
  const own = linesOf(x || y ? [apply(layer.matrix, pointOf(layer.box, x, y))] : cornersOf(extent));
  const ghost = x || y ? undefined : ghostOf(side, extent);
  const drag = { ...MIDDLE };
  /** @type {ReturnType<typeof placeInStack>} */
  let order;
  const listening = new AbortController();
  const { signal } = listening;
  overlay.setPointerCapture(down.pointerId);
  overlay.addEventListener("pointermove", (event) => {
    if (!mayEdit || (!isDragging && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < LEAST_DRAG)) return;
    if (!isDragging) holding(overlay.children[0], ghost ? [ghost] : []);
    isDragging = true;
    const now = pointerOn(side, event);
    const guides = [];
    for (const axis of /** @type {const} */ (["x", "y"])) {
      const free = now[axis] - start[axis];
      const { drag: length, line } = event.altKey ? { drag: free, line: undefined } : snapped(free, own[axis], targets[axis], SNAP_REACH * mmPerPixel(side));
      drag[axis] = length;
      const other = axis === "x" ? "y" : "x";
      if (line !== undefined) guides.push(svgElement("line", { class: "guide", [`${axis}1`]: line, [`${axis}2`]: line, [`${other}1`]: face.bleed[other], [`${other}2`]: pointOf(face.bleed, 1, 1)[other] }));
    }
    order = x || y ? undefined : placeInStack(face, index, now);
    const moved = dragged(extent, grip, drag);
    for (const axis of /** @type {const} */ (["x", "y"])) ghost?.setAttribute(axis, String(boundsOf(cornersOf(moved))[axis]));
    drawChosen(moved, order ? [order.line] : guides);
  }, { signal });
  /** @param {boolean} keeps */
  const finish = (keeps) => {
    listening.abort();
    const [changes, wasDragged] = [changesBy(layer, grip, drag), isDragging];
    isDragging = false;
    const to = order?.to;
    if (keeps && to !== undefined) editLayer("order-layer", { side, index }, () => ({ to }), { seen });
    else if (keeps && Object.keys(changes).length) editLayer("layer", { side, index }, () => setting(changes), { seen });
    else if (wasDragged) drawChosen();
    // A click leaves the choice inside a part, so that the next double click goes deeper.
    else if (!x && !y && face.units[index] !== picked) choose(choiceOf(side, picked));
  };
  overlay.addEventListener("pointerup", () => finish(true), { signal });
  overlay.addEventListener("pointercancel", () => finish(false), { signal });
}

for (const side of SIDES) {
  overlayOf(side).addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    part("stage").focus({ preventScroll: true });
    startDrag(side, event);
  });
  overlayOf(side).addEventListener("dblclick", (event) => {
    if (side === chosen?.side) choose(choiceOf(side, faces[side]?.insideAt(chosen.index, pointerOn(side, event)) ?? chosen.index));
    pointAt(null);
  });
}
addEventListener("layers", () => isDragging || drawChosen());
addEventListener("zoom", () => drawChosen());
part("closeup").addEventListener("keydown", (event) => {
  if (!chosen) return;
  if (event.key === "Escape") {
    event.preventDefault();
    choose(null);
  }
  if (!mayEdit || event.altKey || event.ctrlKey || event.metaKey || isInBox(event)) return;
  if (event.key === "Delete") deleteChosen();
  const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  if (!way) return;
  event.preventDefault();
  const [x, y] = way.map((sign) => sign * (event.shiftKey ? 1 : 0.1));
  editLayer("layer", chosen, (now) => setting(changesBy(now, MIDDLE, { x, y })));
});
