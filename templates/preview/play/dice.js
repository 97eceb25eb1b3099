// The tray of dice: the usual ones, and the game's own with their faces.

import { button, element, ifChanged, reconcile } from "../frame/dom.js";
import { newFace } from "../show/face.js";
import { below } from "./chance.js";
import { isDie, sets } from "./sets.js";
import { isCalm, showSide } from "./stacks.js";
import { move, table } from "./table.js";

const USUAL = [4, 6, 8, 10, 12, 20];
const [MOST_DICE, FACE_PIXELS] = [30, 64];
const NUMBER_LABELS = ["score", "number", "value"];

const [offered, rolled, total] = [element("div", "offered"), element("div", "rolled"), element("b", "total")];
const [again, clear] = [button("Roll all", rollAll, { title: "Roll them all again (R)" }), button("Clear", clearDice)];
export const tray = Object.assign(element("div", "tray", offered, rolled, element("div", "foot", total, again, clear)), { role: "group", ariaLabel: "Dice" });

// A piece's count is the number of faces that show it.
const facesOf = (die) => sets().get(die.set).flatMap((piece) => Array(piece.count).fill(piece));

function resultOf(die) {
  if (!die.set) return { name: `${die.face + 1}`, number: die.face + 1 };
  const faces = facesOf(die);
  const piece = faces[die.face % faces.length];
  const [, typed] = piece.fields.find(([label]) => NUMBER_LABELS.includes(label.toLowerCase())) ?? [null, piece.name];
  return { piece, name: piece.name, number: Number(String(typed).replace("−", "-") || NaN) };
}

function roll(dice) {
  for (const die of dice) Object.assign(die, { face: below(die.sides ?? facesOf(die).length), roll: table.serial++ });
  return `Rolled ${dice.map((die) => resultOf(die).name).join(", ")}.`;
}

const add = (kind) => move(() => {
  table.dice.push({ id: table.serial++, ...kind });
  return roll(table.dice.slice(-1));
});

export function rollAll() {
  if (table.dice.length) move(() => roll(table.dice));
}

function clearDice() {
  offered.firstChild.focus();
  move(() => ((table.dice = []), "Cleared the dice."));
}

function showDie(node, die) {
  const { piece, name } = resultOf(die);
  node.onclick = () => move(() => roll([die]));
  node.ariaLabel = node.title = `${piece?.group ?? `d${die.sides}`}: ${name}. Roll it again`;
  if (piece) showSide(node.firstChild, piece, true, FACE_PIXELS / Math.max(piece.width, piece.height));
  else node.firstChild.textContent = name;
  ifChanged(node, die.roll, () => isCalm() || node.animate({ rotate: ["-400deg", "0deg"], scale: [0.3, 1.15, 1] }, { duration: 380, easing: "ease-out" }));
}

export function showTray() {
  tray.hidden = !table.hasTray;
  const own = [...sets()].filter(([, pieces]) => isDie(pieces)).map(([set, [{ group }]]) => [group, { set }]);
  const kinds = [...USUAL.map((sides) => [`d${sides}`, { sides }]), ...own];
  ifChanged(offered, kinds, () => offered.replaceChildren(...kinds.map(([name, kind]) => button(name, () => add(kind), { title: "Add one, and roll it" }))));
  for (const each of offered.children) each.disabled = table.dice.length >= MOST_DICE;
  const make = (die) => button(die.set ? newFace() : element("span", `d${die.sides}`), null, { className: "die" });
  reconcile(rolled, table.dice, ({ id }) => `${id}`, make, showDie);
  const numbers = table.dice.map((die) => resultOf(die).number).filter(Number.isFinite);
  total.textContent = numbers.length ? `Total ${numbers.reduce((sum, each) => sum + each).toLocaleString()}` : "";
  again.disabled = clear.disabled = !table.dice.length;
}
