// The box in which one cell is typed. It lies over the grid, so that nothing that happens to the rows disturbs it.

import { element } from "../frame/dom.js";
import { render } from "../frame/store.js";
import { forgetTyping } from "./card.js";
import { boxOf, scroller, table } from "./cells.js";
import { mayEdit } from "./commands.js";
import { textIn } from "./sheet.js";
import { seenIn, setCells } from "./writing.js";

const ROOMY = 300;
export const editor = Object.assign(element("textarea", "editor"), { hidden: true, rows: 1, dir: "auto" });
scroller.append(editor);
let edited = null;

// With `text`, that replaces what the cell holds, and the arrow keys then leave the cell.
export function openEditor(sheet, text = null) {
  const { row, field } = sheet.selection;
  if (!row || !mayEdit(sheet, row, field)) return;
  editor.value = textIn(row, field);
  edited = sheet;
  sheet.editing = { row, field, seen: seenIn(row, field), before: editor.value, isReplacing: text !== null };
  editor.value = sheet.editing.value = text ?? editor.value;
  editor.ariaLabel = `${sheet.columns[sheet.selection.at.column].label} of ${textIn(row, "name") || "this card"}`;
  showEditor(sheet);
  editor.focus({ preventScroll: true });
  editor.setSelectionRange(editor.value.length, editor.value.length);
}

export function closeEditor(isKept = true) {
  const sheet = edited;
  if (!sheet) return;
  const { row, field, seen, before } = sheet.editing;
  edited = sheet.editing = null;
  if (document.activeElement === editor) table.focus({ preventScroll: true });
  editor.hidden = true;
  // A card that has left the file was shown only for this.
  if (row.isGone) sheet.doubt(), queueMicrotask(render);
  if (!isKept) forgetTyping();
  else if (editor.value !== before || seen.earlier?.refusal) setCells(sheet, [{ row, field, value: editor.value, seen }]);
}

export function showEditor(sheet) {
  editor.hidden = !sheet.editing;
  if (!sheet.editing) return;
  const { left, top, width, height } = boxOf(sheet, sheet.selection.at);
  const room = scroller.scrollLeft + scroller.clientWidth - left;
  const wanted = Math.max(width, Math.min(editor.value.length * 8 + 24, ROOMY, room));
  Object.assign(editor.style, { left: `${left - 1}px`, top: `${top - 1}px`, width: `${wanted + 1}px`, height: 0 });
  editor.style.height = `${Math.max(height + 1, Math.min(editor.scrollHeight + 4, scroller.clientHeight * 0.7))}px`;
}

export function breakLine() {
  editor.setRangeText("\n", editor.selectionStart, editor.selectionEnd, "end");
  editor.oninput();
}

editor.oninput = () => {
  edited.editing.value = editor.value;
  render();
  editor.scrollIntoView({ block: "nearest" });
};
// Going to another window leaves the cell open.
editor.onblur = () => document.activeElement !== editor && (closeEditor(), queueMicrotask(render));
editor.addEventListener("pointerdown", () => (edited.editing.isReplacing = false));
