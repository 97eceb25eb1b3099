// Which part of the table is in sight: `scale` pixels to the point, with the table's origin at `x`, `y`.

import { element } from "../frame/dom.js";
import { around, boxOf } from "./room.js";
import { lying, table } from "./table.js";

const [MARGIN, LABEL] = [22, 30];
const [SMALLEST, LARGEST] = [0.04, 3];
export const felt = Object.assign(element("div", "felt"), { role: "group", ariaLabel: "The table" });

const usualScale = () => Math.max(0.4, Math.min(0.85, felt.clientWidth / 1100, felt.clientHeight / 720));
const camera = () => (table.camera ??= { scale: usualScale(), x: MARGIN, y: MARGIN });

// The pixels that stacks may use. The tray of dice lies over the right of a wide table.
function space() {
  const tray = table.hasTray && felt.clientWidth > 900 ? 270 : 0;
  return { width: Math.max(felt.clientWidth - 2 * MARGIN - tray, 50), height: Math.max(felt.clientHeight - MARGIN - LABEL, 50) };
}

export function sight() {
  const [{ scale, x, y }, { width, height }] = [camera(), space()];
  const [left, top] = [(MARGIN - x) / scale, (MARGIN - y) / scale];
  return { left, top, right: left + width / scale, bottom: top + height / scale };
}

export function pointAt({ clientX, clientY }) {
  const [{ scale, x, y }, { left, top }] = [camera(), felt.getBoundingClientRect()];
  return { x: (clientX - left - x) / scale, y: (clientY - top - y) / scale };
}

export function fit() {
  table.camera = null;
  if (!lying().length) return camera();
  const [all, { width, height }] = [around(lying().map(boxOf)), space()];
  const scale = Math.max(SMALLEST, Math.min(usualScale(), width / (all.right - all.left), height / (all.bottom - all.top)));
  return (table.camera = { scale, x: MARGIN - all.left * scale, y: MARGIN - all.top * scale });
}

const isWithin = (box, seen) => box.left > seen.left - 1 && box.top > seen.top - 1 && box.right < seen.right + 1 && box.bottom < seen.bottom + 1;

export function fitIfHidden(stacks) {
  if (!stacks.every((stack) => isWithin(boxOf(stack), sight()))) fit();
}

export function pan(across, down) {
  camera().x += across;
  camera().y += down;
}

// Pans just far enough to show a stack. One that is larger than the window stays if it fills it.
export function reveal(stack) {
  const [box, seen, { scale }] = [boxOf(stack), sight(), camera()];
  const shift = (start, end) => Math.max(seen[start] - box[start], 0) - Math.max(box[end] - seen[end], 0);
  pan(scale * shift("left", "right"), scale * shift("top", "bottom"));
}

export function zoom(factor, about = null) {
  const [seen, before] = [sight(), camera().scale];
  const { x, y } = about ?? { x: (seen.left + seen.right) / 2, y: (seen.top + seen.bottom) / 2 };
  const scale = (table.camera.scale = Math.min(LARGEST, Math.max(SMALLEST, before * factor)));
  pan(x * (before - scale), y * (before - scale));
}
