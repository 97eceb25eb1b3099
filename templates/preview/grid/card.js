// The current card beside the grid, drawn as it is typed, with what there is to say of it and of the current cell.

import { button, element, ifChanged } from "../frame/dom.js";
import { draftOf, dropDraft, showDraft } from "../frame/drafts.js";
import { go } from "../frame/place.js";
import { problemNote } from "../frame/problems.js";
import { store } from "../frame/store.js";
import { newFace } from "../show/face.js";
import { remarksOn } from "./cells.js";
import { showWithin } from "./fitting.js";

const face = newFace();
export const opener = button(face, null, { className: "open", title: "Open this card (Ctrl+E)" });
const stage = element("div", "picture", opener);
const remarks = element("div", "remarks");
export const cardPane = Object.assign(element("aside", "current-card", stage, remarks), { ariaLabel: "The current card" });
// The card that is being typed: {sheet, item, fields}.
let drafted = null;

export function openCard({ selection }) {
  if (store.state.byItem.has(selection.row?.item)) go({ open: selection.row.item });
}

export function forgetTyping() {
  if (drafted) dropDraft(drafted.item);
  drafted = null;
}

// Keeps the picture of what was typed until the file's own has been drawn.
export function endTyping() {
  if (!drafted) return;
  const { sheet, item } = drafted;
  drafted = null;
  sheet.lastWrite.then((reply) => drafted?.item === item || dropDraft(item, reply));
}

function followTyping(sheet, row) {
  const { editing } = sheet;
  const typed = [...(row?.typed ?? [])].filter(([, { refusal }]) => !refusal).map(([field, { value }]) => [field, value]);
  if (editing && (editing.value !== editing.before || drafted)) typed.push([editing.field, editing.value]);
  if (!typed.length || drafted?.item !== row.item) endTyping();
  if (!typed.length || !store.state.byItem.has(row.item)) return;
  const fields = { ...drafted?.fields, ...Object.fromEntries(typed) };
  if (JSON.stringify(fields) === JSON.stringify(drafted?.fields)) return;
  drafted = { sheet, item: row.item, fields };
  showDraft(row.item, fields);
}

export function showCard(sheet, problemsOf) {
  const { field, row = sheet.shown[0] } = sheet.selection;
  followTyping(sheet, row);
  const draft = draftOf(row?.item);
  // Just after a renaming, the row and the pictures have different ids for a moment.
  const piece = row && (row.piece = draft?.piece ?? store.state.byItem.get(row.item) ?? row.piece);
  opener.hidden = !piece;
  if (piece) {
    showWithin(stage, face, piece, (field?.startsWith("back_") && piece.back) || piece.front, Boolean(draft));
    opener.ariaLabel = `Open ${piece.name}`;
    opener.classList.toggle("stale", piece.stale);
  }
  const problems = draft?.problems ?? (row ? problemsOf(row) : []);
  const notes = row ? remarksOn(row, field, []).filter(({ tone }) => tone !== "unsaved") : [];
  ifChanged(remarks, [notes, problems], () =>
    remarks.replaceChildren(...notes.map(({ words }) => element("p", "problem note", words)), ...problems.map((each) => problemNote(each))),
  );
}
