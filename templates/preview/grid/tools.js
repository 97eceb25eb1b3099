// The bar above the grid, and the lines below it that say how things stand.

import { button, element, plural } from "../frame/dom.js";
import { notify } from "../frame/notices.js";
import { store } from "../frame/store.js";
import { newRenewal, showRenewal } from "../design/renewal.js";
import { add, duplicate, remove, whyReadOnly } from "./commands.js";
import { chosenDeck, newDeckMenu, showDeckMenu } from "./deck-menu.js";
import { askForColumn, renameColumn } from "./headings.js";
import { discard, saveAgain, unsavedRows } from "./writing.js";

const [deckMenu, renewal] = [newDeckMenu(), newRenewal()];
export const filter = Object.assign(element("input"), { type: "search", placeholder: "Filter", ariaLabel: "Filter", title: "Filter (Ctrl+F)" });
// The command of each button, which the view runs.
export const commands = new Map();

function tool(label, command, properties) {
  const made = button(label, null, properties);
  commands.set(made, command);
  return made;
}

async function addColumn(sheet) {
  const column = await askForColumn(sheet);
  if (column) sheet.selection.moveTo(Math.max(sheet.selection.at.row, 0), sheet.addColumn(column));
}

async function rename(sheet) {
  const { field, label } = sheet.columns[sheet.selection.at.column];
  await sheet.lastWrite;
  await sheet.read().catch(() => {});
  // A column that has just reached the file has moved.
  const column = sheet.columns.slice(0, sheet.inFile).findIndex((each) => each.field === field);
  if (column >= 0) await renameColumn(column, label);
  else notify(`The file has no column ${label} yet. It gains one with its first value.`, "error");
}

const ofCards = {
  Add: tool("", add, { title: "Add below (Ctrl+Enter)" }),
  Copy: tool("", duplicate, { title: "Make a copy below (Ctrl+Shift+Enter)" }),
  Delete: tool("", remove, { title: "Delete (Ctrl+Delete)" }),
};
const ofColumns = [tool("Add column", addColumn), tool("Rename column", rename, { title: "Rename the current cell's column" })];
const editing = element("span", "editing", element("span", "joined", ...Object.values(ofCards)), ...ofColumns);
export const tools = element("div", "tools", deckMenu, filter, editing);

const [refusal, lock, tally, order] = [element("p"), element("p", "banner note"), element("span"), element("span")];
const unsaved = element("div", "banner error", refusal, tool("Save again", saveAgain), tool("Discard", discard));
unsaved.role = "alert";
const sorted = element("span", "sorted", order, " ", tool("Unsort", (sheet) => sheet.arrange({ sorting: null }), { className: "link" }));
const keys = Object.assign(element("span", "keys"), { id: "grid-keys" });
export const standing = element("div", "standing", unsaved, lock, renewal, element("p", "tally hint", tally, sorted, keys));

function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export function showTools(sheet) {
  const { readOnly } = store.state;
  showDeckMenu(deckMenu);
  showRenewal(renewal, chosenDeck());
  if (filter.value !== sheet.filter) filter.value = sheet.filter;
  const count = sheet.selection.rows.length;
  editing.hidden = readOnly;
  for (const made of ofColumns) made.disabled = !sheet.isEditable;
  for (const [verb, made] of Object.entries(ofCards)) {
    made.dataset.usual = `${verb} card`;
    setText(made, count > 1 ? `${verb} ${count}` : made.dataset.usual);
    made.ariaLabel = count > 1 ? `${verb} ${count} cards` : null;
    made.disabled = !sheet.isEditable || (!count && verb !== "Add");
  }
  showStanding(sheet);
}

function showStanding(sheet) {
  const [row] = unsavedRows(sheet);
  unsaved.hidden = !row;
  if (row) setText(refusal, `Not saved. ${row.refusal || [...row.typed.values()].find((typed) => typed.refusal).refusal}`);
  lock.hidden = store.state.readOnly || !(sheet.whyLocked || sheet.failure);
  setText(lock, whyReadOnly(sheet));
  const some = sheet.filter ? `${sheet.shown.length.toLocaleString()} of ${plural(sheet.rows.length, "card")}` : plural(sheet.shown.length, "card");
  setText(tally, sheet.file ? `${some} in ${sheet.file}${sheet.writes ? " · Saving…" : ""}` : "Reading…");
  const column = sheet.columns.find(({ field }) => field === sheet.sorting?.field);
  sorted.hidden = !column;
  setText(order, column ? `Sorted by ${column.label} in this view only. The file keeps its order.` : "");
  const usual = `${sheet.isEditable ? "Type, or press Enter, to edit. " : ""}Esc and then Tab leaves the grid.`;
  setText(keys, sheet.editing ? "Enter saves. Shift+Enter starts a line. Esc cancels." : usual);
}
