// The card in the panel, and any other with typing that is not yet written. Each stays itself when it is renamed.

import { dropDraft } from "../frame/drafts.js";
import { go } from "../frame/place.js";
import { store } from "../frame/store.js";
import { tableOf } from "./decks.js";

// A card has its `deck`, `id` and `item`; the `table` and `row` that were last read; and `typed`, by field.
export const cards = new Set();
let [current, seen] = [null, {}];

// Text as it is read back from a file.
export const tidy = (text) => text.replace(/\r\n?/g, "\n").normalize("NFC").trim();

export const writtenValue = (card, field) => (Object.hasOwn(card.row.values, field) ? card.row.values[field] : "");

export const valueOf = (card, field) => card.typed.get(field)?.text ?? writtenValue(card, field);

// The standard field that a column stands for, and the other way round.
export const roleOf = ({ table }, field) => (Object.hasOwn(table.roles, field) ? table.roles[field] : field);
export const fieldOf = (card, role) => card.table.columns.find(({ field }) => roleOf(card, field) === role)?.field ?? role;

export const isLocked = (card, field) => store.state.readOnly || Boolean(card.table.locked) || card.row.locked.includes(field);

export const currentCard = () => current;

function cardWith({ deck, card: id, item, name }) {
  const known = [...cards].find((card) => card.deck === deck && (card.id === id || card.item === item));
  const card = known ?? { deck, id, item, name, typed: new Map(), drafted: {}, writing: 0, renamedAt: null };
  cards.add(card);
  return card;
}

// Our own write may rename a card, and only its reply knows which card that then is.
const isSettled = (card) => !card.writing && !card.renamedAt;

// Gives the card that the close-up's piece is. `leave` is told of the one before, if that is another.
export function follow(piece, leave) {
  const { state } = store;
  const [before, last] = [current, seen];
  seen = { state, item: piece.item };
  for (const card of cards) if (card !== current) renew(card);
  if (!current || (last.item !== piece.item && last.state === state)) {
    current = cardWith(piece);
  } else if (last.item !== piece.item && isSettled(current) && !last.state.byItem.has(piece.item)) {
    // An undo or another program has renamed it.
    moveTo(Object.assign(current, { id: piece.card, table: null }), piece.item);
  }
  renew(current);
  if (current.item !== piece.item && isSettled(current)) {
    if (state.byItem.has(current.item)) queueMicrotask(() => current && go({ open: (seen.item = current.item) }));
    else renew((current = cardWith(piece)));
  }
  if (before && before !== current) leave(before);
  return current;
}

export function leaveCards() {
  [current, seen] = [null, {}];
}

function moveTo(card, item) {
  if (item === card.item) return;
  const old = card.item;
  Object.assign(card, { item, hasMoved: true });
  queueMicrotask(() => dropDraft(old));
}

function renew(card) {
  const { byItem, start, saves, checked } = store.state;
  const isBusy = card.typed.size || !isSettled(card) || Object.keys(card.drafted).length;
  if (card !== current && !isBusy) return cards.delete(card);
  const item = `${card.deck}/${card.id}`;
  const { save, start: since } = card.renamedAt ?? {};
  if (card.renamedAt && ((saves >= save && byItem.has(item)) || checked >= save || start !== since)) {
    card.renamedAt = null;
    if (byItem.has(item)) moveTo(card, item);
  }
  card.name = byItem.get(card.item)?.name ?? card.name;
  const table = tableOf(card.deck);
  if (table === card.table && card.row) return;
  Object.assign(card, { table, row: table?.byCard.get(card.id) ?? card.row });
}
