// Draws the stacks on the table, and the cards in your hand.

import { element, plural, reconcile } from "../frame/dom.js";
import { newFace, showFace } from "../show/face.js";
import { felt } from "./camera.js";
import { boxOf, sizeOf, stepOf } from "./room.js";
import { HAND, chosen, chosenCard, lying, nameOf, nameOfCard, pieceOf, table, topOf } from "./table.js";

// Other things lie on these, and never under them.
const GROUND = ["boards", "mats"];
const MOST_LAYERS = 5;
export const hand = Object.assign(element("div", "hand"), { role: "group", ariaLabel: "Your hand" });
// The stack that is being dragged, and the one that it would join.
export const carried = { stack: null, onto: null };

export const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

function setPixels(node, lengths) {
  for (const [property, length] of Object.entries(lengths)) node.style[property] = `${length}px`;
}

// A piece with no back is blank on that side.
export function showSide(face, piece, isUp, scale) {
  face.querySelector("img").loading = "eager";
  showFace(face, piece, isUp ? piece.front : (piece.back ?? piece.front), "", scale);
  face.classList.toggle("blank", !isUp && !piece.back);
}

function showCard(node, card, scale) {
  const [face, { width, height }] = [node.firstChild, sizeOf(card)];
  showSide(face, pieceOf(card), card.isUp, scale);
  face.style.rotate = `${card.turn}deg`;
  setPixels(node, { width: width * scale, height: height * scale });
  if (node.dataset.up === String(!card.isUp) && !isCalm()) node.animate({ scale: ["0 1.06", "1 1"] }, { duration: 180, easing: "ease-out" });
  Object.assign(node.dataset, { item: card.item, up: card.isUp, turn: card.turn % 360 });
}

function newStack() {
  const label = element("span", "label", element("span"), element("b"));
  return Object.assign(element("div", "stack", element("div", "cards"), label), { tabIndex: 0, role: "button" });
}

function showStack(node, stack, layer) {
  const [{ scale, x, y }, box, { cards }] = [table.camera, boxOf(stack), stack];
  const [width, height] = [(box.right - box.left) * scale, (box.bottom - box.top) * scale];
  setPixels(node, { left: x + box.left * scale, top: y + box.top * scale, width, height });
  node.style.zIndex = layer;
  const shown = stack.isSpread ? cards : cards.slice(-Math.min(MOST_LAYERS, 1 + Math.ceil(Math.log2(cards.length))));
  const picked = stack.isSpread && stack.id === chosen.stack && cards.length > 1 && chosenCard(stack);
  reconcile(node.firstChild, shown, ({ id }) => `${id}`, () => element("div", "card", newFace()), (child, card) => {
    const index = shown.indexOf(card);
    const depth = stack.isSpread ? 0 : (shown.length - 1 - index) * Math.min(1.25, 2.5 * scale);
    showCard(child, card, scale);
    setPixels(child, { left: index * stepOf(stack) * scale + depth, top: depth });
    child.classList.toggle("picked", card === picked);
  });
  const [name, count] = node.lastChild.children;
  name.textContent = stack.name ?? "";
  count.textContent = cards.length > 1 || stack.name ? cards.length.toLocaleString() : "";
  node.lastChild.hidden = !count.textContent;
  const top = topOf(stack);
  const about = cards.length > 1 ? `${plural(cards.length, "piece")}, with ${nameOfCard(top)} on top` : `face ${top.isUp ? "up" : "down"}`;
  Object.assign(node, { ariaLabel: `${nameOf(stack)}: ${about}`, ariaPressed: stack.id === chosen.stack });
  node.classList.toggle("carried", stack === carried.stack);
  node.classList.toggle("target", stack === carried.onto);
}

export function inLayers() {
  const ground = (stack) => {
    const { kind, width, height } = pieceOf(topOf(stack));
    return GROUND.includes(kind) ? width * height : 0;
  };
  return lying().sort((one, two) => ground(two) - ground(one) || one.z - two.z);
}

export function showStacks() {
  const layers = new Map(inLayers().map((stack, index) => [stack, index]));
  reconcile(felt, lying(), ({ id }) => `${id}`, newStack, (node, stack) => showStack(node, stack, layers.get(stack)));
  const [mine] = table.stacks;
  const [room, picked] = [hand.clientHeight - 26, chosenCard(mine)];
  const make = () => Object.assign(element("div", "card", newFace()), { role: "button" });
  reconcile(hand, mine.cards, ({ id }) => `${id}`, make, (node, card) => {
    showCard(node, card, Math.min(room / sizeOf(card).height, room / 252));
    Object.assign(node, { ariaLabel: nameOfCard(card), tabIndex: card === picked ? 0 : -1, ariaPressed: card === picked && chosen.stack === HAND });
  });
  hand.classList.toggle("target", carried.onto === mine);
}

// The element that takes the focus for a stack.
export const nodeOf = (stack) => (stack.id === HAND ? hand.querySelector('[tabindex="0"]') : felt.querySelector(`:scope > [data-key="${stack.id}"]`));

// Makes a change, and lets each card that it moves to another stack be seen to fly there.
export function withFlight(change) {
  const cards = () => [...felt.querySelectorAll(".card"), ...hand.children];
  const places = new Map(cards().map((node) => [node.dataset.key, { node, box: node.getBoundingClientRect() }]));
  const origins = new Map(table.stacks.flatMap((stack) => stack.cards.map(({ id }) => [`${id}`, stack.id])));
  const piles = new Map(lying().map((stack) => [stack.id, nodeOf(stack)?.getBoundingClientRect()]));
  change();
  if (isCalm()) return;
  const now = new Map(table.stacks.flatMap((stack) => stack.cards.map(({ id }) => [`${id}`, stack.id])));
  const flown = cards().filter(({ dataset: { key } }) => origins.has(key) && origins.get(key) !== now.get(key));
  const boxes = flown.map((node) => node.getBoundingClientRect());
  flown.forEach((node, index) => {
    const from = places.get(node.dataset.key)?.box ?? piles.get(origins.get(node.dataset.key));
    const timing = { duration: 260, delay: (300 * index) / Math.max(flown.length, 8), easing: "ease-out", fill: "backwards" };
    if (from) node.animate({ translate: [`${from.x - boxes[index].x}px ${from.y - boxes[index].y}px`, "0 0"] }, timing);
  });
}

export function riffle(stack) {
  const cards = stack.id === HAND ? hand.children : nodeOf(stack).firstChild.children;
  for (const [index, node] of isCalm() ? [] : [...cards].entries()) {
    const side = index % 2 ? 1 : -1;
    node.animate({ translate: ["0 0", `${side * 28}% 0`, "0 0"], rotate: ["0deg", `${side * 7}deg`, "0deg"] }, { duration: 190, iterations: 2, easing: "ease-in-out" });
  }
}
