// Moving cards from stack to stack.

import { sight } from "./camera.js";
import { findRoom } from "./room.js";
import { HAND, table, topOf } from "./table.js";

export const MOST_SPREAD = 100;

// With no `x` and `y` among its settings, it goes where there is room.
export function addStack(cards, settings = {}, near = undefined) {
  const stack = { id: table.serial++, z: table.serial, cards, ...settings };
  table.stacks.push(stack);
  if (stack.x === undefined) findRoom(stack, sight(), near);
  return stack;
}

export function take(stack, cards) {
  const taken = new Set(cards);
  stack.cards = stack.cards.filter((card) => !taken.has(card));
  return [...taken];
}

// Cards that join a stack lie as it does. In your hand they face you.
export function put(stack, cards, { isUnder = false } = {}) {
  const { isUp, turn } = (stack.id !== HAND && topOf(stack)) || { isUp: true, turn: 0 };
  for (const card of cards) Object.assign(card, { isUp, turn });
  stack.cards = isUnder ? cards.concat(stack.cards) : stack.cards.concat(cards);
  stack.isSpread &&= stack.id === HAND || stack.cards.length <= MOST_SPREAD;
}

export const roomInHand = () => MOST_SPREAD - table.stacks[0].cards.length;

// Lays a card face up on the table: beside its pile or, from your hand, towards you.
export function lay(stack, card) {
  const { left, right, bottom } = sight();
  const near = stack.id === HAND ? { x: left + (right - left) / 3, y: bottom - 130 } : stack;
  return addStack(take(stack, [Object.assign(card, { isUp: true })]), {}, near);
}

// Deals one at a time, round the hands, until each has had `each` or the pile runs out. Gives the others' hands.
export function deal(stack, { each, hands, isOneMine, isUp }) {
  const dealt = Array.from({ length: hands }, () => []);
  for (let turn = 0; turn < each * hands && stack.cards.length; turn++) dealt[turn % hands].push(stack.cards.pop());
  if (isOneMine) {
    const mine = dealt.shift();
    stack.cards.push(...mine.splice(roomInHand()).reverse());
    put(table.stacks[0], mine);
  }
  return dealt.filter((cards) => cards.length).map((cards, index) => {
    const name = `Hand ${index + 1 + isOneMine}`;
    const earlier = table.stacks.find((other) => other.name === name && other.isHand && other.cards.length);
    for (const card of cards) Object.assign(card, { isUp, turn: 0 });
    if (earlier) put(earlier, cards);
    return earlier ?? addStack(cards, { name, isHand: true, isSpread: true }, { x: sight().left, y: sight().bottom });
  });
}
