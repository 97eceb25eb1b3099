// The game's decks and other sets of pieces: putting them out, and keeping the table true to them as they are edited.

import { groupBy } from "../frame/dom.js";
import { store } from "../frame/store.js";
import { fitIfHidden } from "./camera.js";
import { addStack, put } from "./moves.js";
import { table } from "./table.js";

// Of any other kind, each piece has a stack of its own, face up.
const PILED = ["cards", "scenarios", "tiles"];
const NOT_PLAYED = ["box", "pages"];
let known = { state: null };

export const setOf = ({ item }) => item.slice(0, item.indexOf("/") + 1);

const homeOf = (piece) => (PILED.includes(piece.kind) ? setOf(piece) : piece.item);

// Each set's pieces, by the start of their items. A piece's `home` names the stack that it starts in.
export function sets() {
  if (known.state !== store.state) {
    const pieces = store.state.pieces.filter(({ kind, count }) => count && !NOT_PLAYED.includes(kind));
    const all = groupBy(pieces.map((piece) => ({ ...piece, set: setOf(piece), home: homeOf(piece) })), "set");
    known = { state: store.state, all, mark: `${Date.now()} ${performance.now()}` };
  }
  return known.all;
}

export const isDie = (pieces) => pieces[0].kind === "dice";

// Adds copies of pieces under the stacks that they start in, and makes those that are not there. Gives those stacks.
function add(copies) {
  let last;
  return [...groupBy(copies, "home")].map(([home, pieces]) => {
    const isPile = PILED.includes(pieces[0].kind);
    const cards = pieces.map(({ item }) => ({ id: table.serial++, item, isUp: !isPile, turn: 0 })).reverse();
    const there = table.stacks.find((stack) => stack.home === home && stack.cards.length);
    if (there) put(there, cards, { isUnder: true });
    return (last = there ?? addStack(cards, { home, name: isPile ? pieces[0].group : "" }, last));
  });
}

const copiesOf = (piece, count = piece.count) => Array(Math.max(count, 0)).fill(piece);

export function putOut(set) {
  const pieces = sets().get(set);
  table.sets[set] = pieces.map(({ item }) => item);
  const stacks = add(pieces.flatMap((piece) => copiesOf(piece)));
  fitIfHidden(stacks);
  return stacks;
}

export function putAway(set) {
  table.sets[set] = null;
  for (const stack of table.stacks) stack.cards = stack.cards.filter((card) => setOf(card) !== set);
}

// Brings a set back together, as it was first put out, where its piles now lie.
export function gather(set) {
  const places = new Map(table.stacks.filter(({ home }) => home).map(({ home, x, y }) => [home, { x, y }]));
  const camera = { ...table.camera };
  putAway(set);
  const stacks = putOut(set);
  for (const stack of stacks) Object.assign(stack, places.get(stack.home));
  table.camera = camera;
  fitIfHidden(stacks);
  return stacks;
}

// A renamed card has a new item. It is known by coming in as the other goes.
function renamed(before, pieces) {
  const [earlier, now] = [new Set(before), pieces.map(({ item }) => item)];
  const still = new Set(now);
  const [gone, fresh] = [before.filter((item) => !still.has(item)), now.filter((item) => !earlier.has(item))];
  const heir = (item, index) => (gone.length === fresh.length ? fresh[index] : now[before.indexOf(item)]);
  return gone.map((item, index) => [item, heir(item, index)]).filter(([, item]) => item && !earlier.has(item));
}

// Holds the table against the game. Gives whether it has had to, or null if the game is too broken to say.
export function follow() {
  const all = sets();
  if (table.heldAgainst === known.mark) return false;
  const out = Object.keys(table.sets).filter((set) => table.sets[set]);
  if (store.state.broken && out.some((set) => !all.has(set))) return null;
  const names = new Map(out.flatMap((set) => renamed(table.sets[set], all.get(set) ?? [])));
  const pieces = out.flatMap((set) => all.get(set) ?? []).filter(({ kind }) => kind !== "dice");
  const spare = new Map(pieces.map(({ item, count }) => [item, count]));
  const isKept = (card) => {
    card.item = names.get(card.item) ?? card.item;
    return spare.get(card.item) > 0 && spare.set(card.item, spare.get(card.item) - 1);
  };
  // Copies that are in play stay, and those still in their pile go.
  for (const stack of table.stacks.toSorted((one, two) => Boolean(one.home) - Boolean(two.home))) {
    stack.home = names.get(stack.home) ?? stack.home;
    stack.cards = stack.cards.toReversed().filter(isKept).reverse();
  }
  add(pieces.flatMap((piece) => copiesOf(piece, spare.get(piece.item))));
  for (const set of out) table.sets[set] = all.get(set)?.map(({ item }) => item);
  const unseen = [...all].filter(([set, each]) => table.sets[set] === undefined && !isDie(each));
  const decks = unseen.filter(([, [{ kind }]]) => kind === "cards");
  const isBare = Object.keys(table.sets).length === 0;
  for (const [set] of unseen) table.sets[set] = null;
  for (const [set] of decks.length || !isBare ? decks : unseen.slice(0, 1)) putOut(set);
  table.dice = table.dice.filter((die) => !die.set || (all.has(die.set) && isDie(all.get(die.set))));
  table.heldAgainst = known.mark;
  return true;
}
