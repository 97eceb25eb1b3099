// A card of the deck as the settings make it, and buttons to step through a few that differ.

import { button, element, ifChanged } from "../frame/dom.js";
import { go } from "../frame/place.js";
import { problemNote } from "../frame/problems.js";
import { render, store } from "../frame/store.js";
import { showWithin } from "../grid/fitting.js";
import { newFace } from "../show/face.js";

let [items, item] = [[], null];

function step(by) {
  item = items.at((items.indexOf(item) + by) % items.length);
  render();
}

const face = newFace();
const opener = button(face, () => go({ open: item }), { className: "open", title: "Open this card" });
const stage = element("div", "picture", opener);
const steps = element("span", "joined", button("←", () => step(-1), { ariaLabel: "Previous sample" }), button("→", () => step(1), { ariaLabel: "Next sample" }));
const [caption, problems] = [element("span", "hint"), element("div", "remarks")];
export const sample = element("aside", "current-card", stage, element("div", "remarks", element("div", "steps", steps, caption), problems));
sample.ariaLabel = "A sample card";

// Gives the item that is shown. It stays the same through changes of settings, for as long as the deck has it.
export function showSample(deck) {
  const { byItem, problems: found } = store.state;
  items = deck.samples.filter((each) => byItem.has(each));
  if (byItem.get(item)?.deck !== deck.id) item = items[0] ?? null;
  const piece = byItem.get(item);
  opener.hidden = !piece;
  steps.hidden = items.length < 2;
  caption.textContent = piece ? `${piece.size}${piece.stale ? ", the last good picture" : ""}` : "";
  if (piece) {
    showWithin(stage, face, piece);
    opener.ariaLabel = `Open ${piece.name}`;
    opener.classList.toggle("stale", piece.stale);
  }
  const own = found.filter((problem) => item && problem.item === item);
  ifChanged(problems, own, () => problems.replaceChildren(...own.map((problem) => problemNote(problem, { inFull: false }))));
  return item;
}
