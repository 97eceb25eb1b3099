// What can be done to the chosen stack. Each has a button and a key.

import { plural } from "../frame/dom.js";
import { go } from "../frame/place.js";
import { fitIfHidden, reveal } from "./camera.js";
import { shuffle } from "./chance.js";
import { MOST_SPREAD, deal, lay, put, roomInHand, take } from "./moves.js";
import { askCard, askDeal, askStack } from "./questions.js";
import { canStack } from "./room.js";
import { gather, setOf } from "./sets.js";
import { riffle, withFlight } from "./stacks.js";
import { HAND, choose, chosenCard, lying, move, nameOf, nameOfCard, pieceOf, stackCalled, table, topOf } from "./table.js";

const isPile = (stack) => stack.cards.length > 1;
const isLying = (stack) => stack.id !== HAND;
const flying = (change) => withFlight(() => move(change));
// Of your hand, only the chosen card is meant.
const meant = (stack) => (isLying(stack) ? stack.cards : [chosenCard(stack)]);
const wordsFor = (stack) => (isLying(stack) && isPile(stack) ? nameOf(stack) : nameOfCard(chosenCard(stack)));
const others = (stack) => lying().filter((other) => other !== stack && canStack(chosenCard(stack), topOf(other)));

// The cards bear the mark, so that it lasts when a pile is cut or joined.
function shuffleCards({ cards }) {
  shuffle(cards);
  for (const card of cards) card.isShuffled = true;
}

function mix(stack) {
  move(() => {
    shuffleCards(stack);
    return `Shuffled ${nameOf(stack)}.`;
  });
  riffle(stack);
}

function toHand(stack, cards) {
  put(table.stacks[0], take(stack, cards));
  if (!stack.cards.length) choose(table.stacks[0]);
  return `Drew ${cards.length > 1 ? plural(cards.length, "card") : nameOfCard(cards[0])}.`;
}

export function draw(stack, count = 1) {
  if (!isLying(stack) || !roomInHand()) return;
  flying(() => toHand(stack, count > 1 ? stack.cards.slice(-Math.min(count, roomInHand())).reverse() : [chosenCard(stack)]));
}

function toTable(stack, card) {
  const laid = lay(stack, card);
  fitIfHidden([laid]);
  if (!stack.cards.length) choose(laid);
  return `Played ${nameOfCard(card)}.`;
}

// The game may be edited while a question is open, so the stack is looked for again.
async function afterAsking(stack, question, change) {
  const answer = await question;
  if (answer && stackCalled(stack.id)) flying(() => change(answer));
}

const dealOut = (stack) => afterAsking(stack, askDeal(stack), (how) => {
  const [before, name] = [stack.cards.length, nameOf(stack)];
  if (how.shuffles) shuffleCards(stack);
  fitIfHidden(deal(stack, how));
  const dealt = before - stack.cards.length;
  const hands = plural(how.hands, "hand");
  return dealt < how.each * how.hands ? `Could deal only ${plural(dealt, "card")} from ${name}, to ${hands}.` : `${how.shuffles ? "Shuffled, and dealt" : "Dealt"} ${how.each} to ${how.hands > 1 ? "each of " : ""}${hands}.`;
});

const search = (stack) => afterAsking(stack, askCard(stack), ({ item, to }) => {
  const card = stack.cards.findLast((each) => each.item === item);
  if (!card) return "That card is no longer there.";
  if (to !== "top") return to === "hand" ? toHand(stack, [card]) : toTable(stack, card);
  put(stack, take(stack, [card]));
  return `Put ${pieceOf(card).name} on top.`;
});

const stackOn = (stack) => afterAsking(stack, askStack(wordsFor(stack), others(stack)), ({ id, isUnder }) => {
  const onto = stackCalled(id);
  if (!onto) return "That pile is no longer there.";
  const said = `Put ${wordsFor(stack)} ${isUnder ? "under" : "on"} ${nameOf(onto)}.`;
  put(onto, take(stack, meant(stack)), { isUnder });
  if (!stack.cards.length) choose(onto);
  return said;
});

const flip = (stack) => move(() => {
  for (const card of meant(stack)) card.isUp = !card.isUp;
  if (!stack.isSpread) stack.cards.reverse();
  return `Flipped ${wordsFor(stack)}.`;
});

export const flipCard = (card) => move(() => {
  card.isUp = !card.isUp;
  return `Flipped ${nameOfCard(card)}.`;
});

const turn = (stack, isBackwards) => move(() => {
  for (const card of meant(stack)) card.turn += isBackwards ? -90 : 90;
  return `Turned ${wordsFor(stack)}.`;
});

const spread = (stack) => move(() => `${(stack.isSpread = !stack.isSpread) ? "Spread" : "Squared up"} ${nameOf(stack)}.`);

const gatherUp = (stack) => move(() => {
  const card = chosenCard(stack);
  choose(gather(setOf(card))[0]);
  return `Gathered ${pieceOf(card).group}, in their first order.`;
});

export const nudge = (stack, across, down) => move(() => {
  Object.assign(stack, { x: stack.x + across, y: stack.y + down, z: table.serial++ });
  reveal(stack);
  return `Moved ${wordsFor(stack)}.`;
});

export const ACTIONS = [
  { label: "Shuffle", key: "s", about: "Shuffle the pile", applies: isPile, act: mix },
  { label: "Draw", key: "d", about: "Draw a card into your hand", applies: (stack) => isLying(stack) && roomInHand() > 0, act: (stack) => draw(stack) },
  { label: "Deal…", key: "e", about: "Deal to several hands", applies: (stack) => isLying(stack) && isPile(stack), act: dealOut },
  { label: "Play", key: "a", about: "Lay a card face up on the table", applies: (stack) => !isLying(stack) || isPile(stack), act: (stack) => flying(() => toTable(stack, chosenCard(stack))) },
  { label: "Flip", key: "f", about: "Turn it over", act: flip },
  { label: "Turn", key: "t", about: "Give it a quarter turn; with Shift, the other way", act: turn },
  { label: "Spread", key: "x", about: "Fan the pile out, or square it up", applies: (stack) => isLying(stack) && isPile(stack) && stack.cards.length <= MOST_SPREAD, act: spread },
  { label: "Stack…", key: "k", about: "Put it on or under another pile", applies: (stack) => others(stack).length > 0, act: stackOn },
  { label: "Search…", key: "/", about: "Find a card in the pile", applies: (stack) => isLying(stack) && isPile(stack), act: search },
  { label: "Look", key: "l", about: "See the card large", act: (stack) => go({ open: chosenCard(stack).item }) },
  { label: "Gather", key: "g", about: "Bring its whole deck back together", act: gatherUp },
];
