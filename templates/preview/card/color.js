// A colour: its name or code in a box, the game's own colours in a list, and the system's picker for any other.

import { element } from "../frame/dom.js";
import { get } from "../frame/requests.js";
import { render } from "../frame/store.js";
import { enter } from "./field.js";
import { suggest, valuesIn } from "./suggestions.js";
import { newSpell } from "./typing.js";

const USUAL = "crimson red darkorange gold olive forestgreen teal steelblue blue navy purple orchid saddlebrown gray black white".split(" ");
const pen = element("canvas").getContext("2d");
let [palette, readFor] = [new Map(), null];

// Gives #rrggbb, or "" for what is no colour.
function codeOf(text) {
  const name = text.trim().toLowerCase().replace(/ +\d+%$/, "");
  const css = palette.get(name)?.slice(0, 7) ?? name.replace(/^[0-9a-f]{6}$/, "#$&").replaceAll(" ", "");
  pen.fillStyle = "transparent";
  pen.fillStyle = css;
  return pen.fillStyle.startsWith("#") ? pen.fillStyle : "";
}

function swatch(name) {
  const made = element("i", "swatch");
  made.style.background = codeOf(name);
  return made;
}

async function readPalette(table) {
  readFor = table;
  palette = new Map(Object.entries(await get("colors").catch(() => Object.fromEntries(palette))));
  render();
}

export function colorChooser(holder) {
  const { box, field, label } = holder;
  const names = () => [...new Set([...valuesIn(box.card.table, field).values.slice(0, 40), ...palette.keys(), ...USUAL])];
  const picker = Object.assign(element("input"), { type: "color", ariaLabel: `Pick the ${label}`, onfocus: newSpell });
  const show = () => {
    const code = codeOf(box.value);
    picker.classList.toggle("is-empty", !code);
    if (code && picker.value !== code) picker.value = code;
    picker.disabled = holder.isLocked;
  };
  // A colour that has a name is written by it.
  picker.oninput = () => enter(box, [box.value, ...names()].find((name) => codeOf(name) === picker.value) ?? picker.value);
  box.addEventListener("input", show);
  suggest(holder, names, swatch);
  box.before(picker);
  return ({ table }) => {
    if (readFor !== table) readPalette(table);
    show();
  };
}
