// Each deck's columns and rows, as its file has them. They are read again after any save but our own.

import { edit, get } from "../frame/requests.js";
import { render, store } from "../frame/store.js";

const MANY_ROWS = 300;
const decks = new Map();

const deckOf = (id) => decks.get(id) ?? decks.set(id, { id, writing: 0, written: 0 }).get(id);

const isOld = (deck) => deck.start !== store.state.start || deck.save < store.state.saves;

// Gives the table that was last read, if any, and renders again when there is a newer one.
export function tableOf(id) {
  const deck = deckOf(id);
  // Reading a long deck would hold up its picture, and the next save's, so that waits for the checks.
  const canWait = deck.table?.rows.length > MANY_ROWS && store.state.checked < store.state.saves;
  if (isOld(deck) && !canWait && !deck.writing && store.isConnected) deck.reading ??= read(deck);
  return deck.table;
}

async function read(deck) {
  const [{ start, saves }, written] = [store.state, deck.written];
  const table = await get(`cards?deck=${encodeURIComponent(deck.id)}`).catch(({ message }) => ({
    ...(deck.table ?? { columns: [], roles: {}, rows: [] }),
    locked: message,
  }));
  deck.reading = null;
  // A write has overtaken it otherwise.
  if (written === deck.written && !deck.writing) {
    // A file that cannot be read, or is empty, keeps its last rows, as the card keeps its last picture.
    const isCutShort = ["rows", "columns"].some((part) => table[part].length < deck.table?.[part].length);
    const shown = (table.locked || !table.rows.length) && isCutShort ? { ...deck.table, locked: table.locked } : table;
    Object.assign(deck, { start, save: saves, table: { ...shown, byCard: new Map(shown.rows.map((row) => [row.card, row])) } });
  }
  render();
}

// Queues an edit, as `edit` does. `done(reply)` runs before any later edit is worked out. If it gives true, it has
// brought the table up to date itself: with thousands of cards, reading it again would hold up the next keystroke.
export async function editDeck(id, path, body, { done, refused } = {}) {
  const deck = deckOf(id);
  deck.writing += 1;
  const reply = await edit(path, body, refused);
  deck.writing -= 1;
  deck.written += 1;
  deck.save = reply && done?.(reply) && reply.save <= deck.save + 1 ? reply.save : -1;
  render();
  return reply;
}
