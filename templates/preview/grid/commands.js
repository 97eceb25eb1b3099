// What the buttons and keys do to the selected cells and cards.

import { plural } from "../frame/dom.js";
import { notify } from "../frame/notices.js";
import { store } from "../frame/store.js";
import { textIn } from "./sheet.js";
import { blockOf, textOf } from "./tabbed-text.js";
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

function setUnlocked(sheet, cells, more) {
  const isLocked = ({ row, field }) => row.locked.includes(field);
  const locked = cells.filter((cell) => isLocked(cell) && cell.value !== textIn(cell.row, cell.field));
  if (locked.length) notify(`${plural(locked.length, "cell is", "cells are")} locked. ${locked[0].row.notes[locked[0].field]}`, "error");
  setCells(sheet, cells.filter((cell) => !isLocked(cell)), more);
}

// Gives each selected cell `valueAt(down, across)`.
function fill(sheet, valueAt) {
  const { rows, fields } = sheet.selection;
  const cells = rows.flatMap((row, down) => fields.map((field, across) => ({ row, field, value: valueAt(down, across) })));
  if (mayEdit(sheet)) setUnlocked(sheet, cells);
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

export function paste(sheet, text) {
  if (!text || !mayEdit(sheet)) return;
  const { selection } = sheet;
  const [top, left] = [Math.max(selection.box.top, 0), selection.box.left];
  const columns = sheet.columns.slice(left);
  const block = blockOf(text);
  const isHeading = (cell, across) => cell.trim().toLowerCase() === columns[across]?.label.toLowerCase();
  if (block.length > 1 && block[0].length > 1 && block[0].every(isHeading)) block.shift();
  const width = block.reduce((most, cells) => Math.max(most, cells.length), 0);
  const { rows, fields } = selection;
  if (rows.length && rows.length % block.length === 0 && fields.length % width === 0) {
    return fill(sheet, (down, across) => block[down % block.length][across % width] ?? "");
  }
  if (block.some((cells) => cells.slice(columns.length).some(Boolean))) {
    return notify(`That is ${plural(width, "column")} wide, and there is room for ${columns.length}. Paste further left, or add columns first.`, "error");
  }
  const records = block.map((cells) => columns.slice(0, width).map(({ field }, across) => [field, cells[across] ?? ""]));
  const targets = sheet.shown.slice(top, top + block.length);
  const cells = targets.flatMap((row, down) => records[down].map(([field, value]) => ({ row, field, value })));
  const more = records.slice(targets.length).map((record) => record.filter(([, value]) => value.trim())).filter((record) => record.length);
  setUnlocked(sheet, cells, more.map(Object.fromEntries));
  selection.moveTo(top, left);
  selection.extendTo(top + targets.length + more.length - 1, left + width - 1);
}

function goToName(sheet, row) {
  sheet.selection.moveTo(sheet.shown.indexOf(row), sheet.columns.findIndex(({ field }) => field === "name"));
}

// Adds as many cards as are selected, below them.
export function add(sheet, rows = sheet.selection.rows) {
  if (mayEdit(sheet)) goToName(sheet, addCards(sheet, rows.length || 1, rows.at(-1))[0]);
}

export function duplicate(sheet) {
  if (sheet.selection.rows.length && mayEdit(sheet)) goToName(sheet, copyCards(sheet, sheet.selection.rows)[0]);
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
