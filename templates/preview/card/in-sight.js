// Keeps the control that is being worked on clear of the card's problems, which lie over the foot of the panel.

import { byId } from "../frame/dom.js";
import { boxOf } from "./columns.js";

const GAP = 8;
const problems = byId("own-problems");
const about = problems.parentNode;
// The field that was last filled without having the focus, and whether it is still to be scrolled to.
let filled = null;

function uncover() {
  const box = filled && boxOf(filled.field);
  const control = box ?? document.activeElement;
  // Nothing may move under a drag.
  if (!about.contains(control) || problems.contains(control) || about.matches(":active")) return;
  const [at, cover] = [control.getBoundingClientRect(), problems.getBoundingClientRect()];
  const isCovered = problems.firstChild && at.bottom > cover.top && at.top < cover.bottom;
  if (!isCovered && !(box && filled.isDue)) return;
  if (box) filled.isDue = false;
  control.scrollIntoView({ block: "nearest" });
}

export function showFilled(field) {
  filled = { field, isDue: true };
  uncover();
}

export const forgetFilled = () => (filled = null);

const watcher = new ResizeObserver(() => {
  for (const scroller of [about, byId("closeup")]) scroller.style.scrollPaddingBottom = `${problems.offsetHeight + GAP}px`;
  if (problems.firstChild) problems.style.setProperty("--last-height", `${problems.offsetHeight}px`);
  uncover();
});
for (const part of [problems, about]) watcher.observe(part);
export const watchSize = (panel) => watcher.observe(panel);

for (const type of ["focusin", "input"]) about.addEventListener(type, () => (forgetFilled(), uncover()));
