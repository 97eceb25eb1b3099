// Asks for the heading of a new column, or for another heading for an old one.

import { button, element } from "../frame/dom.js";
import { showDialog } from "../frame/notices.js";
import { edit, flush, get } from "../frame/requests.js";
import { store } from "../frame/store.js";
import { chosenDeck } from "./deck-menu.js";

const USUAL = ["text", "type", "cost", "score", "flavor", "icon", "art", "color", "back_text", "notes"];

// Resolves with what `take(heading)` gives, or null. If that throws, the dialog says why and stays.
function askForHeading({ title, action, hint, value = "", offered = [] }, take) {
  let [taken, isBusy] = [null, false];
  const list = Object.assign(element("datalist", "", ...offered.map((name) => new Option(name))), { id: "usual-columns" });
  const input = Object.assign(element("input"), { required: true, maxLength: 100, autofocus: true, dir: "auto", value });
  input.setAttribute("list", list.id);
  const fault = Object.assign(element("p", "problem error"), { role: "alert", hidden: true });
  const choices = element("div", "choices", button("Cancel", () => dialog.close()), button(action, null, { type: "submit", className: "primary" }));
  const form = element("form", "", element("label", "", "Heading", input), list, element("p", "hint", hint), fault, choices);
  const dialog = showDialog("new-column", title, form);
  input.select();
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    try {
      taken = await take(input.value);
      dialog.close();
    } catch ({ message }) {
      Object.assign(fault, { textContent: message, hidden: false });
    }
    isBusy = false;
  };
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(taken)));
}

// Gives {field, label}, or null.
export function askForColumn(sheet) {
  const offered = USUAL.filter((name) => !sheet.columns.some(({ field }) => field === name));
  const hint = "A heading of your own, such as Attack, is printed as a stat. The file gains the column with its first value.";
  const take = (heading) => get(`column?${new URLSearchParams({ deck: sheet.deck, heading })}`);
  return askForHeading({ title: "Add a column", action: "Add", hint, offered }, take);
}

// Renames the chosen deck's column at `index`, which is headed `was`.
export function renameColumn(index, was) {
  const [deck, wasLone] = [chosenDeck().id, store.state.lone];
  const hint = "The column keeps its meaning. A stat is printed under its heading.";
  return askForHeading({ title: `Rename ${was}`, action: "Rename", hint, value: was }, async (heading) => {
    let refusal = null;
    flush();
    // A lone file's deck may have another id once it is in a game.
    const reply = await edit("column", () => ({ deck: wasLone ? chosenDeck().id : deck, index, was, heading }), (given) => (refusal = given));
    if (refusal) throw refusal;
    return reply;
  });
}
