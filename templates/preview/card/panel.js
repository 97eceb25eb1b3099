// The close-up's panel for editing a card: a control for each of its deck's columns.

import { addPanel } from "../frame/closeup.js";
import { button, element, ifChanged, reconcile } from "../frame/dom.js";
import { notify } from "../frame/notices.js";
import { go } from "../frame/place.js";
import { store } from "../frame/store.js";
import { actions, showActions } from "./actions.js";
import { cards, follow, leaveCards, valueOf } from "./cards.js";
import { columnsOf, forgetColumns, showAdding } from "./columns.js";
import { newField, showField } from "./field.js";
import { forgetFilled, watchSize } from "./in-sight.js";
import { kindOf } from "./kinds.js";
import { catchUp, discard, finishCard, stuck } from "./typing.js";

const why = element("p", "hint why-locked");
const elsewhere = Object.assign(element("div", "elsewhere"), { ariaLive: "polite" });
const fields = element("div", "fields");
const adding = Object.assign(element("div", "adding"), { role: "group", ariaLabel: "Add a field" });
fields.dataset.edits = "";
watchSize(fields);

function show(root, piece) {
  if (!root.firstChild) root.append(actions, why, elsewhere, fields, adding);
  const card = follow(piece, finishCard);
  for (const each of cards) if (each.row) catchUp(each);
  why.textContent = card.table?.locked || "";
  fields.hidden = !card.row;
  actions.hidden = Boolean(card.table?.locked);
  adding.hidden = actions.hidden || !card.row;
  showElsewhere(card);
  if (card.row) showFields(card);
  showActions(card);
}

function showFields(card) {
  const columns = columnsOf(card);
  const isOutgrown = ({ box, field }) => box.type === "text" && valueOf(card, field).includes("\n");
  for (const holder of [...fields.children].filter(isOutgrown)) holder.remove();
  const make = (column) => newField(column, kindOf(card, column));
  reconcile(fields, columns, ({ field }) => `${card.deck} ${field}`, make, (holder) => showField(holder, card));
  showAdding(adding, card, columns);
}

// Typing that could not be written stays in sight when its card does not, even if that has been deleted.
function showElsewhere(current) {
  const others = stuck().filter(([card]) => card !== current);
  const isThere = ({ item }) => store.state.byItem.has(item);
  const note = ([card, field, { text }]) => {
    const show = isThere(card) && button("Show the card", () => go({ open: card.item }));
    const choices = element("div", "choices", show, button("Discard", () => discard(card, field)));
    return element("div", "unsaved error", element("p", "", `The ${field} of ${card.name} is not saved:`), element("blockquote", "", text), choices);
  };
  const signature = others.map(([card, field, { text }]) => [card.item, isThere(card), field, text]);
  ifChanged(elsewhere, signature, () => elsewhere.replaceChildren(...others.map(note)));
}

function hide() {
  for (const [card, field] of stuck()) notify(`The ${field} of ${card.name} is not saved. Open the card to see why.`, "error");
  cards.forEach(finishCard);
  leaveCards();
  forgetColumns();
  forgetFilled();
  fields.replaceChildren();
}

// All of a pad's rows are on one sheet, so it is no one card.
const applies = (piece) => piece.item === `${piece.deck}/${piece.card}` && !store.state.readOnly;

addPanel({ name: "edit", label: "Edit", applies, show, hide });
