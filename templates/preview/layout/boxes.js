// Boxes on the face: [x, y, width, height] in mm, before they are turned about their centres.

import { model } from "./model.js";

export const MM = 72 / 25.4;
export const SMALLEST = 1;
const NAMES = ["x", "y", "width", "height"];

export const centreOf = ([x, y, width, height]) => [x + width / 2, y + height / 2];

export function turned([x, y], degrees) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

// The upright box round one that is turned.
export function boundsOf(box, angle) {
  const [[x, y], along, down] = [centreOf(box), turned([box[2], 0], angle), turned([0, box[3]], angle)];
  const [width, height] = [0, 1].map((axis) => Math.abs(along[axis]) + Math.abs(down[axis]));
  return [x - width / 2, y - height / 2, width, height];
}

export function holds({ box, angle = 0 }, point, slack = 0) {
  const centre = centreOf(box);
  const own = turned([point[0] - centre[0], point[1] - centre[1]], -angle);
  return own.every((length, axis) => Math.abs(length) <= Math.max(box[2 + axis] / 2, slack));
}

export const moved = ([x, y, width, height], [across, down]) => [x + across, y + down, width, height];

// Moves the edges that `ways` names (-1, 0 or 1 on each axis) along the box's own sides. The others stay.
export function resized(box, angle, ways, by) {
  const size = ways.map((way, axis) => (way && by[axis] ? Math.max(box[2 + axis] + way * by[axis], SMALLEST) : box[2 + axis]));
  const drift = turned(ways.map((way, axis) => (way * (size[axis] - box[2 + axis])) / 2), angle);
  return [...centreOf(box).map((middle, axis) => middle + drift[axis] - size[axis] / 2), ...size];
}

// Only what differs is sent, so the server keeps its own exact figures for the rest.
export const differences = (before, after) =>
  Object.fromEntries(NAMES.map((name, at) => [name, after[at]]).filter((_, at) => Math.abs(after[at] - before[at]) > 0.001));

export const parentOf = (element) => model.data.elements.find((each) => each.id === element.parent);

export const ancestryOf = (element) => (element ? [element, ...ancestryOf(parentOf(element))] : []);

// What a click at this point could mean, from the top down, and each whole before its parts.
// The inside of a bare outline comes last.
export function stackAt(point, slack) {
  const isHit = (each) => holds(each, point, slack) && (!each.clip || holds({ box: each.clip }, point));
  const isInside = ({ box, angle }) => Math.min(box[2], box[3]) > 4 * slack && holds({ box: box.map((it, at) => it + slack * (at < 2 ? 2 : -4)), angle }, point);
  const isEmpty = (each) => each.isHollow && isInside(each);
  const { elements } = model.data;
  const hits = elements.filter((each) => each.top !== null && isHit(each)).sort((a, b) => isEmpty(a) - isEmpty(b) || b.top - a.top);
  return [...new Set(hits.flatMap((hit) => [elements.find((each) => each.id === hit.whole) ?? hit, hit]))];
}

// Gives an element its new box until the server has drawn it. Its repeats follow, and so does what they hold.
export function setBox(element, box) {
  const [from, to] = [centreOf(element.box), centreOf(box)];
  const own = turned([to[0] - from[0], to[1] - from[1]], -element.angle);
  const growth = [2, 3].map((at) => box[at] - element.box[at]);
  for (const each of model.data.elements) {
    const repeat = ancestryOf(each).find((one) => one.key === element.key);
    if (!repeat) continue;
    each.box = moved(each.box, turned(own, repeat.angle).map((by, axis) => (each !== repeat && each.isPinned[axis] ? 0 : by)));
    if (each === repeat) each.box = each.box.map((length, at) => length + growth[at % 2] * (at < 2 ? -0.5 : 1));
  }
}
