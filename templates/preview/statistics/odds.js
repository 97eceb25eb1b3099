// The odds of a hand, asked as a sentence of menus.

import { button, element, ifChanged, plural, reconcile } from "../frame/dom.js";
import { post } from "../frame/requests.js";
import { render } from "../frame/store.js";
import { bar } from "./charts.js";
import { answering, fill, menu, panel } from "./parts.js";

const MOST_WISHES = 4;
const AMOUNTS = ["at least", "exactly", "at most"].map((amount) => [amount, amount]);
const TESTS = [["is", "is"], ["is not", "is not"]];
const NUMBER_TESTS = [...TESTS, ["at most", "is at most"], ["at least", "is at least"]];
// By deck: its `draw`, and its `wishes`.
const questions = new Map();
const answerTo = answering((question) => post("odds", question));
let [question, serial] = [null, 0];

function number(ariaLabel, min, take) {
  const input = Object.assign(element("input"), { type: "number", ariaLabel, min, max: 9999, required: true });
  input.oninput = () => input.validity.valid && (take(input.valueAsNumber), render());
  return input;
}

const newWish = () => ({ key: `${serial++}`, amount: "at least", count: 1 });
const [verb, noun] = [element("span"), element("span")];
const draw = number("How many are drawn", 1, (count) => (question.draw = count));
const wishes = element("div", "wishes");
const add = button("Add a condition", addWish, { className: "link" });
const [result, later] = [element("output"), element("ul", "kinds")];
const checked = element("div", "hint");
const form = element("div", "form", element("p", "sentence", verb, draw, noun), wishes, add);
export const odds = panel("odds", "The odds", element("div", "beside", form, element("div", "answer", result, later)), checked);

function addWish() {
  question.wishes.push(newWish());
  render();
  wishes.lastChild.querySelector("select").focus();
}

function newRow(wish) {
  const choice = (label, name) => menu(label, (value) => (wish[name] = value));
  const remove = () => {
    question.wishes.splice(question.wishes.indexOf(wish), 1);
    render();
    add.focus();
  };
  const count = Object.assign(number("How many", -9999, (value) => (wish.count = value)), { value: wish.count });
  const parts = [choice("At least, exactly or at most", "amount"), count, choice("Counted or added up", "way"), choice("Field", "field"), choice("Test", "test"), choice("Value", "value")];
  return element("p", "sentence", ...parts, button("×", remove, { className: "link", ariaLabel: "Remove this condition" }));
}

function showRow(row, wish, wishable) {
  const [amount, , way, field, test, value, remove] = row.children;
  const numeric = wishable.filter(({ isNumeric }) => isNumeric);
  fill(amount, AMOUNTS, wish.amount);
  wish.way = fill(way, [["count", "whose"], ...(numeric.length ? [["total", "in total of"]] : [])], wish.way);
  const fields = wish.way === "total" ? numeric : wishable;
  wish.field = fill(field, fields.map(({ name, label }) => [name, label]), wish.field);
  const { isNumeric, values } = fields[field.selectedIndex];
  wish.test = fill(test, isNumeric ? NUMBER_TESTS : TESTS, wish.test);
  wish.value = fill(value, values, wish.value);
  test.hidden = value.hidden = wish.way === "total";
  remove.hidden = question.wishes.length < 2;
}

export function showOdds({ deck, total, isDie, wishable, checkedOdds }) {
  odds.hidden = !wishable.length;
  if (odds.hidden) return;
  if (!questions.has(deck)) questions.set(deck, { draw: isDie ? 2 : Math.min(5, total), wishes: [newWish()] });
  question = questions.get(deck);
  ifChanged(draw, deck, () => (draw.value = question.draw));
  const nouns = isDie ? ["die", "dice"] : ["card", "cards"];
  verb.textContent = isDie ? "Roll" : "Draw";
  noun.textContent = `${nouns[Number(question.draw !== 1)]}, and get`;
  reconcile(wishes, question.wishes, ({ key }) => key, newRow, (row, wish) => showRow(row, wish, wishable));
  add.hidden = question.wishes.length >= MOST_WISHES;
  const asked = question.wishes.map((wish) => ({ ...wish, test: wish.way === "total" ? "total" : wish.test }));
  const { value, refusal, isBusy } = answerTo({ deck, draw: question.draw, wishes: asked });
  Object.assign(result, { ariaBusy: isBusy, className: refusal ? "refusal" : "" });
  ifChanged(result, [value, refusal], () => {
    result.textContent = refusal || (value?.[0].percent ?? "");
    const row = ({ draw, chance, percent }) => element("li", "", element("span", "value", plural(draw, ...nouns)), bar(chance), element("b", "", percent));
    later.replaceChildren(...(refusal ? [] : (value ?? [])).map(row));
  });
  ifChanged(checked, checkedOdds, () => checked.replaceChildren(...checkedOdds.map(([what, chance]) => element("p", "", `The chance of ${what} is ${chance}.`))));
}
