// The selected element's place and size, and what can be done with it.

import { button, element } from "../frame/dom.js";
import { render } from "../frame/store.js";
import { differences, setBox } from "./boxes.js";
import { input, labelled, setValue } from "./controls.js";
import { remove } from "./keys.js";
import { looks, showLooks } from "./looks.js";
import { partsOf, selected, write } from "./model.js";
import { overlay } from "./overlay.js";

const LENGTHS = { x: "Left", y: "Top", width: "Width", height: "Height" };

function place(at, length) {
  const chosen = selected();
  if (!chosen) return;
  const { box } = chosen;
  if (at < 2 || length > 0) setBox(chosen, box.with(at, length));
  write({ do: "place", element: chosen.id, box: differences(box, box.with(at, length)), isTyped: true });
  render();
}

const lengths = Object.keys(LENGTHS).map((name, at) => input(name, { type: "number", step: "any", ariaLabel: `${LENGTHS[name]} in mm` }, (value) => place(at, Number(value))));
const act = (action) => () => write({ do: action, element: selected().id });
// A button that goes, or is disabled, must not take the focus with it.
const leaving = (action) => () => (overlay.focus(), action());
const reset = button("Reset", leaving(act("reset")), { title: "Take back the changes to this element" });
const repeated = element("p", "hint");

export const inspector = element(
  "div",
  "inspector",
  element("div", "lengths", ...Object.values(LENGTHS).map((words, at) => labelled(element("span", "", words, element("small", "", " (mm)")), lengths[at]))),
  element(
    "div",
    "actions",
    button("To front", act("front"), { title: "Draw it over everything else" }),
    button("Send back", act("back"), { title: "Draw it behind what lies under it" }),
    reset,
    button("Remove", leaving(() => remove(selected())), { title: "Take it off the layout (Delete)" }),
  ),
  repeated,
  looks,
);

export function showInspector(chosen) {
  inspector.hidden = !chosen;
  if (!chosen) return;
  lengths.forEach((box, at) => setValue(box, Math.round(chosen.box[at] * 100) / 100));
  reset.disabled = ![chosen, ...partsOf(chosen)].some((each) => each.canReset);
  repeated.hidden = chosen.count < 2;
  repeated.textContent = `It is repeated ${chosen.count} times, and all change together.`;
  if (chosen.isStat) repeated.append(" To place one by itself, add its field.");
  showLooks(chosen);
}
