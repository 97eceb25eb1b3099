// What the buttons and keys do to the selected cells and cards.

import { plural } from "../frame/dom.js";
import { notify } from "../frame/notices.js";
import { store } from "../frame/store.js";
import { textIn } from "./sheet.js";
import { textOf } from "./tabbed-text.js";
import { addCards, copyCards, deleteCards, setCells } from "./writing.js";

// Gives whether the sheet, or that cell of it, can be edited, and says why if not.
export function mayEdit(sheet, row, field) {
  const why = !sheet.isEditable ? whyReadOnly(sheet) : row?.locked.includes(field) && row.notes[field];
  if (why) notify(why, "error");
  return !why;
}

export function whyReadOnly(sheet) {
  if (store.state.readOnly) return "The preview was started with --read-only, so nothing can be edited.";
  if (!store.isConnected) return "The preview has stopped, so nothing can be edited.";
  return sheet.whyLocked || sheet.failure || "The deck is still being read.";
}

export function setUnlocked(sheet, cells, more, after) {
  const isLocked = ({ row, field }) => row.locked.includes(field);
  const locked = cells.filter((cell) => isLocked(cell) && cell.value !== textIn(cell.row, cell.field));
  if (locked.length) notify(`${plural(locked.length, "cell is", "cells are")} locked. ${locked[0].row.notes[locked[0].field]}`, "error");
  setCells(sheet, cells.filter((cell) => !isLocked(cell)), more, after);
}

// The selected cells, each with `valueAt(down, across)`.
export function selectedCells({ selection: { rows, fields } }, valueAt) {
  return rows.flatMap((row, down) => fields.map((field, across) => ({ row, field, value: valueAt(down, across) })));
}

function fill(sheet, valueAt) {
  if (mayEdit(sheet)) setUnlocked(sheet, selectedCells(sheet, valueAt));
}

export const clear = (sheet) => fill(sheet, () => "");

// Repeats the range's first row or, in a range of one row, the row above.
export function fillDown(sheet) {
  const { rows, fields, box } = sheet.selection;
  const source = rows.length > 1 ? rows[0] : sheet.shown[box.top - 1];
  if (source) fill(sheet, (_, across) => textIn(source, fields[across]));
}

export function copiedText({ selection }) {
  return textOf(selection.rows.map((row) => selection.fields.map((field) => textIn(row, field))));
}

const goTo = (sheet, [row], column) => sheet.selection.moveTo(sheet.shown.indexOf(row), column);

// Adds as many cards as are selected, below them. The cursor keeps its column, where a paste may be meant to start.
export function add(sheet, rows = sheet.selection.rows) {
  if (mayEdit(sheet)) goTo(sheet, addCards(sheet, rows.length || 1, rows.at(-1)), rows.length ? sheet.selection.box.left : 0);
}

export function duplicate(sheet) {
  const { rows } = sheet.selection;
  if (rows.length && mayEdit(sheet)) goTo(sheet, copyCards(sheet, rows), sheet.columns.findIndex(({ field }) => field === "name"));
}

export function remove(sheet) {
  const { rows, box, at } = sheet.selection;
  if (!rows.length || !mayEdit(sheet)) return;
  deleteCards(sheet, rows);
  sheet.selection.moveTo(box.top, at.column);
}

// Ascending, then descending, then as in the file.
export function sortBy(sheet, field) {
  const way = sheet.sorting?.field === field ? sheet.sorting.way : 0;
  sheet.arrange({ sorting: way < 0 ? null : { field, way: way ? -1 : 1 } });
}
