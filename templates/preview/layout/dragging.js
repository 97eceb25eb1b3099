// Selecting, moving and resizing with a mouse, a pen or a finger.

import { render } from "../frame/store.js";
import { differences, holds, moved, resized, setBox, stackAt, turned } from "./boxes.js";
import { hold, isReady, isShown, model, select, selected, write } from "./model.js";
import { overlay, pixelsToTheMm, pointOf, showGhost, showHover } from "./overlay.js";
import { allLines, edgesOf, linesMet, snapped } from "./snapping.js";

// In pixels: a press that strays less is a click; a line draws an edge from this far; a thin line can be hit.
const [CLICK, REACH, SLACK] = [4, 4, 4];
let [drag, clicked] = [null, null];
// The element that was selected as the topmost under the pointer. Any other was chosen with care, and stays.
let pointedAt = null;

const under = (event) => stackAt(pointOf(event), SLACK / pixelsToTheMm());

function targetOf(event) {
  const chosen = selected();
  const isKept = chosen && (event.target.ways || (chosen.id !== pointedAt && holds(chosen, pointOf(event))));
  return isKept ? chosen : under(event)[0];
}

function press(event) {
  if (event.button || drag) return;
  // First, so that what was being typed goes to the element that it was typed for.
  overlay.focus({ preventScroll: true, focusVisible: false });
  showHover(null);
  if (!isShown()) return;
  const element = targetOf(event);
  model.partId = under(event).find((each) => each.kind === "text")?.id ?? model.partId;
  if (element !== selected()) {
    [clicked, pointedAt] = [null, element?.id ?? null];
    select(pointedAt);
  }
  if (!element || !isReady()) return;
  drag = { element, box: element.box, from: pointOf(event), ways: event.target.ways };
  drag.lines = [0, 1].map((axis) => allLines(element, axis));
  overlay.setPointerCapture(event.pointerId);
  hold(true);
}

function follow(event) {
  if (!drag) return showHover(isShown() && !event.target.ways ? targetOf(event) : null);
  const { element, box, from, ways, lines } = drag;
  const [to, scale] = [pointOf(event), pixelsToTheMm()];
  let by = turned([to[0] - from[0], to[1] - from[1]], ways ? -element.angle : 0);
  if (!drag.hasMoved && Math.hypot(...by) * scale < CLICK) return;
  if (!drag.hasMoved) showGhost(ways ? null : element);
  drag.hasMoved = true;
  if (event.shiftKey && !ways) by[Math.abs(by[0]) < Math.abs(by[1]) ? 0 : 1] = 0;
  const edges = (of, axis) => edgesOf(of, element.angle, axis, ways?.[axis]);
  by = by.map((length, axis) =>
    event.altKey ? Math.round(length * 10) / 10 : snapped(length, edges(box, axis), lines[axis], REACH / scale, axis),
  );
  setBox(element, ways ? resized(box, element.angle, ways, by) : moved(box, by));
  model.guides = by.map((_, axis) => (event.altKey ? [] : linesMet(edges(element.box, axis), lines[axis])));
  render();
}

function release(event) {
  if (!drag) return;
  const { element, box, ways, hasMoved } = finish();
  const changes = differences(box, element.box);
  if (Object.keys(changes).length) write({ do: "place", element: element.id, box: changes });
  if (hasMoved || ways) clicked = null;
  else click(event, element);
  render();
}

// A click selects the topmost thing, whole. Each further one on that spot goes to a part, or to what lies under it.
function click(event, element) {
  const [stack, { clientX: x, clientY: y }] = [under(event), event];
  const isAgain = clicked?.id === element.id && Math.hypot(x - clicked.x, y - clicked.y) < CLICK;
  const next = stack[isAgain ? (stack.findIndex(({ id }) => id === element.id) + 1) % stack.length : 0] ?? element;
  [clicked, pointedAt] = [{ id: next.id, x, y }, next === stack[0] ? next.id : null];
  if (next.id !== model.selectedId) select(next.id);
}

function finish() {
  const finished = drag;
  drag = null;
  model.guides = [[], []];
  hold(false);
  return finished;
}

// Puts back what is being dragged. Gives true if anything was.
export function cancelDrag() {
  if (!drag) return false;
  const { element, box } = finish();
  setBox(element, box);
  showGhost(null);
  queueMicrotask(render);
  return true;
}

Object.assign(overlay, { onpointerdown: press, onpointermove: follow, onpointerup: release, onpointercancel: cancelDrag });
overlay.onpointerleave = () => showHover(null);
