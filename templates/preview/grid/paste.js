// Pastes a block of cells: over the cards that are there or, on a new card, as cards of their own.

import { plural } from "../frame/dom.js";
import { notify } from "../frame/notices.js";
import { mayEdit, selectedCells, setUnlocked } from "./commands.js";
import { textIn } from "./sheet.js";
import { blockOf } from "./tabbed-text.js";

const NEW_NAME = /^New card( \d+)?$/;

// Whether a card has nothing but what a new one starts with.
function isBlank(sheet, row) {
  const filled = sheet.columns.map(({ field }) => [field, textIn(row, field)]).filter(([, text]) => text);
  const isGiven = ([field, text]) =>
    NEW_NAME.test(text) || field === "id" || (field === "count" && text === "1") || sheet.rows.every((other) => textIn(other, field) === text);
  return (row.isNew || filled.some(([, text]) => NEW_NAME.test(text))) && filled.every(isGiven);
}

function pasteCells(sheet, cells, more, after) {
  const isLost = ({ row, field, value }) => !row.locked.includes(field) && !["", value.trim()].includes(textIn(row, field));
  const replaced = [...new Set(cells.filter(isLost).map(({ row }) => row))].filter((row) => !isBlank(sheet, row));
  setUnlocked(sheet, cells, more, after);
  if (replaced.length < 2) return;
  sheet.lastWrite.then((reply) => reply && notify(`The paste replaced values on ${plural(replaced.length, "card")}. Undo brings them back.`));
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
    return pasteCells(sheet, selectedCells(sheet, (down, across) => block[down % block.length][across % width] ?? ""));
  }
  if (block.some((cells) => cells.slice(columns.length).some(Boolean))) {
    return notify(`That is ${plural(width, "column")} wide, and there is room for ${columns.length}. Paste further left, or add columns first.`, "error");
  }
  const records = block.map((cells) => columns.slice(0, width).map(({ field }, across) => [field, cells[across] ?? ""]));
  const below = sheet.shown.slice(top, top + block.length);
  // New cards take a row each, and the other rows go in after them.
  const blanks = below.findIndex((row) => !isBlank(sheet, row));
  const targets = blanks > 0 ? below.slice(0, blanks) : below;
  const cells = targets.flatMap((row, down) => records[down].map(([field, value]) => ({ row, field, value })));
  const more = records.slice(targets.length).filter((record) => record.some(([, value]) => value.trim()));
  pasteCells(sheet, cells, more.map(Object.fromEntries), blanks ? targets.at(-1) : undefined);
  selection.moveTo(top, left);
  selection.extendTo(top + targets.length + more.length - 1, left + width - 1);
}
