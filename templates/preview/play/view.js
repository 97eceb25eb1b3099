// The view in which the game is played: its buttons and its keys.

import { button, element, ifChanged, isTyping } from "../frame/dom.js";
import { addView } from "../frame/page.js";
import { render } from "../frame/store.js";
import { newFace } from "../show/face.js";
import { ACTIONS, draw, flipCard, nudge } from "./actions.js";
import { felt, fit, reveal, zoom } from "./camera.js";
import { rollAll, showTray, tray } from "./dice.js";
import { foundAt, isDragging, stopDragging } from "./dragging.js";
import { askSet, showKeys } from "./questions.js";
import { follow, isDie, putAway, putOut, sets } from "./sets.js";
import { carried, hand, nodeOf, showSide, showStacks } from "./stacks.js";
import { HAND, canTakeBack, choose, chosen, chosenCard, clearTable, keepTable, lying, move, openTable, pieceOf, settle, stackCalled, table, takeBack } from "./table.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const [STEP_PIXELS, LONG_STEP_PIXELS] = [12, 60];
const HELP = [
  ["Click, or Tab", "Choose a pile or a card"],
  ["Drag", "Take its top card. Drop it on a pile, or in your hand"],
  ["Drag the label", "Move the whole pile"],
  ["Double-click", "Flip one card"],
  ["Arrows", "Move it, or go through your hand"],
  ...ACTIONS.map(({ key, about }) => [key.toUpperCase(), about]),
  ["1 to 9", "Draw that many"],
  ["R", "Roll the dice again"],
  ["+ − 0, or the wheel", "Zoom, or see everything. Drag the table to pan"],
  ["Ctrl+Z", "Take back a move"],
];

const current = () => (stackCalled(chosen.stack)?.cards.length ? stackCalled(chosen.stack) : null);
const canDo = ({ applies }) => Boolean(current()) && (applies?.(current()) ?? true);
const looking = (change) => () => (change(), settle());
const [closer, farther, whole] = [() => zoom(1.25), () => zoom(0.8), fit].map(looking);

const back = button("Take back", takeBack, { title: "Take back the last move (Ctrl+Z)" });
const dice = button("Dice", looking(() => (table.hasTray = !table.hasTray)));
const said = Object.assign(element("span", "hint said"), { role: "status" });
const zooms = [button("−", farther, { ariaLabel: "Zoom out" }), button("Fit", whole, { title: "See everything (0)" }), button("+", closer, { ariaLabel: "Zoom in" })];
const help = button("?", () => showKeys(HELP), { ariaLabel: "How to play", title: "How to play (?)" });
const tools = element("div", "tools", button("Pieces…", choosePieces), dice, said, element("span", "joined", ...zooms), back, button("Reset", reset), help);
const buttons = ACTIONS.map((action) => button(action.label, () => perform(action), { title: `${action.about} (${action.key.toUpperCase()})`, ariaKeyShortcuts: action.key }));
const actions = Object.assign(element("div", "actions", ...buttons), { role: "group", ariaLabel: "What to do with it" });
const loupe = Object.assign(element("div", "loupe", newFace()), { hidden: true });
const broken = element("p", "broken hint", "The table is kept, and comes back once the game can be read.");
const cloth = element("div", "cloth", felt, tray, loupe, hand);

function setUp() {
  clearTable();
  table.heldAgainst = null;
  table.hasTray = [...sets().values()].some(isDie) && felt.clientWidth > 900;
  follow();
  choose(lying()[0]);
}

function reset() {
  move(() => (setUp(), "Reset the table."));
}

async function choosePieces() {
  const set = await askSet();
  if (!sets().has(set)) return;
  move(() => {
    const isOut = table.sets[set];
    if (isOut) putAway(set);
    else choose(putOut(set)[0]);
    return `Put ${isOut ? "away" : "out"} ${sets().get(set)[0].group}.`;
  });
}

// What had the focus may have left the table, so it goes to what is now chosen.
function keepFocus(isWanted = false) {
  const isLost = document.activeElement === document.body || document.activeElement.disabled;
  if ((isWanted || isLost) && current()) nodeOf(current())?.focus({ preventScroll: true });
}

async function perform(action, isOtherWay = false) {
  if (!canDo(action)) return;
  loupe.hidden = true;
  await action.act(current(), isOtherWay);
  keepFocus();
}

function onArrow([across, down], isLong) {
  const stack = current();
  if (stack.id !== HAND) {
    const step = (isLong ? LONG_STEP_PIXELS : STEP_PIXELS) / table.camera.scale;
    return nudge(stack, across * step, down * step);
  }
  choose(stack, stack.cards[stack.cards.indexOf(chosenCard(stack)) + across] ?? chosenCard(stack));
  render();
  keepFocus(true);
}

function actionFor({ key, target, shiftKey, ctrlKey, metaKey, altKey }) {
  if (isDragging()) return key === "Escape" ? stopDragging : () => {};
  if (isTyping(target) || altKey || cloth.hidden) return null;
  // Here these must not undo or redo an edit to the game, which is out of sight.
  if (ctrlKey || metaKey) return { z: shiftKey ? () => {} : takeBack, y: () => {} }[key.toLowerCase()];
  const isOnIt = target.role === "button" && (key === "Enter" || key === " ");
  const action = ACTIONS.find((each) => each.key === (isOnIt ? "l" : key.toLowerCase()));
  if (action) return () => perform(action, shiftKey);
  if (current() && key in ARROWS) return () => onArrow(ARROWS[key], shiftKey);
  if (current() && /^[1-9]$/.test(key)) return () => draw(current(), Number(key));
  return { r: rollAll, "+": closer, "=": closer, "-": farther, 0: whole, "?": help.onclick }[key];
}

cloth.addEventListener("focusin", ({ target }) => {
  const { stack, card } = foundAt(target);
  if (!stack || isDragging() || (stack.id === chosen.stack && !card)) return;
  choose(stack, card);
  if (stack.id !== HAND) reveal(stack);
  render();
});

cloth.ondblclick = ({ target }) => {
  const { stack, card } = foundAt(target);
  if (card) flipCard(chosenCard(stack));
};

// A card under the mouse is shown large, at the other side of the table.
cloth.onpointermove = cloth.onpointerleave = cloth.onpointerdown = ({ type, target, pointerType, clientX }) => {
  const { stack, card } = type === "pointermove" && pointerType === "mouse" && !isDragging() ? foundAt(target) : {};
  const seen = card && (stack.isSpread ? card : chosenCard(stack));
  const piece = seen?.isUp && pieceOf(seen);
  const scale = piece && Math.min(1.7, (felt.clientHeight - 24) / piece.height, (0.42 * felt.clientWidth) / piece.width);
  loupe.hidden = !piece || scale < 1.3 * table.camera.scale;
  loupe.classList.toggle("left", clientX > innerWidth / 2);
  if (!loupe.hidden) showSide(loupe.firstChild, piece, true, scale);
};

addView({
  name: "play",
  label: "Play",
  applies: (state) => state.pieces.length > 0,
  show(root) {
    if (!root.firstChild) root.append(tools, broken, cloth, actions);
    const isNew = !openTable();
    if (isNew) setUp();
    const hasChanged = follow();
    if (carried.stack?.cards.length === 0) return stopDragging();
    broken.hidden = hasChanged !== null;
    cloth.hidden = tools.hidden = actions.hidden = !broken.hidden;
    if (cloth.hidden) return;
    // A window of another size gets a view of everything.
    const size = `${felt.clientWidth} ${felt.clientHeight}`;
    if (table.size !== size || !table.camera) fit();
    table.size = size;
    if (isNew || hasChanged) keepTable();
    showStacks();
    showTray();
    ACTIONS.forEach((action, index) => (buttons[index].disabled = !canDo(action)));
    ifChanged(said, [table.said, table.serial], () => (said.textContent = table.said || "Drag a card off a pile, or choose a pile and use the buttons below."));
    [back.disabled, dice.ariaPressed] = [!canTakeBack(), table.hasTray];
  },
  hide: stopDragging,
  onKey(event) {
    const action = actionFor(event);
    if (!action) return false;
    action();
    keepFocus();
    return true;
  },
});
