// The mouse in the grid: choosing cells, dragging a range, sorting, and widening a column.

import { cellAt, resize, reveal, table } from "./cells.js";
import { sortBy } from "./commands.js";
import { closeEditor, openEditor } from "./editor.js";
import { forgetKeys } from "./keys.js";

const REPEAT_MS = 60;

// Calls `follow` with the pointer until it is let go, even while it rests outside the grid, which then scrolls.
function drag(follow) {
  let last = null;
  const stop = new AbortController();
  const repeating = setInterval(() => last && follow(last), REPEAT_MS);
  stop.signal.onabort = () => clearInterval(repeating);
  addEventListener("pointermove", (event) => follow((last = event)), { signal: stop.signal });
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => stop.abort(), { signal: stop.signal });
}

function press(sheet, event, redraw) {
  const { target, shiftKey, clientX } = event;
  const { selection } = sheet;
  if (target.matches(".edge")) {
    const { field } = target.parentNode.dataset;
    const width = sheet.widths.get(field);
    return drag((moved) => redraw(resize(sheet, field, width + moved.clientX - clientX)));
  }
  if (target.closest(".headings")) return;
  const { row, column } = cellAt(sheet, event);
  const isWholeRow = Boolean(target.closest(".number"));
  if (isWholeRow) selection.selectRows(shiftKey ? Math.max(selection.at.row, 0) : row, row);
  else selection[shiftKey ? "extendTo" : "moveTo"](row, column);
  if (event.pointerType === "touch") return;
  drag((moved) => {
    const far = cellAt(sheet, moved);
    selection.extendTo(far.row, isWholeRow ? Infinity : far.column);
    if (selection.far.row !== row || far.column !== column) reveal(sheet, { row: selection.far.row, column: far.column });
    redraw();
  });
}

export function followPointer(current, redraw) {
  table.onpointerdown = (event) => {
    if (event.button) return;
    closeEditor();
    forgetKeys();
    press(current(), event, redraw);
    table.focus({ preventScroll: true });
    redraw();
  };
  table.onclick = ({ target }) => {
    const heading = !target.matches(".edge") && target.closest("[role=columnheader]");
    if (!heading) return;
    const sheet = current();
    if (heading.dataset.field) sortBy(sheet, heading.dataset.field);
    else sheet.selection.selectRows(0, Infinity);
    redraw();
  };
  table.ondblclick = ({ target }) => target.closest(".headings, .number") || redraw(openEditor(current()));
}
