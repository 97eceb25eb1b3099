// The panel's boxes and menus. Each is made once, so that it keeps the focus while the card is redrawn.

import { element, ifChanged } from "../frame/dom.js";
import { onFlush } from "../frame/requests.js";

let typed = null;

// Hands over what has been typed and not yet entered.
export function commitTyping() {
  const commit = typed;
  typed = null;
  commit?.();
}

onFlush(commitTyping);

export const labelled = (words, ...controls) => element("label", "", element("span", "", words), ...controls);

export function input(name, properties, commit) {
  const made = Object.assign(element("input"), { name, autocomplete: "off" }, properties);
  const entered = () => made.value.trim() && commit(made.value);
  made.oninput = () => (typed = Object.assign(entered, { made }));
  made.onchange = made.onblur = commitTyping;
  return made;
}

export function menu(name, commit, properties = {}) {
  const made = Object.assign(element("select"), { name }, properties);
  made.onchange = () => commit(made.value);
  return made;
}

// What is being typed is never overwritten.
export function setValue(control, value) {
  if (typed?.made !== control && control.value !== String(value)) control.value = value;
}

// Each option is [value, words], or [heading, options] for a group.
export function setOptions(control, options, value = control.value) {
  const make = ([first, second]) =>
    Array.isArray(second) ? Object.assign(element("optgroup", "", ...second.map(make)), { label: first }) : new Option(second, first);
  ifChanged(control, options, () => control.replaceChildren(...options.filter(([, held]) => held.length).map(make)));
  setValue(control, value);
  if (control.selectedIndex < 0) control.selectedIndex = 0;
}
