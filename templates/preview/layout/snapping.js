// The lines that an element's edges and centre snap to, and the steps in which it moves otherwise.

import { ancestryOf, boundsOf, MM } from "./boxes.js";
import { model } from "./model.js";

export const STEP = 0.5;
const SAME = 0.03;

const marksOf = (box, axis) => [0, 0.5, 1].map((share) => box[axis] + share * box[2 + axis]);

// The cut, the safe zone and the centre.
export function cardLines(axis) {
  const [length, safe] = [[model.piece.width, model.piece.height][axis] / MM, (model.piece.safe ?? 0) / MM];
  return [length / 2, safe, length - safe, 0, length];
}

export function allLines(element, axis) {
  const stays = (each) => each.top !== null && each.angle % 90 === 0 && !ancestryOf(each).some((one) => one.key === element.key);
  return [...cardLines(axis), ...model.data.elements.filter(stays).flatMap((each) => marksOf(boundsOf(each.box, each.angle), axis))];
}

// What can meet a line: in a move, both edges and the centre; in a resize, the edge that is held.
export function edgesOf(box, angle, axis, way = null) {
  if (way === null) return marksOf(boundsOf(box, angle), axis);
  return way && angle === 0 ? [marksOf(box, axis)[way + 1]] : [];
}

const gapsTo = (lines, edges) => lines.flatMap((line) => edges.map((edge) => line - edge));

// How far a drag of `by` takes the edges: to a line within `reach`, the card's before any other, or in whole steps.
export function snapped(by, edges, lines, reach, axis) {
  const stepped = Math.round(by / STEP) * STEP;
  const nearest = (among) =>
    gapsTo(among, edges).filter((gap) => Math.abs(gap - by) <= reach).sort((a, b) => Math.abs(a - by) - Math.abs(b - by))[0];
  return stepped && (nearest(cardLines(axis)) ?? nearest(lines) ?? stepped);
}

// How far it is to the next line that way, or `most`.
export const toNextLine = (way, edges, lines, most) =>
  way * Math.min(most, ...gapsTo(lines, edges).map((gap) => gap * way).filter((gap) => gap > SAME));

export const linesMet = (edges, lines) => edges.filter((edge) => lines.some((line) => Math.abs(line - edge) < SAME));
