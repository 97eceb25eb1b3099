// What each column of a deck is headed, and what it is read as.

import { button, element, ifChanged, reconcile } from "../frame/dom.js";
import { canEdit } from "../frame/store.js";
import { renameColumn } from "../grid/headings.js";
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
const headings = element("tr", "", ...["Column", "Holds", "Is read as"].map((words) => heading(words, "col")), element("td"));
export const columns = element("table", "meanings", element("thead", "", headings), body);

function newRow() {
  const choiceFor = (value) => ({ key: "column", heading: row.heading, value });
  const menu = control("select", {}, choiceFor);
  const choice = element("td", "", element("div", "inputs", menu.input, element("span", "guess", "guessed")), menu.fault);
  const rename = button("Rename", () => renameColumn(row.sectionRowIndex, row.heading), { className: "link" });
  const row = element("tr", "", heading("", "row"), element("td", "samples"), choice, element("td", "", rename));
  return Object.assign(row, { menu, rename });
}

// A row stays when its column is renamed, and so keeps the focus.
function showRow(row, { heading, meaning, isGuess, samples }) {
  if (row.heading !== heading) row.menu.reset();
  row.heading = row.firstChild.textContent = heading;
  row.menu.input.ariaLabel = `${heading} is read as`;
  Object.assign(row.rename, { ariaLabel: `Rename ${heading}`, hidden: !canEdit() });
  const isUsual = MEANINGS.some(([value]) => value === meaning);
  row.menu.offer(isUsual ? MEANINGS : [...MEANINGS, [meaning, OTHERS[meaning] ?? meaning]]);
  row.menu.show(meaning);
  row.querySelector(".guess").hidden = !isGuess;
  const values = samples.map((value) => Object.assign(element("span", "", value), { dir: "auto" }));
  ifChanged(row, samples, () => row.querySelector(".samples").replaceChildren(element("div", "", ...values, !values.length && "nothing")));
}

export function showColumns(deck) {
  reconcile(body, deck.columns, (_, index) => `${deck.id} ${index}`, newRow, showRow);
}
