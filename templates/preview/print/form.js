// The choices for a job, drawn from the server's description of them.

import { element, ifChanged, reconcile } from "../frame/dom.js";
import { render } from "../frame/store.js";

// By field. One that has not been touched is absent, so that it follows the game and the preview's options.
const chosen = {};

function controlFor({ kind, menu, most, blank }) {
  if (kind === "menu") {
    const entries = [...(blank ? [["", blank]] : []), ...Object.entries(menu)];
    return element("select", "", ...entries.map(([value, label]) => new Option(label, value)));
  }
  const properties = { number: { type: "number", min: 1, max: most }, tick: { type: "checkbox" } }[kind];
  return Object.assign(element("input"), { placeholder: blank }, properties);
}

function valueIn(control, { kind }) {
  if (kind === "tick") return control.checked;
  const text = control.value.trim();
  return text === "" ? null : kind === "number" ? Number(text) : text;
}

export function showFields(parent, names, fields) {
  reconcile(parent, names, (name) => name, () => element("label"), (label, name) => {
    const field = fields[name];
    ifChanged(label, field, () => {
      const control = Object.assign(controlFor(field), { name });
      control.oninput = control.onchange = () => {
        chosen[name] = valueIn(control, field);
        render();
      };
      label.className = field.kind;
      label.replaceChildren(element("span", "", field.label), control);
    });
    const [control, value] = [label.lastChild, name in chosen ? chosen[name] : field.usual];
    if (valueIn(control, field) !== value) control[field.kind === "tick" ? "checked" : "value"] = value ?? "";
  });
}

// Gives what has been chosen for these fields, and is not what they would be anyway.
export function choicesFor(names, fields) {
  const changed = names.filter((name) => name in chosen && chosen[name] !== fields[name].usual);
  return Object.fromEntries(changed.map((name) => [name, chosen[name]]));
}
