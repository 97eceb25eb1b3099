// The close-up's panel for a piece that cannot be edited: its fields, to read.

import { addPanel } from "../frame/closeup.js";
import { element, ifChanged } from "../frame/dom.js";

addPanel({
  name: "facts",
  label: "Fields",
  applies: () => true,
  isLastResort: true,
  show(root, { fields }) {
    const rows = () => fields.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]);
    ifChanged(root, fields, () => root.replaceChildren(element("dl", "", ...rows())));
  },
});
