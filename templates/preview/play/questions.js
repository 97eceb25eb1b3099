// The dialogs of the table: how to deal, which card to take from a pile, and where to put one.

import { button, element, groupBy, plural } from "../frame/dom.js";
import { showDialog } from "../frame/notices.js";
import { matcher } from "../frame/search.js";
import { newFace } from "../show/face.js";
import { MOST_SPREAD, roomInHand } from "./moves.js";
import { isDie, sets } from "./sets.js";
import { showSide } from "./stacks.js";
import { nameOf, pieceOf, table } from "./table.js";

const [MOST_HANDS, MOST_FOUND] = [12, 40];
const dealing = { each: 5, hands: 2, isOneMine: true, isUp: false };

// `build(answer)` gives the dialog's children. Resolves with what `answer` is called with, or null, once it has closed.
function ask(className, title, build) {
  let given = null;
  const answer = (value) => {
    given = value;
    dialog.close();
  };
  const dialog = showDialog(`table-question ${className}`, title, ...build(answer));
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(given)));
}

const choices = (answer, ...others) => element("div", "choices", button("Cancel", () => answer(null)), ...others);

export function askDeal(stack) {
  const input = (name, properties) => Object.assign(element("input"), { name }, properties);
  const number = (label, name, max) => element("label", "", label, input(name, { type: "number", min: 1, max, required: true, value: dealing[name] }));
  const tick = (label, name) => element("label", "tick", input(name, { type: "checkbox", checked: dealing[name] }), label);
  dealing.shuffles = !stack.cards.every(({ isShuffled }) => isShuffled);
  return ask("deal", `Deal from ${nameOf(stack)}`, (answer) => {
    const fields = [number("Cards to each", "each", MOST_SPREAD), number("Hands", "hands", MOST_HANDS), tick("Shuffle first", "shuffles"), tick("The first hand is mine", "isOneMine"), tick("The others lie face up", "isUp")];
    const form = element("form", "", ...fields, choices(answer, element("button", "primary", "Deal")));
    form.onsubmit = (event) => {
      event.preventDefault();
      for (const each of form.querySelectorAll("input")) dealing[each.name] = each.type === "number" ? each.valueAsNumber : each.checked;
      answer(dealing);
    };
    queueMicrotask(() => form.each.select());
    return [form];
  });
}

// Gives an `item`, and where it goes `to`. The list is in order of name, so it does not give a shuffle away.
export function askCard(stack) {
  const kinds = [...groupBy(stack.cards, "item").values()].map((cards) => ({ piece: pieceOf(cards[0]), copies: cards.length }));
  kinds.sort((one, two) => one.piece.name.localeCompare(two.piece.name, undefined, { numeric: true }));
  return ask("search", `Search ${nameOf(stack)}`, (answer) => {
    const box = Object.assign(element("input"), { type: "search", placeholder: "Names and text", ariaLabel: "Search the pile" });
    const [list, count] = [element("ul"), Object.assign(element("p", "hint"), { role: "status" })];
    const row = ({ piece, copies }) => {
      const face = newFace();
      showSide(face, piece, true, 170 / Math.max(piece.width, piece.height));
      const way = (label, to) => button(label, () => answer({ item: piece.item, to }), { ariaLabel: `${piece.name}: ${label}`, disabled: to === "hand" && !roomInHand() });
      return element("li", "", face, element("p", "", piece.name, copies > 1 && element("b", "count", ` ×${copies}`)), element("span", "joined", way("Draw", "hand"), way("Play", "table"), way("Top", "top")));
    };
    box.oninput = () => {
      const matches = matcher(box.value);
      const found = kinds.filter(({ piece }) => matches(piece.name, piece.words, piece.fields));
      list.replaceChildren(...found.slice(0, MOST_FOUND).map(row));
      count.textContent = `${plural(found.length, "different piece")}${found[MOST_FOUND] ? `, of which the first ${MOST_FOUND} are shown` : ""}.`;
    };
    box.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      list.querySelector("button:enabled")?.click();
    };
    box.oninput();
    return [box, list, element("div", "foot", count, choices(answer))];
  });
}

// Gives the id of a stack, and whether to go under it.
export function askStack(what, stacks) {
  return ask("list", `Put ${what} on a pile`, (answer) => {
    const row = (stack) => {
      const way = (label, isUnder) => button(label, () => answer({ id: stack.id, isUnder }), { ariaLabel: `${label} ${nameOf(stack)}` });
      return element("li", "", element("span", "", nameOf(stack), element("b", "count", ` ${stack.cards.length.toLocaleString()}`)), element("span", "joined", way("On", false), way("Under", true)));
    };
    return [element("ul", "", ...stacks.map(row)), choices(answer)];
  });
}

// Gives a set, to be put out or else away.
export function askSet() {
  return ask("list", "The game's pieces", (answer) => {
    const row = ([set, pieces]) => {
      const [{ group }, label] = [pieces[0], table.sets[set] ? "Put away" : "Put out"];
      const total = pieces.reduce((sum, { count }) => sum + count, 0);
      const act = button(label, () => answer(set), { ariaLabel: `${label} ${group}`, className: table.sets[set] ? "" : "primary" });
      return element("li", "", element("span", "", group, element("b", "count", ` ${total.toLocaleString()}`)), act);
    };
    return [element("ul", "", ...[...sets()].filter(([, pieces]) => !isDie(pieces)).map(row)), choices(answer)];
  });
}

export function showKeys(keys) {
  const row = ([key, what]) => element("li", "", element("span", "", what), element("kbd", "", key));
  return ask("list", "How to play", (answer) => [element("ul", "", ...keys.map(row)), element("div", "choices", button("Close", () => answer(null)))]);
}
