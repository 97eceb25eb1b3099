// The settings of one deck: its size, its icons and markup, what colours it, and its link.

import { element, plural } from "../frame/dom.js";
import { render } from "../frame/store.js";
import { chosenDeck } from "../grid/deck-menu.js";
import { capitalized, control, settingRow } from "./controls.js";
import { newRenewal, showRenewal } from "./renewal.js";

const OTHER = "other";
// `picked` is a size from the menu that the server has yet to describe.
let [shownFor, isTypingSize, picked] = [null, false, null];

const setting = (key) => (value) => ({ key, value });

function tick(key, words, on) {
  const made = control("input", { type: "checkbox", id: `design-${key}` }, (isOn) => ({ key, value: isOn ? on : "" }));
  element("label", "tick", made.input, words);
  return made;
}

const size = control("select", { id: "design-size" }, (value) => {
  isTypingSize = value === OTHER;
  if (!isTypingSize) return { key: "size", value: (picked = value) };
  render();
  typedSize.input.focus();
});
const typedSize = control("input", { id: "design-typed-size", ariaLabel: "Width and height" }, setting("size"));
const landscape = tick("landscape", "Landscape", "true");
const icons = tick("icons", "Give each card without art a fitting icon", "auto");
const markup = tick("markup", "Read <b>, <i>, <u>, <br> and \\n as formatting", "html");
const colors = control("select", { id: "design-color_by" }, setting("color_by"));
const link = control("input", { id: "design-link", type: "url", placeholder: "https://docs.google.com/spreadsheets/d/…" }, setting("link"));
const [iconsHint, renewal] = [element("p", "hint"), newRenewal()];
const sizeRow = settingRow("Size", [size, typedSize, landscape]);

export const deckRows = [
  sizeRow,
  settingRow("Placeholders", [icons], iconsHint),
  settingRow("Markup", [markup]),
  settingRow("Colour by", [colors], element("p", "hint", "Each value of that column gets a colour and a mark of its own.")),
];
const sharing = "Share the sheet with “Anyone with the link”, and paste its address. Nothing is fetched until you press Renew.";
export const linkRow = settingRow("Link", [link], element("p", "hint", sharing), renewal);

function showSize(deck) {
  const name = (deck.size || deck.usualSize).toLowerCase();
  const named = Object.entries(deck.sizes).map(([each, sides]) => [each, `${capitalized(each)}, ${sides}`]);
  const isNamed = !isTypingSize && named.some(([each]) => each === name);
  size.offer([...named, [OTHER, "Another size…"]]);
  size.show(isNamed ? name : OTHER);
  size.input.hidden = !named.length;
  sizeRow.firstChild.htmlFor = (named.length ? size : typedSize).input.id;
  typedSize.show(Object.hasOwn(deck.sizes, name) ? "" : deck.size);
  Object.assign(typedSize.input, { hidden: isNamed, placeholder: named.length ? "63 x 88 mm" : deck.usualSize });
  landscape.show(deck.landscape);
  landscape.input.parentNode.hidden = !deck.canTurn;
}

export function showDeck(deck, given) {
  if (shownFor?.id !== deck.id) for (const each of [size, typedSize, landscape, icons, markup, colors, link]) each.reset();
  if (shownFor?.id !== deck.id || ![shownFor.size, picked].includes(deck.size)) isTypingSize = false;
  if (picked === deck.size) picked = null;
  shownFor = deck;
  showSize(deck);
  icons.show(deck.icons);
  markup.show(deck.markup);
  const listed = deck.listedIcons ? `game.yaml lists ${plural(deck.listedIcons, "icon")}. Turning this off takes that list out.` : "";
  iconsHint.textContent = given.icons ? `This comes from --icons ${given.icons}. Once you change it, game.yaml decides for every deck.` : listed;
  const options = [["", `Guess (${deck.colorGuess || "nothing fits"})`], ["none", "Nothing"], ...deck.colorFields];
  colors.offer(options.some(([value]) => value === deck.color_by) ? options : [...options, [deck.color_by, deck.color_by]]);
  colors.show(deck.color_by);
  link.show(deck.link);
  showRenewal(renewal, chosenDeck());
}
