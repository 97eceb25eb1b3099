// Adding an element, and bringing back one that was removed.

import { button, element } from "../frame/dom.js";
import { menu, setOptions } from "./controls.js";
import { focusFixed } from "./looks.js";
import { isShown, model, selected, write } from "./model.js";
import { overlay } from "./overlay.js";

const PLAIN = [
  [{ kind: "text", fixed: "Text" }, "Plain text"],
  [{ kind: "icon", fixed: "round-star" }, "An icon"],
  [{ kind: "box" }, "A box"],
];
// The new element whose words or icon are to be typed, once the server has told of it.
let toType = null;

async function add() {
  const request = JSON.parse(what.value);
  overlay.focus({ preventScroll: true });
  const reply = await write(request);
  if (reply && request.do === "reset") model.selectedId = request.element;
  toType = request.fixed && request.kind !== "image" ? reply?.added : null;
}

const what = menu("add", () => {}, { ariaLabel: "What to add" });
const adder = button("Add", add);

export const adding = element("div", "line", what, adder);

export function showAdding() {
  const { fields, pictures, removed } = model.data;
  const option = (request, words) => [JSON.stringify({ do: "add", ...request }), words];
  setOptions(what, [
    ...PLAIN.map((each) => option(...each)),
    ["A field", fields.map(([field, label, kind]) => option({ kind, field }, label))],
    ["A picture", pictures.map((fixed) => option({ kind: "image", fixed }, fixed))],
    ["Removed", removed.map(({ id, label }) => option({ do: "reset", element: id }, label))],
  ]);
  if (!toType || !isShown() || selected()?.id !== toType) return;
  toType = null;
  if (document.activeElement === overlay) focusFixed();
}
