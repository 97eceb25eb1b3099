// Draws the grid. Only the rows in sight, and the current one, are in the document.

import { button, element, ifChanged, reconcile } from "../frame/dom.js";
import { numberIn } from "./order.js";
import { textIn } from "./sheet.js";

// In CSS pixels.
const [HEADING, NUMBERS, TABS, LINE, PADDING, LETTER] = [32, 46, 124, 18, 11, 7.2];
const [NARROWEST, WIDEST] = [64, 330];
const SPARE_ROWS = 6;

const withRole = (role, className, ...children) => Object.assign(element("div", className, ...children), { role });
const headings = withRole("row", "headings");
const body = withRole("rowgroup", "rows");
export const table = Object.assign(withRole("grid", "cells", headings, body), { tabIndex: 0, ariaMultiSelectable: true });
export const addAtEnd = button("+ Add a card", null, { className: "link add-at-end", tabIndex: -1 });
export const scroller = element("div", "scroller", table, addAtEnd);
scroller.tabIndex = -1;

// Fits columns and rows to what they hold when they are first seen, so that nothing moves while it is edited.
function measure(sheet) {
  for (const { field, label } of sheet.columns.filter(({ field }) => !sheet.widths.has(field))) {
    const lengths = sheet.rows.map((row) => textIn(row, field).length).filter(Boolean).sort((a, b) => a - b);
    const usual = lengths[Math.floor(lengths.length * 0.9)] ?? 8;
    const least = { name: 150, text: 240 }[field] ?? NARROWEST;
    sheet.widths.set(field, Math.round(Math.min(Math.max(least, label.length * 8 + 38, usual * LETTER + 22), WIDEST)));
  }
  const isLong = (text) => text.length * LETTER > WIDEST || text.includes("\n");
  sheet.lines ??= sheet.rows.some((row) => Object.values(row.values).some(isLong)) ? 2 : 1;
}

// Of a deck that is read from several tabs of a workbook, each row's tab stands beside its number.
const hasTabs = (sheet) => Boolean(sheet.rows[0]?.tab);
const margin = (sheet) => NUMBERS + (hasTabs(sheet) ? TABS : 0);

const rowHeight = (sheet) => sheet.lines * LINE + PADDING;

export const rowsInSight = (sheet) => Math.max(1, Math.floor((scroller.clientHeight - HEADING) / rowHeight(sheet)));

export const resize = (sheet, field, width) => sheet.widths.set(field, Math.max(40, Math.round(width)));

// A cell's place in the scroller's content.
export function boxOf(sheet, { row, column }) {
  const widths = sheet.columns.slice(0, column + 1).map(({ field }) => sheet.widths.get(field));
  const width = widths.pop();
  return { left: widths.reduce((a, b) => a + b, margin(sheet)), top: HEADING + row * rowHeight(sheet), width, height: rowHeight(sheet) };
}

// The cell under a point of the window, or the nearest column to it.
export function cellAt(sheet, { clientX, clientY }) {
  const { left, top } = table.getBoundingClientRect();
  let edge = margin(sheet);
  const column = sheet.columns.findIndex(({ field }) => (edge += sheet.widths.get(field)) > clientX - left);
  return { row: Math.floor((clientY - top - HEADING) / rowHeight(sheet)), column: column < 0 ? sheet.columns.length - 1 : column };
}

export function reveal(sheet, cell) {
  const { left, top, width, height } = boxOf(sheet, cell);
  const { scrollLeft, scrollTop, clientWidth, clientHeight } = scroller;
  scroller.scrollLeft = Math.min(Math.max(scrollLeft, left + width - clientWidth), left - margin(sheet));
  if (cell.row >= 0) scroller.scrollTop = Math.min(Math.max(scrollTop, top + height - clientHeight), top - HEADING);
}

export function showSize(sheet) {
  measure(sheet);
  const widths = [margin(sheet), ...sheet.columns.map(({ field }) => sheet.widths.get(field))];
  const sizes = { columns: widths.map((width) => `${width}px`).join(" "), row: `${rowHeight(sheet)}px`, heading: `${HEADING}px` };
  for (const [name, value] of Object.entries({ ...sizes, lines: sheet.lines })) scroller.style.setProperty(`--${name}`, value);
  body.style.height = `${sheet.shown.length * rowHeight(sheet)}px`;
}

function showHeadings(sheet) {
  const { columns, sorting, selection } = sheet;
  const { left, right } = selection.box;
  ifChanged(headings, [columns, sorting, hasTabs(sheet)], () => {
    const cells = columns.map(({ field, label }, index) => {
      const ariaSort = sorting?.field === field ? (sorting.way > 0 ? "ascending" : "descending") : null;
      const cell = withRole("columnheader", "", element("span", "", label), element("i", "edge"));
      cell.dataset.field = field;
      return Object.assign(cell, { id: `cell-heading-${index}`, ariaSort, title: `Sort by ${label}` });
    });
    headings.replaceChildren(Object.assign(withRole("columnheader", "number", hasTabs(sheet) && "Tab"), { ariaLabel: hasTabs(sheet) ? "Tab and card" : "Card" }), ...cells);
  });
  [...headings.children].slice(1).forEach((cell, index) => {
    cell.classList.toggle("in-range", index >= left && index <= right);
    cell.classList.toggle("current", selection.at.row < 0 && index === selection.at.column);
  });
}

// What there is to say of a cell: {tone, words} for each remark.
export function remarksOn(row, field, problems) {
  const refusal = row.typed.get(field)?.refusal;
  const found = problems.filter(({ about }) => about.field === field);
  const note = Object.hasOwn(row.notes, field) && row.notes[field];
  return [
    refusal && { tone: "unsaved", words: `Not saved. ${refusal}` },
    ...found.map(({ severity, message }) => ({ tone: severity, words: message })),
    note && { tone: row.locked.includes(field) ? "locked" : "shared", words: note },
  ].filter(Boolean);
}

const newCell = () => withRole("gridcell", "", Object.assign(element("span"), { dir: "auto" }));

// A cell stays the same element, so that a save cannot take it from under the pointer or a screen reader.
function showCell(cell, row, field, problems) {
  const [text, remarks, isLocked] = [textIn(row, field), remarksOn(row, field, problems), row.locked.includes(field)];
  ifChanged(cell, [text, remarks, isLocked], () => {
    const tone = remarks[0]?.tone;
    cell.firstChild.textContent = text;
    cell.classList.toggle("figure", numberIn(text) !== null);
    cell.title = remarks.map(({ words }) => words).join("\n");
    Object.assign(cell, { ariaReadOnly: isLocked || null, ariaInvalid: ["error", "unsaved"].includes(tone) || null });
    Object.assign(cell.dataset, { field, remark: tone });
    if (!tone) delete cell.dataset.remark;
  });
}

function showNumber(cell, row, [problem]) {
  const number = `${(row.card !== null && row.number) || "+"}`;
  ifChanged(cell, [number, problem, row.tab], () => {
    Object.assign(cell, { textContent: number, title: problem?.message ?? "" });
    if (row.tab) cell.prepend(Object.assign(element("span", "tab", row.tab), { title: `On the tab ${row.tab}` }));
    if (problem) cell.dataset.severity = problem.severity;
    else delete cell.dataset.severity;
  });
}

function showRow(sheet, line, row, index, problems) {
  const { at, box } = sheet.selection;
  const isInRange = index >= box.top && index <= box.bottom;
  line.style.top = `${index * rowHeight(sheet)}px`;
  line.ariaRowIndex = index + 2;
  const fieldOf = (column) => sheet.columns[column]?.field ?? "";
  const make = (column) => (column < 0 ? withRole("rowheader", "number") : newCell());
  reconcile(line, [-1, ...sheet.columns.keys()], fieldOf, make, (cell, column) => {
    if (column < 0) {
      cell.classList.toggle("in-range", isInRange);
      return showNumber(cell, row, problems);
    }
    showCell(cell, row, fieldOf(column), problems);
    const [isSelected, isCurrent] = [isInRange && column >= box.left && column <= box.right, index === at.row && column === at.column];
    if (cell.chosen === `${column} ${isSelected} ${isCurrent}`) return;
    Object.assign(cell, { chosen: `${column} ${isSelected} ${isCurrent}`, id: `cell-${row.key}-${column}`, ariaSelected: isSelected });
    cell.classList.toggle("current", isCurrent);
  });
}

// `problemsOf(row)` gives a row's problems.
export function showCells(sheet, problemsOf) {
  const { shown, selection } = sheet;
  showSize(sheet);
  showHeadings(sheet);
  const first = Math.max(0, Math.floor(scroller.scrollTop / rowHeight(sheet)) - SPARE_ROWS);
  const inSight = Array.from({ length: rowsInSight(sheet) + 2 * SPARE_ROWS }, (_, index) => first + index);
  const indexes = [...new Set([...inSight, selection.at.row])].filter((index) => shown[index]).sort((a, b) => a - b);
  reconcile(body, indexes, (index) => shown[index].key, () => withRole("row"), (line, index) =>
    showRow(sheet, line, shown[index], index, problemsOf(shown[index])),
  );
  headings.ariaRowIndex = 1;
  Object.assign(table, { ariaRowCount: shown.length + 1, ariaColCount: sheet.columns.length + 1, ariaReadOnly: !sheet.isEditable });
  table.setAttribute("aria-activedescendant", `cell-${selection.row?.key ?? "heading"}-${selection.at.column}`);
}
