// The pointer on the table: it chooses a stack, carries a card or a whole pile, and pans and zooms.

import { plural } from "../frame/dom.js";
import { render } from "../frame/store.js";
import { felt, pan, pointAt, zoom } from "./camera.js";
import { addStack, put, roomInHand, take } from "./moves.js";
import { boxOf, canStack, holds } from "./room.js";
import { carried, hand, inLayers, nodeOf, showStacks } from "./stacks.js";
import { HAND, choose, chosenCard, keepTable, nameOf, nameOfCard, remember, settle, stackCalled, table, takeBack, topOf } from "./table.js";

// In pixels. Less than this is a click.
const LEAST_DRAG = 4;
let stopFollowing = null;

// Gives the stack that an element is part of, and the card if it is in one.
export function foundAt(node) {
  const stack = hand.contains(node) ? table.stacks[0] : stackCalled(Number(node.closest(".stack")?.dataset.key));
  return { stack, card: stack?.cards.find(({ id }) => `${id}` === node.closest(".card")?.dataset.key) };
}

// Follows the pointer until it is let go. `begin` is called once it has moved, and gives what to do from then on.
function follow(down, begin) {
  const listening = new AbortController();
  let drag = null;
  const on = (type, listener) =>
    addEventListener(type, (event) => event.pointerId === down.pointerId && listener(event), { signal: listening.signal });
  stopFollowing = (event) => {
    listening.abort();
    stopFollowing = null;
    drag?.end(event);
  };
  on("pointermove", (event) => {
    if (!drag && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < LEAST_DRAG) return;
    (drag ??= begin()).move(event);
    showStacks();
  });
  on("pointerup", stopFollowing);
  on("pointercancel", () => stopDragging());
}

export const isDragging = () => Boolean(stopFollowing);

// Puts back whatever is being carried.
export const stopDragging = () => stopFollowing?.(null);

function panning(down) {
  let last = down;
  const move = (event) => {
    pan(event.clientX - last.clientX, event.clientY - last.clientY);
    last = event;
  };
  return { move, end: keepTable };
}

function lift(from, card, down) {
  const isWhole = from.id !== HAND && (!card || down.shiftKey || from.cards.length === 1);
  if (isWhole) return Object.assign(from, { z: table.serial++ });
  const lifted = chosenCard(from);
  const { x, y, width, height } = (nodeOf(from).querySelector(`[data-key="${lifted.id}"]`) ?? nodeOf(from)).getBoundingClientRect();
  const middle = pointAt(from.id === HAND ? down : { clientX: x + width / 2, clientY: y + height / 2 });
  return addStack(take(from, [lifted]), middle);
}

function targetOf(stack, event) {
  if (event.clientY >= hand.getBoundingClientRect().top) return stack.cards.length <= roomInHand() ? table.stacks[0] : null;
  const fits = (other) => other !== stack && canStack(topOf(stack), topOf(other)) && holds(boxOf(other), stack);
  return event.altKey ? null : inLayers().findLast(fits);
}

function drop(stack, onto, event) {
  const what = stack.cards.length > 1 ? plural(stack.cards.length, "piece") : nameOfCard(topOf(stack));
  choose(onto ?? stack, topOf(stack));
  if (!onto) return `Moved ${what}.`;
  const [name, cards] = [nameOf(onto), take(stack, stack.cards)];
  // In your hand, they go where they are let go.
  const before = [...hand.children].filter((node) => node.getBoundingClientRect().x + node.offsetWidth / 2 < event.clientX);
  const after = onto.id === HAND ? onto.cards.splice(before.length) : [];
  put(onto, cards);
  onto.cards.push(...after);
  return onto.id === HAND ? `Took ${what} into your hand.` : `Put ${what} on ${name}.`;
}

function carrying(from, card, down) {
  remember();
  const [stack, start] = [(carried.stack = lift(from, card, down)), pointAt(down)];
  const grip = { x: stack.x - start.x, y: stack.y - start.y };
  choose(stack);
  return {
    move(event) {
      const { x, y } = pointAt(event);
      Object.assign(stack, { x: x + grip.x, y: y + grip.y });
      carried.onto = targetOf(stack, event);
    },
    end(event) {
      const { onto } = carried;
      Object.assign(carried, { stack: null, onto: null });
      const { left, top, right, bottom } = felt.getBoundingClientRect();
      if (!event || !(onto || holds({ left, top, right, bottom }, { x: event.clientX, y: event.clientY }))) return takeBack();
      settle(drop(stack, onto, event));
      nodeOf(onto ?? stack).focus({ preventScroll: true });
    },
  };
}

function onPointerDown(down) {
  if (down.button > 1 || isDragging()) return;
  const { stack, card } = down.button ? {} : foundAt(down.target);
  if (stack?.id === HAND && !card) return;
  if (!down.button) choose(stack, card);
  render();
  follow(down, () => (stack ? carrying(stack, card, down) : panning(down)));
}

function onWheel(event) {
  event.preventDefault();
  zoom(Math.exp(-Math.max(-60, Math.min(60, event.deltaY * (event.deltaMode ? 20 : 1))) / 400), pointAt(event));
  showStacks();
}

felt.onpointerdown = hand.onpointerdown = onPointerDown;
felt.addEventListener("wheel", onWheel, { passive: false });
