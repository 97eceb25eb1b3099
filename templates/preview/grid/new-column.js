// Asks for the heading of a new column.

import { button, element } from "../frame/dom.js";
import { showDialog } from "../frame/notices.js";
import { get } from "../frame/requests.js";

const USUAL = ["text", "type", "cost", "score", "flavor", "icon", "art", "color", "back_text", "notes"];

// Gives {field, label}, or null.
export function askForColumn(sheet) {
  let column = null;
  const offered = USUAL.filter((name) => !sheet.columns.some(({ field }) => field === name));
  const list = Object.assign(element("datalist", "", ...offered.map((name) => new Option(name))), { id: "usual-columns" });
  const input = Object.assign(element("input"), { required: true, maxLength: 100, autofocus: true });
  input.setAttribute("list", list.id);
  const fault = Object.assign(element("p", "problem error"), { role: "alert", hidden: true });
  const hint = element("p", "hint", "A heading of your own, such as attack, is printed as a stat. The file gains the column with its first value.");
  const choices = element("div", "choices", button("Cancel", () => dialog.close()), button("Add", null, { type: "submit", className: "primary" }));
  const form = element("form", "", element("label", "", "Heading", input), list, hint, fault, choices);
  const dialog = showDialog("new-column", "Add a column", form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      const { field } = await get(`column?${new URLSearchParams({ deck: sheet.deck, heading: input.value })}`);
      column = { field, label: field };
      dialog.close();
    } catch ({ message }) {
      Object.assign(fault, { textContent: message, hidden: false });
    }
  };
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(column)));
}
