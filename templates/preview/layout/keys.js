// Selecting, moving and resizing by keyboard.

import { isTyping } from "../frame/dom.js";
import { render } from "../frame/store.js";
import { centreOf, differences, moved, parentOf, resized, setBox, stackAt } from "./boxes.js";
import { cancelDrag } from "./dragging.js";
import { isReady, isShown, model, select, selected, write } from "./model.js";
import { showGhost } from "./overlay.js";
import { allLines, cardLines, edgesOf, linesMet, STEP, toNextLine } from "./snapping.js";

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [1, -1], ArrowDown: [1, 1] };
const FINE = 0.1;
const PAUSE_MS = 5000;
let run = { name: "", id: null, at: 0 };

// Nudges of one element are undone together, until there is a pause.
function runFor({ id }) {
  const now = performance.now();
  run = { id, at: now, name: id === run.id && now - run.at < PAUSE_MS ? run.name : `nudge ${now}` };
  return run.name;
}

function nudge(element, [axis, way], { shiftKey, altKey, ctrlKey, metaKey }) {
  const { box, angle } = element;
  const [lines, edges] = [allLines(element, axis), (of) => edgesOf(of, angle, axis, shiftKey ? 1 : null)];
  const far = toNextLine(way, edges(box), lines, Infinity);
  const near = altKey ? way * FINE : toNextLine(way, edges(box), cardLines(axis), STEP);
  const by = [0, 0].with(axis, (ctrlKey || metaKey) && Number.isFinite(far) ? far : near);
  setBox(element, shiftKey ? resized(box, angle, [1, 1], by) : moved(box, by));
  model.guides = [[], []].with(axis, altKey ? [] : linesMet(edges(element.box), lines));
  showGhost(null);
  write({ do: "place", element: element.id, box: differences(box, element.box) }, runFor(element));
  render();
}

// The element that lies under the middle of another.
export function beneath(element) {
  const { elements } = model.data;
  const lowest = element.top ?? Math.min(...elements.slice(elements.indexOf(element)).map((each) => each.top ?? Infinity));
  return stackAt(centreOf(element.box), 0).find((each) => each.top < lowest);
}

export function remove(element) {
  write({ do: "remove", element: element.id });
  select(null);
}

function step(by) {
  const { elements } = model.data;
  const at = elements.indexOf(selected());
  select(elements.at(at < 0 && by < 0 ? -1 : (at + by) % elements.length)?.id ?? null);
}

// Gives true if it has dealt with the key.
export function layoutKey(event) {
  const { key, ctrlKey, metaKey } = event;
  if (key === "Escape" && cancelDrag()) return true;
  if (model.isHeld) return true;
  if (isTyping(event.target) || !model.data) return false;
  const element = selected();
  const changing = (change) => () => isReady() && change();
  const withOne = element && {
    Escape: () => select(null),
    Delete: changing(() => remove(element)),
    Backspace: changing(() => remove(element)),
    u: () => select((parentOf(element) ?? element).id),
    b: () => select((beneath(element) ?? element).id),
  };
  const plain = ctrlKey || metaKey || event.altKey ? null : { n: () => step(1), N: () => step(-1), ...withOne }[key];
  const action = element && ARROWS[key] ? changing(() => nudge(element, ARROWS[key], event)) : plain;
  if (action && isShown()) action();
  return Boolean(action);
}
