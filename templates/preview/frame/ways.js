// The ways of looking at a piece: its back, and the guides. The gallery and the close-up each have the buttons.

import { button, element } from "./dom.js";
import { choose, store } from "./store.js";

const GUIDES = ["bleed", "trim", "safe"];
const TITLES = { flip: "Show the backs (F)", bleed: "The bleed (G)", trim: "The cut (G)", safe: "The safe zone (G)" };

export const flip = () => choose({ flip: !store.view.flip });

export const toggleGuides = () => choose(Object.fromEntries(GUIDES.map((name) => [name, !store.view.trim])));

export function showWays() {
  for (const each of document.querySelectorAll("[data-way]")) each.ariaPressed = store.view[each.dataset.way];
  for (const name of GUIDES) document.body.classList.toggle(`show-${name}`, store.view[name]);
}

function wayButton(name) {
  const made = button(name[0].toUpperCase() + name.slice(1), () => choose({ [name]: !store.view[name] }), { title: TITLES[name] });
  made.dataset.way = name;
  return made;
}

for (const holder of document.querySelectorAll(".ways")) {
  holder.append(wayButton("flip"), element("span", "joined guides", ...GUIDES.map(wayButton)));
}
