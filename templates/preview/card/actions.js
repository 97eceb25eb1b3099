// Adding, copying and deleting a card.

import { button, element } from "../frame/dom.js";
import { when } from "../frame/live.js";
import { notify } from "../frame/notices.js";
import { go } from "../frame/place.js";
import { flush } from "../frame/requests.js";
import { canEdit, store } from "../frame/store.js";
import { currentCard, fieldOf, roleOf } from "./cards.js";
import { boxOf } from "./columns.js";
import { editDeck } from "./decks.js";
import { discard } from "./typing.js";

let toName = null;

// A second click does nothing until the first has shown: it would delete a card that nobody had seen.
const act = (editOf, then) => async ({ target }) => {
  const card = currentCard();
  if (target.ariaDisabled) return;
  target.ariaDisabled = true;
  flush();
  const reply = await editDeck(card.deck, "cards", () => ({ deck: card.deck, edits: [editOf(card)] }));
  if (reply) await then(card, reply);
  target.ariaDisabled = null;
};

function shown({ save }, holds) {
  const { start } = store.state;
  return when((state) => (state.saves >= save && holds(state)) || state.checked >= save || state.start !== start);
}

async function openNew(card, reply) {
  const item = `${card.deck}/${reply.cards[0]}`;
  const { byItem } = await shown(reply, (state) => state.byItem.has(item));
  if (byItem.has(item) && currentCard() === card) go({ open: (toName = item) });
}

async function afterDeleting(card, reply) {
  for (const field of card.typed.keys()) discard(card, field);
  notify(`Deleted ${card.name}. Undo brings it back.`);
  await shown(reply, (state) => !state.byItem.has(card.item));
}

export const actions = element(
  "div",
  "actions",
  button("New card", act(({ id }) => ({ do: "add", after: id }), openNew)),
  button("Copy card", act(({ id }) => ({ do: "copy", card: id }), openNew)),
  button("Delete card", act(({ id, row }) => ({ do: "delete", card: id, was: row.values }), afterDeleting)),
);

export function showActions(card) {
  for (const each of actions.children) each.disabled = !canEdit();
  if (toName !== card.item || !card.row) return;
  toName = null;
  // The new card's name is ready to be typed over.
  const first = card.table.columns.find(({ field }) => roleOf(card, field) !== "id");
  const box = boxOf(fieldOf(card, "name")) ?? boxOf(first.field);
  box.focus();
  box.select?.();
}
