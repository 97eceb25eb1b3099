// What lies on the table. It is kept in this tab of the browser, and never in the game's files.
//
// A card is any piece: { id, item, isUp, turn, isShuffled }. A stack is one card or more, with the top one last:
// { id, x, y, z, cards, name, home, isSpread }. Its place is the middle of its first card, in points.

import { render, store } from "../frame/store.js";

export const HAND = 0;
const MOST_TAKEN_BACK = 40;
export const table = {};
// The stack that the buttons and keys act on and, if it is spread, which of its cards.
export const chosen = { stack: null, card: null };
let [key, earlier] = [null, []];

export function clearTable() {
  const hand = { id: HAND, name: "Your hand", cards: [], isSpread: true };
  // `sets` has the items of each set that is out, as they were last seen.
  Object.assign(table, { stacks: [hand], sets: {}, dice: [], hasTray: false, camera: null, serial: 1, said: "" });
}

// Takes up the table of the game that is shown. Gives false if it has none yet.
export function openTable() {
  const wanted = `table ${store.games[store.game]}`;
  if (key === wanted) return true;
  [key, earlier] = [wanted, []];
  const kept = JSON.parse(sessionStorage.getItem(key));
  clearTable();
  Object.assign(table, kept);
  return Boolean(kept);
}

export function keepTable() {
  try {
    sessionStorage.setItem(key, JSON.stringify(table));
  } catch {
    // It is too large to keep. An older table must not come back in its place.
    sessionStorage.removeItem(key);
  }
}

export function remember() {
  earlier = [...earlier.slice(1 - MOST_TAKEN_BACK), JSON.stringify(table)];
}

// Finishes a move, and says what it was.
export function settle(said) {
  table.stacks = table.stacks.filter((stack) => stack.cards.length || stack.id === HAND);
  table.said = said ?? table.said;
  keepTable();
  render();
}

// Makes a move that can be taken back. `change` gives the words for it.
export function move(change) {
  remember();
  settle(change());
}

export const canTakeBack = () => earlier.length > 0;

export function takeBack() {
  if (!canTakeBack()) return;
  // The game may have been edited since, so the table is held against it again.
  Object.assign(table, JSON.parse(earlier.pop()), { heldAgainst: null });
  settle("Took back the last move.");
}

export const stackCalled = (id) => table.stacks.find((stack) => stack.id === id);

export const lying = () => table.stacks.filter((stack) => stack.id !== HAND && stack.cards.length);

export const pieceOf = (card) => store.state.byItem.get(card.item);

export const topOf = (stack) => stack.cards.at(-1);

export function choose(stack, card = null) {
  Object.assign(chosen, { stack: stack?.id ?? null, card: card?.id ?? null });
}

export const chosenCard = (stack) => (stack.isSpread && stack.cards.find(({ id }) => id === chosen.card)) || topOf(stack);

export const nameOfCard = (card) => (card.isUp ? pieceOf(card).name : "a face-down card");

export function nameOf(stack) {
  if (stack.name) return stack.name;
  const top = topOf(stack);
  return top.isUp ? pieceOf(top).name : pieceOf(top).group;
}
