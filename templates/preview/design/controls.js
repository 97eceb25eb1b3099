// Boxes, menus and ticks that each write one setting. A refusal is shown beside its control.

import { element, ifChanged } from "../frame/dom.js";
import { onFlush } from "../frame/requests.js";
import { canEdit, render } from "../frame/store.js";
import { settings, write } from "./settings.js";

const valueOf = (input) => (input.type === "checkbox" ? "checked" : "value");
let [made, unwritten] = [0, null];

onFlush(() => unwritten?.commit());

// `choiceFor(value)` gives what to write, or nothing.
class Control {
  constructor(input, choiceFor) {
    const fault = Object.assign(element("p", "fault"), { role: "alert", id: `design-fault-${++made}` });
    Object.assign(this, { input, choiceFor, fault });
    input.setAttribute("aria-describedby", fault.id);
    input.oninput = () => (unwritten = this);
    input.onblur = () => this.commit();
    input.onchange = () => this.isStepping || ((unwritten = this), this.commit());
    input.onkeydown = (event) => this.#onKey(event);
    for (const type of ["keyup", "pointerdown"]) input.addEventListener(type, () => (this.isStepping = false));
    // A box of text writes on Enter and on leaving, and its `change` would write it twice.
    if (input.matches("input:not([type=checkbox])")) input.onchange = null;
  }

  #onKey(event) {
    // The keys step a closed menu through its choices, and only the last of those is meant.
    this.isStepping = this.input.matches("select") && !["Enter", " "].includes(event.key);
    if (event.key === "Escape") this.reset(), render();
    if (event.key !== "Enter" || unwritten !== this) return;
    event.preventDefault();
    this.commit();
  }

  reset() {
    if (unwritten === this) unwritten = null;
    this.#say("");
  }

  #say(message) {
    this.fault.textContent = message;
    this.input.ariaInvalid = Boolean(message);
  }

  commit() {
    if (unwritten !== this) return;
    this.reset();
    const choice = this.choiceFor(this.input[valueOf(this.input)]);
    if (choice) write(choice, ({ message }) => this.#say(message));
  }

  // Shows the file's value, unless that would wipe out typing, or text that was refused.
  show(value) {
    const { input } = this;
    input.disabled = !canEdit();
    const keepsText = this.fault.textContent && input.matches("input:not([type=checkbox])");
    if (settings.isCurrent && unwritten !== this && !keepsText && input[valueOf(input)] !== value) input[valueOf(input)] = value;
  }

  // `options` are [value, label].
  offer(options) {
    ifChanged(this.input, options, () => {
      const { value } = this.input;
      this.input.replaceChildren(...options.map(([each, label]) => new Option(label, each, false, each === value)));
    });
  }
}

export const control = (tag, properties, choiceFor) => new Control(Object.assign(element(tag), properties), choiceFor);

// A setting's row: its name, its controls, and under them any refusal and `more`.
export function settingRow(name, controls, ...more) {
  const label = Object.assign(element("label", "", name), { htmlFor: controls[0].input.id });
  const inputs = element("div", "inputs", ...controls.map(({ input }) => input.closest("label") ?? input));
  return element("div", "setting", label, element("div", "", inputs, ...controls.map(({ fault }) => fault), ...more));
}

export const capitalized = (text) => text.slice(0, 1).toUpperCase() + text.slice(1);
