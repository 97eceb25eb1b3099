// The keys of the grid and of its editor. Each function gives whether it has dealt with the key.

import { openCard } from "./card.js";
import { resize, rowsInSight } from "./cells.js";
import { add, clear, duplicate, fillDown, remove, sortBy } from "./commands.js";
import { breakLine, closeEditor, openEditor } from "./editor.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const [FAR, WIDER] = [1e9, 24];
// The column in which a run of Tabs began. Enter goes back to it.
let tabbedFrom = null;
// Whether Tab now leaves the grid, as it does after Esc.
let isLeaving = false;

export const forgetKeys = () => ([tabbedFrom, isLeaving] = [null, false]);

function tab({ selection, shown, columns }, by) {
  const { row, column } = selection.at;
  const next = row * columns.length + column + by;
  if (row < 0 || next < 0 || next >= shown.length * columns.length) return false;
  const from = tabbedFrom ?? column;
  selection.moveTo(Math.floor(next / columns.length), next % columns.length);
  tabbedFrom = selection.at.row === row ? from : null;
  return true;
}

export function editorKey(sheet, { key, shiftKey, ctrlKey, metaKey, altKey, isComposing }) {
  if (isComposing) return false;
  const { selection, editing } = sheet;
  const isHeld = shiftKey || ctrlKey || metaKey || altKey;
  if (key === "Enter" && isHeld) breakLine();
  else if (key === "F2") editing.isReplacing = !editing.isReplacing;
  else if (key === "Escape") closeEditor(false);
  else if (key === "Tab") {
    closeEditor();
    tab(sheet, shiftKey ? -1 : 1);
  } else if (key === "Enter" || (key in ARROWS && editing.isReplacing && !isHeld)) {
    const [down, across] = ARROWS[key] ?? [1, (tabbedFrom ?? selection.at.column) - selection.at.column];
    closeEditor();
    selection.moveTo(Math.max(selection.at.row + down, 0), selection.at.column + across);
    tabbedFrom = null;
  } else return false;
  return true;
}

function move(sheet, { key, shiftKey }, isFar) {
  const page = rowsInSight(sheet);
  const ends = { Home: [isFar ? -FAR : 0, -FAR], End: [isFar ? FAR : 0, FAR] };
  const step = ARROWS[key]?.map((by) => by * (isFar ? FAR : 1)) ?? { PageUp: [-page, 0], PageDown: [page, 0], ...ends }[key];
  if (!step) return false;
  const { selection } = sheet;
  const from = shiftKey ? selection.far : selection.at;
  // Only a single step goes up into the headings.
  const row = Math.max(from.row + step[0], step[0] < -1 ? 0 : -1);
  selection[shiftKey ? "extendTo" : "moveTo"](row, from.column + step[1]);
  tabbedFrom = null;
  return true;
}

function headingAction(sheet, { key, shiftKey }) {
  const { field } = sheet.selection;
  const by = shiftKey && ARROWS[key]?.[1];
  if (by) return () => resize(sheet, field, sheet.widths.get(field) + by * WIDER);
  return [" ", "Enter"].includes(key) && (() => sortBy(sheet, field));
}

function selectColumns({ selection }, left, right) {
  selection.moveTo(0, left);
  selection.extendTo(FAR, right);
}

function actionFor(sheet, { key, shiftKey }, isCommand) {
  const { selection } = sheet;
  const { top, bottom, left, right } = selection.box;
  if (!isCommand) {
    if (key === " " && shiftKey) return () => selection.selectRows(top, bottom);
    return { Enter: () => openEditor(sheet), F2: () => openEditor(sheet), Delete: clear, Backspace: clear }[key];
  }
  return {
    a: () => selectColumns(sheet, 0, FAR),
    " ": () => selectColumns(sheet, left, right),
    d: fillDown,
    e: openCard,
    enter: shiftKey ? duplicate : add,
    delete: remove,
    backspace: remove,
  }[key.toLowerCase()];
}

export function gridKey(sheet, event) {
  const { key, shiftKey } = event;
  if (key === "Shift") return false;
  const wasLeaving = isLeaving;
  isLeaving = key === "Escape";
  if (isLeaving) sheet.selection.collapse();
  if (key === "Tab") return !wasLeaving && tab(sheet, shiftKey ? -1 : 1);
  const isCommand = (event.ctrlKey && !event.getModifierState("AltGraph")) || event.metaKey;
  // Alt and an arrow is the browser's Back.
  if (event.altKey && key in ARROWS) return false;
  const action = (sheet.selection.at.row < 0 && !isCommand && headingAction(sheet, event)) || actionFor(sheet, event, isCommand);
  if (action) action(sheet);
  else if (move(sheet, event, isCommand)) return true;
  else if (isCommand) return false;
  else if ([...key].length === 1) openEditor(sheet, key);
  else {
    // An accent or an input method goes on in the editor.
    if (["Dead", "Process"].includes(key)) openEditor(sheet, "");
    return false;
  }
  return true;
}
