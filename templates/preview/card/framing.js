// How a card's art sits in its box: the point to keep in view, the zoom, the fit and the flip.

import { element } from "../frame/dom.js";
import { fieldOf, writtenValue } from "./cards.js";
import { enter } from "./field.js";
import { artAddress } from "./thumbnail.js";
import { choose, finish, newSpell } from "./typing.js";

const SIDES = { left: 0, top: 0, center: 50, centre: 50, middle: 50, right: 100, bottom: 100 };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// In hundredths of the picture; the second is with Shift.
const [STEP, STRIDE] = [2, 10];

const share = (word) => (word.endsWith("%") ? parseFloat(word) / 100 : Number(word));

// Gives hundredths across and down, as the layout reads `top left` or `30% 20%`.
function pointOf(text) {
  const [first = "center", second = "center"] = text.toLowerCase().replaceAll(" %", "%").match(/[a-z]+|[\d.]+%?/g) ?? [];
  const words = ["top", "bottom"].includes(first) || ["left", "right"].includes(second) ? [second, first] : [first, second];
  return words.map((word) => SIDES[word] ?? 100 * share(word)).map((part) => (part >= 0 && part <= 100 ? part : 50));
}

// The whole picture, on which the focus is clicked, dragged or moved with the arrow keys.
export function focusView(holder) {
  const { box, field } = holder;
  const [picture, mark] = [Object.assign(element("img"), { alt: "", draggable: false }), element("i", "mark")];
  const view = Object.assign(element("div", "focus-view", picture, mark), { tabIndex: 0, role: "application", onfocus: newSpell });
  view.ariaLabel = "The whole picture. The arrow keys move its focus.";
  view.title = "Click or drag to the point that must stay in view";
  view.setAttribute("aria-describedby", box.id);
  const showMark = () => {
    [mark.style.left, mark.style.top] = pointOf(box.value).map((part) => `${part}%`);
    mark.classList.toggle("is-unset", !box.value.trim());
  };
  const moveTo = (point) => holder.isLocked || enter(box, point.map((part) => `${Math.round(Math.min(Math.max(part, 0), 100))}%`).join(" "));
  const follow = ({ clientX, clientY }) => {
    const { left, top, width, height } = picture.getBoundingClientRect();
    moveTo([(100 * (clientX - left)) / width, (100 * (clientY - top)) / height]);
  };
  view.onpointerdown = (event) => {
    if (event.button) return;
    view.focus({ preventScroll: true });
    view.setPointerCapture(event.pointerId);
    newSpell();
    follow(event);
  };
  view.onpointermove = (event) => view.hasPointerCapture(event.pointerId) && follow(event);
  view.onlostpointercapture = () => finish(box.card, field);
  view.onkeydown = (event) => {
    if (!ARROWS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    moveTo(pointOf(box.value).map((part, axis) => part + ARROWS[event.key][axis] * (event.shiftKey ? STRIDE : STEP)));
  };
  picture.onload = picture.onerror = () => {
    view.hidden = !picture.naturalWidth;
    box.placeholder = view.hidden ? "As in top left" : "Click on the picture";
  };
  box.addEventListener("input", showMark);
  holder.prepend(view);
  let shown = {};
  return (card) => {
    const name = writtenValue(card, fieldOf(card, "art"));
    if (name !== shown.name || card.table !== shown.table) picture.src = artAddress(name, "large");
    shown = { name, table: card.table };
    showMark();
  };
}

export function zoomSlider(holder) {
  const { box, field } = holder;
  const slider = Object.assign(element("input"), { type: "range", min: 0.5, max: 4, step: 0.05, ariaLabel: "Zoom of the picture", onfocus: newSpell });
  slider.oninput = () => enter(box, slider.value === "1" ? "" : slider.value);
  slider.onpointerup = () => finish(box.card, field);
  box.placeholder = "1";
  box.before(slider);
  return () => Object.assign(slider, { value: share(box.value.trim()) || 1, disabled: holder.isLocked });
}

const options = (labels) => ({ box, field }) => {
  box.append(...Object.entries(labels).map(([value, label]) => new Option(label, value)));
  box.onchange = () => choose(box.card, field, box.value);
};

export const FITS = options({ "": "As usual", cover: "Fill the box", contain: "Show it whole", auto: "Crop only a little" });
export const FLIPS = options({ "": "As usual", horizontal: "Left to right", vertical: "Upside down", both: "Both ways", none: "Not flipped" });
