// A few real cards of a game, or of a look, side by side.

import { make } from "./forms.js";
import { faceAddress } from "./pictures.js";

/** @typedef {{name: string, count: number, cards: import("./state.js").Card[]}} Sample */

/**
 * Its fronts, and then a back.
 * @param {Sample | undefined} sample
 * @param {number} pixels How high they are shown.
 */
export function facesOf(sample, pixels) {
  const cards = sample?.cards ?? [];
  const faces = [...cards.map(({ front, cut }) => ({ name: front, cut })), ...cards.slice(0, 1).map(({ back, cut }) => ({ name: back, cut }))];
  return make("span", { className: "faces" }, ...faces.map(({ name, cut }) => name && make("img", { className: `face ${cut.shape}`, alt: "", src: faceAddress(name, pixels) })));
}
