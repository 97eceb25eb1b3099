// The close-up's panel for editing a card: a control for each of its deck's columns.

import { addPanel } from "../frame/closeup.js";
import { element, reconcile } from "../frame/dom.js";
import { store } from "../frame/store.js";
import { cards, follow, leaveCards } from "./cards.js";
import { newField, showField } from "./field.js";
import { kindOf } from "./kinds.js";
import { catchUp, finishCard } from "./typing.js";

const why = element("p", "hint why-locked");
const fields = element("div", "fields");
fields.dataset.edits = "";

function show(root, piece) {
  if (!root.firstChild) root.append(why, fields);
  const card = follow(piece, finishCard);
  for (const each of cards) if (each.row) catchUp(each);
  why.textContent = card.table?.locked || "";
  fields.hidden = !card.row;
  if (!card.row) return;
  const make = (column) => newField(column, kindOf(card, column.field));
  reconcile(fields, card.table.columns, ({ field }) => `${card.deck} ${field}`, make, (holder) => showField(holder, card));
}

function hide() {
  cards.forEach(finishCard);
  leaveCards();
}

// All of a pad's rows are on one sheet, so that is edited in the grid.
const applies = (piece) => piece.item === `${piece.deck}/${piece.card}` && !store.state.readOnly;

addPanel({ name: "edit", label: "Edit", applies, show, hide });
