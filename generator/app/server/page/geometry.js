// Where a layer lies on its face, and where a drag takes it. Lengths are millimetres.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {{box: Box, matrix: number[], parentMatrix: number[]}} Placed The matrices take the box to the face, with
 *   the layer's own turn and without.
 * @typedef {{x: number[], y: number[]}} Lines
 */

/** What a drag is rounded to where nothing else is near. */
const GRID = 0.5;

/** @type {(matrix: number[], point: Point) => Point} */
export const apply = (matrix, point) => new DOMMatrix(matrix).transformPoint(point);
/** @type {(matrix: number[], point: Point) => Point} */
const unapply = (matrix, point) => new DOMMatrix(matrix).inverse().transformPoint(point);
/** @type {(box: Box, across: number, down: number) => Point} From -1 to 1, each way from its middle. */
export const pointOf = (box, across, down) => ({ x: box.x + box.width * (across + 1) / 2, y: box.y + box.height * (down + 1) / 2 });

/** @type {(layer: Placed) => Point[]} */
export const cornersOf = ({ box, matrix }) => [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([across, down]) => apply(matrix, pointOf(box, across, down)));

/** @type {(layer: Placed, point: Point) => boolean} */
export function holds({ box, matrix }, point) {
  const { x, y } = unapply(matrix, point);
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

/** @type {(layer: Placed) => number} */
export const areaOf = ({ box, matrix }) => box.width * box.height * Math.abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]);

/** @type {(corners: Point[]) => Lines} The two edges and the middle, each way. */
export function linesOf(corners) {
  /** @param {number[]} all */
  const span = (all) => [Math.min(...all), (Math.min(...all) + Math.max(...all)) / 2, Math.max(...all)];
  return { x: span(corners.map(({ x }) => x)), y: span(corners.map(({ y }) => y)) };
}

/** @type {(corners: Point[]) => Box} */
export function boundsOf(corners) {
  const { x: [left, , right], y: [top, , bottom] } = linesOf(corners);
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/**
 * A drag along one direction, changed so that the nearest of `own` lands on a target within `reach`.
 * @param {number} drag
 * @param {number[]} own
 * @param {number[]} targets
 * @param {number} reach
 * @returns {{drag: number, line?: number}}
 */
export function snapped(drag, own, targets, reach) {
  /** @type {{drag: number, line?: number}} */
  let best = { drag: Math.round(drag / GRID) * GRID };
  let least = reach;
  for (const from of own) {
    for (const line of targets) {
      const miss = Math.abs(line - from - drag);
      if (miss >= least) continue;
      least = miss;
      best = { drag: line - from, line };
    }
  }
  return best;
}

/**
 * The layer after a drag on the face. `grip` is the handle, as for pointOf(); the middle moves it whole.
 * @param {Placed} layer
 * @param {Point} grip
 * @param {Point} drag
 * @returns {Placed}
 */
export function dragged({ box, matrix, parentMatrix }, grip, drag) {
  const moves = !grip.x && !grip.y;
  const held = pointOf(box, grip.x, grip.y);
  const start = apply(matrix, held);
  const end = unapply(matrix, { x: start.x + drag.x, y: start.y + drag.y });
  const width = Math.max(box.width + grip.x * (end.x - held.x), Math.min(GRID, box.width));
  const height = Math.max(box.height + grip.y * (end.y - held.y), Math.min(GRID, box.height));
  // A layer turns about its middle, so that must go where the far side stays put.
  const { x, y } = pointOf(box, 0, 0);
  const shown = apply(matrix, moves ? end : { x: x + grip.x * (width - box.width) / 2, y: y + grip.y * (height - box.height) / 2 });
  const middle = unapply(parentMatrix, shown);
  const off = apply(matrix, middle);
  return {
    box: { x: middle.x - width / 2, y: middle.y - height / 2, width, height },
    matrix: [...matrix.slice(0, 4), matrix[4] + shown.x - off.x, matrix[5] + shown.y - off.y],
    parentMatrix,
  };
}
