// The tab "Edit all": one deck as a spreadsheet.

import { element, groupBy } from "../frame/dom.js";
import { addView } from "../frame/page.js";
import { place } from "../frame/place.js";
import { onFlush } from "../frame/requests.js";
import { store } from "../frame/store.js";
import { cardPane, endTyping, openCard, opener, showCard } from "./card.js";
import { addAtEnd, reveal, scroller, showCells, showSize, table } from "./cells.js";
import { add, clear, copiedText } from "./commands.js";
import { chosenDeck } from "./deck-menu.js";
import { closeEditor, editor, showEditor } from "./editor.js";
import { editorKey, forgetKeys, gridKey } from "./keys.js";
import { paste } from "./paste.js";
import { followPointer } from "./pointer.js";
import { Sheet } from "./sheet.js";
import { commands, filter, showTools, standing, tools } from "./tools.js";
import { unsavedRows } from "./writing.js";

// Each deck that has been looked at keeps its place, and any typing that was refused.
const sheets = new Map();
let sheet = null;
// Whether the grid has been offered the focus since its tab was chosen.
let hasArrived = false;
let marked = { problems: null };

function chooseSheet() {
  const { id } = chosenDeck();
  const key = `${store.games[store.game]}/${id}`;
  if (!sheets.has(key)) sheets.set(key, new Sheet(id));
  if (sheet === sheets.get(key)) return;
  const isEditing = sheet?.editing;
  sheet = sheets.get(key);
  if (isEditing) closeEditor();
  table.ariaLabel = `The cards of ${id}`;
  scroller.scrollTo(0, 0);
}

function problemsOf(row) {
  const { problems } = store.state;
  if (marked.problems !== problems || marked.sheet !== sheet) {
    const own = problems.filter(({ about }) => about?.deck === sheet.deck);
    marked = { problems, sheet, byCard: groupBy(own.map((problem) => ({ ...problem, of: problem.about.card })), "of") };
  }
  return marked.byCard.get(row.card) ?? [];
}

function draw() {
  showTools(sheet);
  scroller.hidden = !sheet.file;
  addAtEnd.hidden = !sheet.isEditable;
  if (sheet.file) showCells(sheet, problemsOf);
  showEditor(sheet);
  showCard(sheet, problemsOf);
}

function show(root) {
  if (!root.firstChild) root.append(tools, element("div", "beside-card", element("div", "table", scroller, standing), cardPane));
  chooseSheet();
  // Under a close-up, reading the deck after each save would hold up its picture.
  if (store.state.byItem.has(place().open)) return endTyping();
  sheet.follow();
  draw();
  if (hasArrived || !sheet.file) return;
  hasArrived = true;
  if (document.activeElement.matches("body, nav a")) table.focus({ preventScroll: true });
}

function drawWithCursor() {
  if (sheet.file) {
    showSize(sheet);
    const { at, far, box } = sheet.selection;
    // Choosing whole rows or columns does not scroll to their ends.
    const isWhole = { row: !box.top && box.bottom === sheet.shown.length - 1, column: !box.left && box.right === sheet.columns.length - 1 };
    reveal(sheet, { row: (isWhole.row ? at : far).row, column: (isWhole.column ? at : far).column });
  }
  draw();
}

function onKey(event) {
  const { target, key, ctrlKey, metaKey } = event;
  if ((ctrlKey || metaKey) && key === "f") filter.select(), filter.focus();
  else if (target === filter && ["Enter", "ArrowDown"].includes(key)) table.focus();
  else if (target === editor ? editorKey(sheet, event) : target === table && gridKey(sheet, event)) drawWithCursor();
  else return false;
  return true;
}

async function run(command) {
  closeEditor();
  const done = command(sheet);
  if (done instanceof Promise) await done;
  table.focus({ preventScroll: true });
  drawWithCursor();
}

function onClipboard(event) {
  if (document.activeElement !== table) return;
  event.preventDefault();
  if (event.type === "paste") paste(sheet, event.clipboardData.getData("text/plain"));
  else event.clipboardData.setData("text/plain", copiedText(sheet));
  if (event.type === "cut") clear(sheet);
  draw();
}

function hide() {
  hasArrived = false;
  closeEditor();
  endTyping();
}

// The close-up steps through the cards as they are sorted and filtered.
function subjects() {
  if (!place().open) return [];
  return [...new Set(sheet.shown.map((row) => store.state.byItem.get(row.item)))].filter(Boolean);
}

for (const [control, command] of commands.set(addAtEnd, () => add(sheet, []))) control.onclick = () => run(command);
for (const type of ["copy", "cut", "paste"]) document.addEventListener(type, onClipboard);
opener.onclick = () => openCard(sheet);
filter.oninput = () => {
  sheet.arrange({ filter: filter.value });
  sheet.selection.moveTo(0, sheet.selection.at.column);
  scroller.scrollTop = 0;
  draw();
};
scroller.onscroll = () => sheet.file && showCells(sheet, problemsOf);
table.addEventListener("blur", ({ relatedTarget }) => relatedTarget === editor || forgetKeys());
table.setAttribute("aria-describedby", "grid-keys");
followPointer(() => sheet, draw);
onFlush(() => closeEditor());
addEventListener("beforeunload", (event) => {
  const holdsTyping = (each) => each.writes || unsavedRows(each).length || each.editing?.value !== each.editing?.before;
  if ([...sheets.values()].some(holdsTyping)) event.preventDefault();
});
addView({ name: "grid", label: "Edit all", applies: (state) => state.decks.length > 0, show, hide, onKey, subjects });
