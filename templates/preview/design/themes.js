// The themes to choose from, each as a picture of one of the game's own cards.

import { button, element, reconcile } from "../frame/dom.js";
import { get } from "../frame/requests.js";
import { canEdit, render, store } from "../frame/store.js";
import { showWithin } from "../grid/fitting.js";
import { newFace } from "../show/face.js";
import { capitalized } from "./controls.js";
import { settings, write } from "./settings.js";

const list = Object.assign(element("div", "themes"), { role: "group", ariaLabel: "Theme" });
const [about, fault, note] = [element("p", "hint"), Object.assign(element("p", "fault"), { role: "alert" }), element("p", "hint")];
export const themes = element("div", "", list, about, fault, note);
// By theme: {version, piece, error}.
const drawn = new Map();
let [isDrawing, isInSight, chosen] = [false, false, null];

new IntersectionObserver((changes) => {
  isInSight = changes.at(-1).isIntersecting;
  render();
}).observe(list);

// One at a time, only while they are in sight, and not while a choice is being saved or checked: nothing else waits for these.
async function drawNext(item) {
  const { start, checked, stage } = store.state;
  const version = `${start} ${checked} ${item}`;
  const next = settings.now.themes.find(({ name }) => drawn.get(name)?.version !== version);
  list.ariaBusy = Boolean(next && item);
  const isQuiet = settings.isCurrent && stage !== "checking" && store.isConnected;
  if (!next || !item || isDrawing || !isInSight || !isQuiet) return;
  isDrawing = true;
  const picture = await get(`themed?${new URLSearchParams({ theme: next.name, item })}`).catch(({ message }) => ({ error: message }));
  drawn.set(next.name, { version, ...picture });
  isDrawing = false;
  render();
}

function chooseTheme(name) {
  [chosen, fault.textContent] = [name, ""];
  write({ key: "theme", value: name }, ({ message }) => (fault.textContent = message));
  render();
}

function newTheme({ name }) {
  const label = element("b", "", capitalized(name));
  return button(element("span", "", element("span", "picture", newFace()), label, element("small")), () => chooseTheme(name), {
    className: "theme",
    ariaLabel: label.textContent,
  });
}

export function showThemes(item) {
  const { theme, themeNote, given } = settings.now;
  if (settings.isCurrent) chosen = theme;
  reconcile(list, settings.now.themes, ({ name }) => name, newTheme, (tile, { name, about }) => {
    const { piece, error } = drawn.get(name) ?? {};
    const face = tile.querySelector(".face");
    Object.assign(tile, { ariaPressed: name === chosen, disabled: !canEdit(), title: error || capitalized(about) });
    tile.querySelector("small").textContent = error ? "Has a problem" : "";
    face.hidden = !piece;
    if (piece) showWithin(face.parentNode, face, piece);
  });
  const piece = store.state.byItem.get(item);
  if (piece) list.style.setProperty("--shape", Math.max(piece.width / piece.height, 0.55));
  const described = settings.now.themes.find(({ name }) => name === chosen);
  about.textContent = described ? `${capitalized(chosen)}: ${described.about}` : "";
  note.textContent = `${themeNote}${given.theme ? " This theme comes from --theme. Choose one to keep it in the game." : ""}`;
  drawNext(item);
}
