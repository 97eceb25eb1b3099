// The close-up's Layout panel: the list of elements, and which file a change goes in.

import { addPanel } from "../frame/closeup.js";
import { button, element, ifChanged } from "../frame/dom.js";
import { notify } from "../frame/notices.js";
import { go, place } from "../frame/place.js";
import { canEdit, store } from "../frame/store.js";
import { adding, showAdding } from "./adding.js";
import { ancestryOf, parentOf } from "./boxes.js";
import { commitTyping, menu, setOptions } from "./controls.js";
import { cancelDrag } from "./dragging.js";
import { inspector, showInspector } from "./inspector.js";
import { beneath, layoutKey } from "./keys.js";
import { lastRemark, longest, model, refresh, select, selected } from "./model.js";
import { overlay, showOverlay } from "./overlay.js";

const KEYS = [
  ["Arrows", "Move it 0.5 mm. With Shift, resize it."],
  ["Alt", "No snapping: steps of 0.1 mm."],
  ["Ctrl+arrow", "Go to the next guide line."],
  ["N, Shift+N", "Select the next or previous element."],
  ["U, B", "Select its parent, or what is under it."],
  ["Page Up, Page Down", "Go to another card."],
];

async function goToLongest() {
  const from = place().open;
  const item = await longest(selected()?.key).catch(({ message }) => notify(message, "error"));
  if (place().open !== from) return;
  if (item === from) notify("This card has the longest text.");
  else if (item) go({ open: item });
}

const list = menu("element", (id) => select(id || null), { ariaLabel: "Element" });
// Enter goes on to the card, where the arrow keys move what was chosen.
list.onkeydown = (event) => event.key === "Enter" && (event.preventDefault(), overlay.focus());
const toParent = button("Parent", () => select(parentOf(selected()).id), { title: "Select what holds it (U)" });
const toBeneath = button("Under", () => select(beneath(selected()).id), { title: "Select what lies under it (B, or click it again)" });
const [advice, file] = [element("p", "hint"), element("p", "hint file")];
const remark = Object.assign(element("p", "remark"), { role: "status" });
const keys = element("details", "hint", element("summary", "", "Keys"));
keys.append(Object.assign(element("dl", "", ...KEYS.flatMap(([key, use]) => [element("dt", "", key), element("dd", "", use)])), { id: "layout-keys" }));
const form = element(
  "fieldset",
  "",
  element("div", "line", list, element("span", "joined", toParent, toBeneath)),
  advice,
  inspector,
  element("div", "more", adding, button("Longest text", goToLongest, { title: "Go to the card with the most to say" })),
  remark,
  file,
  keys,
);
const failure = element("p", "hint");
form.dataset.edits = "";

function showList(chosen) {
  const firsts = model.data.elements.filter((each) => each.id.endsWith("#0"));
  const words = (each) => "\u2002".repeat(ancestryOf(each).length - 1) + each.label + (each.count > 1 ? ` ×${each.count}` : "");
  setOptions(list, [["", "Choose an element…"], ...firsts.map((each) => [each.id, words(each)])], chosen ? `${chosen.key}#0` : "");
  for (const [control, next] of [[toParent, chosen && parentOf(chosen)], [toBeneath, chosen && beneath(chosen)]]) {
    if (!next && document.activeElement === control) overlay.focus();
    control.disabled = !next;
  }
  advice.hidden = Boolean(chosen);
  advice.textContent = model.selectedId ? "The selected element is not on this card." : "Click a part of the card, then drag it or its handles.";
}

function showFile(chosen) {
  const name = chosen?.file ?? model.data.file;
  const { isNew, decks, isPattern } = model.data.files[name];
  const names = decks.map((id) => store.state.decks.find((deck) => deck.id === id)?.name ?? id);
  const users = names.length ? `, for ${new Intl.ListFormat("en-GB").format([...names, ...(isPattern ? ["the box and booklet"] : [])])}.` : ".";
  ifChanged(file, [name, isNew, users], () =>
    file.replaceChildren(isNew ? "Changes will go in a new file, " : "Changes go in ", element("code", "", name), users),
  );
}

addPanel({
  name: "layout",
  label: "Layout",
  isOneSided: true,
  // A further card of a long text has no row of its own.
  applies: (piece) => piece.item === `${piece.deck}/${piece.card}` && !store.state.readOnly,
  show(root, piece, faces) {
    if (!root.firstChild) root.append(failure, form);
    const [[side, face]] = Object.entries(faces);
    Object.assign(model, { piece, side });
    refresh();
    showOverlay(face);
    failure.textContent = model.failure;
    failure.hidden = !model.failure;
    form.hidden = !model.data;
    form.disabled = !canEdit();
    if (!model.data) return;
    const chosen = selected();
    showList(chosen);
    showInspector(chosen);
    showAdding();
    ifChanged(remark, lastRemark(), () => (remark.textContent = lastRemark()));
    showFile(chosen);
  },
  hide() {
    commitTyping();
    cancelDrag();
    overlay.remove();
  },
  onKey(event) {
    if (event.key.startsWith("Page")) commitTyping();
    if (event.key !== "Escape" || !form.contains(event.target) || !event.target.matches("input, select")) return layoutKey(event);
    overlay.focus();
    return true;
  },
});
