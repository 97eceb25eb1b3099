// What each column of a deck is read as.

import { element, ifChanged, reconcile } from "../frame/dom.js";
import { control } from "./controls.js";

const MEANINGS = [
  ["name", "Name"],
  ["text", "Rules text"],
  ["type", "Type"],
  ["cost", "Cost"],
  ["score", "Score"],
  ["flavor", "Flavour text"],
  ["art", "Art"],
  ["icon", "Icon"],
  ["color", "Colour"],
  ["count", "Number of copies"],
  ["id", "Id"],
  ["back_text", "Text on the back"],
  ["back_art", "Art on the back"],
  ["stat", "A stat, under its heading"],
  ["not printed", "Not printed"],
];
const OTHERS = { notes: "Notes, not printed", translation: "A translation" };
const heading = (words, scope) => Object.assign(element("th", "", words), { scope });
const body = element("tbody");
const headings = element("tr", "", ...["Column", "Holds", "Is read as"].map((words) => heading(words, "col")));
export const columns = element("table", "meanings", element("thead", "", headings), body);

function newRow(column) {
  const choiceFor = (value) => ({ key: "column", heading: column.heading, value });
  const menu = control("select", { ariaLabel: `${column.heading} is read as` }, choiceFor);
  const choice = element("td", "", element("div", "inputs", menu.input, element("span", "guess", "guessed")), menu.fault);
  return Object.assign(element("tr", "", heading(column.heading, "row"), element("td", "samples"), choice), { menu });
}

function showRow(row, { meaning, isGuess, samples }) {
  const isUsual = MEANINGS.some(([value]) => value === meaning);
  row.menu.offer(isUsual ? MEANINGS : [...MEANINGS, [meaning, OTHERS[meaning] ?? meaning]]);
  row.menu.show(meaning);
  row.querySelector(".guess").hidden = !isGuess;
  const values = samples.map((value) => Object.assign(element("span", "", value), { dir: "auto" }));
  ifChanged(row, samples, () => row.querySelector(".samples").replaceChildren(element("div", "", ...values, !values.length && "nothing")));
}

export function showColumns(deck) {
  const keys = new Map(deck.columns.map((column, index) => [column, `${deck.id} ${index} ${column.heading}`]));
  reconcile(body, deck.columns, (column) => keys.get(column), newRow, showRow);
}
