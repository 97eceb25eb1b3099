// A list of likely values under a box. A <datalist> would hide all but the one that the box holds.

import { button, element } from "../frame/dom.js";
import { matcher } from "../frame/search.js";
import { roleOf, tidy } from "./cards.js";
import { enter } from "./field.js";
import { finish } from "./typing.js";

const MOST_KINDS = 40;
const byName = new Intl.Collator(undefined, { numeric: true }).compare;

// The different values of a column, in order.
export function valuesIn({ rows }, field) {
  const values = rows.map((row) => (Object.hasOwn(row.values, field) ? tidy(row.values[field]) : "")).filter(Boolean);
  return { used: values.length, values: [...new Set(values)].sort(byName) };
}

// `listed()` gives the values, and `marked(value)` what stands before each. Gives the button that opens the list.
export function suggest(holder, listed, marked = () => null) {
  const { box, field, label } = holder;
  const list = Object.assign(element("div", "suggestions"), { id: `${box.id}-list`, role: "listbox", ariaLabel: label, hidden: true, tabIndex: -1 });
  const opener = button("▾", () => (box.focus(), open(list.hidden ? listed() : [])), { className: "opener", tabIndex: -1, ariaLabel: `Values of ${label}` });
  let active = -1;

  function open(values) {
    const option = (value, index) =>
      Object.assign(element("div", "", marked(value), value), { id: `${list.id}-${index}`, role: "option", onclick: () => take(value) });
    list.replaceChildren(...values.map(option));
    list.hidden = !values.length;
    box.ariaExpanded = !list.hidden;
    point(values.indexOf(tidy(box.value)));
  }

  function point(index) {
    active = index;
    [...list.children].forEach((option, each) => (option.ariaSelected = each === index));
    box.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
    list.children[index]?.scrollIntoView({ block: "nearest" });
  }

  function take(value) {
    enter(box, value);
    finish(box.card, field);
    open([]);
  }

  box.addEventListener("input", ({ isTrusted }) => {
    const [matches, isWord] = [matcher(box.value), /\p{L}/u.test(box.value)];
    open(isTrusted && isWord && !opener.hidden ? listed().filter((value) => value !== tidy(box.value) && matches(value)) : []);
  });
  box.addEventListener("blur", () => open([]));
  box.addEventListener("keydown", (event) => {
    const count = list.children.length;
    const [ArrowDown, ArrowUp] = [() => point((active + 1) % count), () => point((Math.max(active, 0) + count - 1) % count)];
    const whenOpen = { ArrowDown, ArrowUp, Escape: () => open([]), Enter: () => (active < 0 ? open([]) : list.children[active].click()) };
    if (event.key.startsWith("Page")) open([]);
    const action = (list.hidden ? { ArrowDown: () => open(listed()) } : whenOpen)[event.key];
    if (!action || opener.hidden || holder.isLocked || event.isComposing) return;
    event.preventDefault();
    action();
  });
  // The caret stays in the box.
  list.onmousedown = opener.onmousedown = (event) => event.preventDefault();
  Object.assign(box, { role: "combobox", ariaExpanded: false, ariaAutoComplete: "list" }).setAttribute("aria-controls", list.id);
  box.after(opener, list);
  return opener;
}

// For a column that sorts cards into a few kinds, such as a type or a faction.
export function otherValues(holder) {
  const { box, field } = holder;
  const opener = suggest(holder, () => valuesIn(box.card.table, field).values);
  let counted = null;
  return (card) => {
    if (counted === card.table) return;
    const { used, values } = valuesIn((counted = card.table), field);
    const areKinds = values.length <= MOST_KINDS && (values.length < used || roleOf(card, field) === "type");
    opener.hidden = !(areKinds && values.some((value) => /\p{L}/u.test(value)));
    box.role = opener.hidden ? null : "combobox";
  };
}
