// The room that stacks take up on the table, and where there is some free. Lengths are in points.

import { lying, pieceOf, table, topOf } from "./table.js";

const WIDEST_SPREAD = 4;

export function sizeOf(card) {
  const { width, height } = pieceOf(card);
  return card.turn % 180 ? { width: height, height: width } : { width, height };
}

// From one card of a spread stack to the next.
export function stepOf({ cards, isSpread }) {
  const { width } = sizeOf(cards.at(-1));
  return isSpread ? width * Math.min(0.42, (WIDEST_SPREAD - 1) / cards.length) : 0;
}

export function boxOf(stack) {
  const { width, height } = sizeOf(topOf(stack));
  const [left, top] = [stack.x - width / 2, stack.y - height / 2];
  return { left, top, right: left + width + stepOf(stack) * (stack.cards.length - 1), bottom: top + height };
}

export function around(boxes) {
  const edge = (side, pick) => boxes.reduce((most, box) => pick(most, box[side]), boxes[0][side]);
  return { left: edge("left", Math.min), top: edge("top", Math.min), right: edge("right", Math.max), bottom: edge("bottom", Math.max) };
}

export const holds = (box, { x, y }) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;

// Only pieces of one size make a stack. A token that is put on a card just lies there.
export function canStack(card, other) {
  const [one, two] = [pieceOf(card), pieceOf(other)];
  return Math.abs(one.width - two.width) < 1 && Math.abs(one.height - two.height) < 1;
}

// Moves a stack to the free place that is nearest to `near`, within the box `sight` or as little outside it as can be.
export function findRoom(stack, sight, near = { x: sight.left, y: sight.top }) {
  // The gaps leave room for labels, which do not shrink with the table.
  const [across, down] = [20, 38].map((pixels) => pixels / Math.min(Math.max(table.camera.scale, 0.3), 0.7));
  const own = boxOf({ ...stack, x: 0, y: 0 });
  const [width, height] = [own.right - own.left, own.bottom - own.top];
  const taken = lying().filter((other) => other !== stack).map(boxOf);
  const corners = taken.flatMap((box) => [[box.right + across, box.top], [box.left, box.bottom + down], [sight.left, box.bottom + down]]);
  const boxes = [[sight.left, sight.top], [near.x + own.left, near.y + own.top], ...corners].map(([left, top]) => ({ left, top, right: left + width, bottom: top + height }));
  const isApart = (one, two) =>
    Math.max(one.left - two.right, two.left - one.right) > 0.6 * across || Math.max(one.top - two.bottom, two.top - one.bottom) > 0.6 * down;
  const whole = around([sight, ...taken]);
  const cost = (box) => {
    const all = around([sight, box]);
    const growth = Math.max((all.right - all.left) / (sight.right - sight.left), (all.bottom - all.top) / (sight.bottom - sight.top));
    const isBefore = box.left < whole.left - 1 || box.top < whole.top - 1;
    // A row is filled before another is begun.
    return 1e6 * (growth + 100 * isBefore) + Math.hypot(box.left - own.left - near.x, 5 * (box.top - own.top - near.y));
  };
  const free = boxes.filter((box) => taken.every((other) => isApart(box, other)));
  const best = free.reduce((one, two) => (cost(two) < cost(one) ? two : one));
  Object.assign(stack, { x: best.left - own.left, y: best.top - own.top });
}
