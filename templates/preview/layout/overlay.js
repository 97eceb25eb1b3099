// What is drawn over the face: outlines, the selection's handles, and guide lines.

import { element, reconcile } from "../frame/dom.js";
import { centreOf, MM, turned } from "./boxes.js";
import { isSettled, isShown, model, selected } from "./model.js";

const HANDLES = { nw: [-1, -1], n: [0, -1], ne: [1, -1], e: [1, 0], se: [1, 1], s: [0, 1], sw: [-1, 1], w: [-1, 0] };

function handle([name, ways]) {
  const made = Object.assign(element("i", "handle"), { ways });
  made.dataset.handle = name;
  made.style.setProperty("--across", ways[0]);
  made.style.setProperty("--down", ways[1]);
  return made;
}

const hover = element("div", "outline hover", element("span", "tag"));
const ghost = element("div", "ghost");
const selection = element("div", "outline selection", ...Object.entries(HANDLES).map(handle));
const [repeats, guides] = [element("div"), element("div")];

export const overlay = element("div", "", ghost, repeats, hover, selection, guides);
Object.assign(overlay, { id: "layout-overlay", tabIndex: 0, role: "application" });
overlay.setAttribute("aria-describedby", "layout-keys");
hover.hidden = ghost.hidden = true;

const inMm = (length) => `calc(${length} * var(--mm))`;

function put(outline, shown) {
  outline.hidden = !shown;
  if (!shown) return;
  ["x", "y", "w", "h"].forEach((name, at) => outline.style.setProperty(`--${name}`, shown.box[at]));
  outline.style.rotate = `${shown.angle}deg`;
}

export const pixelsToTheMm = () => overlay.getBoundingClientRect().width / (model.piece.width / MM);

export function pointOf({ clientX, clientY }) {
  const { x, y } = overlay.getBoundingClientRect();
  return [(clientX - x) / pixelsToTheMm(), (clientY - y) / pixelsToTheMm()];
}

export function showHover(hovered) {
  put(hover, hovered !== selected() && hovered);
  hover.firstChild.textContent = hovered?.label ?? "";
}

// A cutting of the picture goes with the pointer, since the card is only redrawn at the drop.
export function showGhost(from) {
  ghost.hidden = !from;
  if (!from) return;
  const [centre, [, , width, height]] = [centreOf(from.box), from.box];
  const corner = ([across, down]) => turned([(across * width) / 2, (down * height) / 2], from.angle).map((by, axis) => inMm(centre[axis] + by));
  const corners = [HANDLES.nw, HANDLES.ne, HANDLES.se, HANDLES.sw].map((ways) => corner(ways).join(" "));
  ghost.style.backgroundImage = `url("${overlay.parentElement.querySelector("img").src}")`;
  ghost.style.clipPath = `polygon(${corners})`;
  ghost.from = { id: from.id, box: from.box };
}

export function showOverlay(face) {
  if (overlay.parentElement !== face) face.append(overlay);
  const chosen = isShown() ? selected() : null;
  overlay.ariaBusy = !isSettled();
  overlay.ariaLabel = chosen ? `${chosen.label}, on the card` : "The card's elements";
  put(selection, chosen);
  ghost.hidden ||= chosen?.id !== ghost.from.id || (isSettled() && !model.isHeld);
  if (!ghost.hidden) ghost.style.translate = [0, 1].map((axis) => inMm(chosen.box[axis] - ghost.from.box[axis])).join(" ");
  const others = chosen ? model.data.elements.filter((each) => each.key === chosen.key && each !== chosen) : [];
  reconcile(repeats, others, ({ id }) => id, () => element("div", "outline repeat"), put);
  const lines = chosen ? model.guides.flatMap((places, axis) => places.map((at) => ({ at, axis }))) : [];
  reconcile(guides, lines, (_, index) => String(index), () => element("i"), (line, { at, axis }) => {
    line.className = `snap-line ${axis ? "across" : "down"}`;
    line.style.setProperty("--at", at);
  });
}
