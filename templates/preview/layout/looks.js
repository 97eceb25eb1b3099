// The selected element's font, colours and content.

import { pickIcon } from "../card/icon-picker.js";
import { button, element } from "../frame/dom.js";
import { input, labelled, menu, setOptions, setValue } from "./controls.js";
import { model, selected, worded, write } from "./model.js";

const FIXED = { text: "Fixed words", icon: "One icon", picture: "One picture" };
const ALIGNS = { left: "Left", center: "Centre", right: "Right", justify: "Justified" };
const VALIGNS = { top: "Top", middle: "Middle", bottom: "Bottom" };

function style(key, value) {
  const chosen = key === "fill" ? selected() : worded();
  if (!chosen?.looks[key]) return;
  Object.assign(chosen.looks[key], { value, typed: String(value), isFormula: false, printed: null });
  write({ do: "style", element: chosen.id, key, value: String(value) });
}

function show(content) {
  const chosen = worded();
  if (!chosen) return;
  chosen.content = content;
  write({ do: "show", element: chosen.id, ...content });
}

// The element for which fixed content has been chosen, and is still to be typed.
let fixing = null;

const shows = menu("shows", (value) => {
  fixing = value === "fixed" ? worded().id : null;
  if (value.startsWith("field:")) show({ field: value.slice("field:".length) });
  showLooks(selected());
});
const fixed = input("fixed", { type: "text" }, (value) => show({ fixed: value }));
const picture = menu("picture", (value) => value && show({ fixed: value }));
const icon = button("", async () => {
  const name = await pickIcon({ current: worded().content.fixed });
  if (name) show({ fixed: name });
}, { name: "icon" });
const font = menu("font", (value) => style("font", value));
const size = input("size", { type: "number", min: 1, step: 0.5 }, (value) => style("size", value));
const toggle = (key, words) =>
  button(words[0], () => (style(key, !worded().looks[key].value), showLooks(selected())), { name: key, ariaLabel: words, title: words });
const [bold, italic] = [toggle("bold", "Bold"), toggle("italic", "Italic")];
const [align, valign] = ["align", "valign"].map((key) => menu(key, (value) => style(key, value)));

function colour(key, words) {
  const named = menu(key, (value) => value && style(key, value));
  const picker = input(`${key}-picker`, { type: "color", ariaLabel: `Pick the ${words.toLowerCase()}` }, (value) => style(key, value));
  return { row: element("div", "colour", labelled(words, named), picker), named, picker };
}

const colours = { color: colour("color", "Colour"), fill: colour("fill", "Fill") };
const rows = {
  shows: labelled("Shows", shows),
  fixed: labelled("Words", fixed),
  icon: labelled("Icon", icon),
  picture: labelled("Picture", picture),
  font: labelled("Font", font),
  size: element("div", "colour", labelled("Size (pt)", size), element("span", "joined", bold, italic)),
  align: labelled("Align", align),
  valign: labelled("Vertically", valign),
};
const shrunk = element("p", "hint wide");

export const looks = element("div", "pairs", ...Object.values(rows), colours.color.row, colours.fill.row, shrunk);

export const focusFixed = () => (rows.icon.hidden ? !rows.fixed.hidden && fixed.select() : icon.focus());

function showContent({ id, kind, content }) {
  const isFixed = Boolean(content) && (fixing === id || "fixed" in content);
  rows.shows.hidden = !content;
  rows.fixed.hidden = !isFixed || kind !== "text";
  rows.icon.hidden = !isFixed || kind !== "icon";
  rows.picture.hidden = !isFixed || kind !== "picture";
  rows.shows.classList.toggle("wide", !isFixed);
  if (!content) return;
  const fields = new Map([...(content.field ? [[content.field, content.field]] : []), ...model.data.fields]);
  const options = [["formula", content.formula ? "A formula" : ""], ["Fields", [...fields].map(([name, label]) => [`field:${name}`, label])]];
  setOptions(shows, [...options, ["fixed", FIXED[kind]]], isFixed ? "fixed" : content.field ? `field:${content.field}` : "formula");
  shows.title = content.formula ?? "";
  icon.textContent = content.fixed ?? "Choose…";
  setValue(fixed, content.fixed ?? "");
  const names = [...new Set([content.fixed ?? "", ...model.data.pictures])];
  setOptions(picture, names.map((name) => [name, name || "Choose…"]), content.fixed ?? "");
}

function showColour({ row, named, picker }, look, canBeNone) {
  row.hidden = !look;
  if (!look) return;
  const { palette } = model.data;
  const isNamed = typeof look.typed === "string" && Object.hasOwn(palette, look.typed);
  const usual = !look.typed && Object.keys(palette).find((name) => palette[name] === look.value);
  const name = isNamed ? look.typed : usual || ((!look.value || look.typed === "none") && !look.isFormula ? "none" : "");
  const other = look.isFormula ? "By a formula" : Array.isArray(look.typed) ? "A gradient" : look.typed || look.value;
  const options = [["", name ? "" : other], ["none", canBeNone ? "None" : ""], ...Object.keys(palette).map((one) => [one, one.replaceAll("_", " ")])];
  setOptions(named, options, name);
  setValue(picker, palette[name] ?? (look.value.startsWith("#") ? look.value : "#ffffff"));
}

export function showLooks(chosen) {
  const words = worded();
  const own = { ...words.looks, fill: chosen.looks.fill };
  showContent(words);
  rows.shows.firstChild.textContent = words === chosen ? "Shows" : `${words.label} shows`;
  for (const key of ["font", "size", "align", "valign"]) rows[key].hidden = !own[key];
  for (const key of ["color", "fill"]) showColour(colours[key], own[key], key === "fill");
  colours.fill.row.classList.toggle("wide", !own.color);
  shrunk.hidden = !(own.size?.printed < own.size?.value - 0.05 && own.size.printed);
  if (!own.font) return;
  shrunk.textContent = `On this card it is set at ${own.size.printed} pt, to fit or to match the deck.`;
  setOptions(font, [...new Set([...model.data.fonts, own.font.value])].map((name) => [name, name]), own.font.value);
  setValue(size, own.size.value);
  [bold.ariaPressed, italic.ariaPressed] = [own.bold.value === true, own.italic.value === true];
  if (!own.align) return;
  setOptions(align, Object.entries({ ...ALIGNS, end: own.align.value === "end" ? "End" : "" }), own.align.value);
  setOptions(valign, Object.entries(VALIGNS), own.valign.value);
}
