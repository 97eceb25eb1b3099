// A field's counts as bars: upright for a curve of numbers, and across for kinds.

import { element } from "../frame/dom.js";
import { panel } from "./parts.js";

export const share = (copies, total) => `${Math.round((100 * copies) / total)}%`;

export function bar(length, isRest = false) {
  const made = element("i", isRest ? "rest" : "");
  made.style.setProperty("--length", Math.min(length, 1));
  return element("span", "bar", made);
}

export function chart({ label, bars, spread }, total) {
  // Many blanks would dwarf the values.
  const most = Math.max(...bars.map(({ copies, isRest }) => (isRest ? 1 : copies)));
  const row = ({ label, copies, isRest }) => {
    const figures = [element("b", "", copies.toLocaleString()), element("span", "hint", share(copies, total))];
    const made = element("li", "", element("span", "value", label), bar(copies / most, isRest), ...figures);
    made.title = `${label}: ${copies.toLocaleString()} (${share(copies, total)})`;
    return made;
  };
  const isCurve = spread && bars.length <= 16 && bars.every(({ label }) => label.length <= (bars.length > 8 ? 3 : 7));
  const about = spread && [`Mean ${spread.mean}`, `median ${spread.median}`, `${spread.least} to ${spread.most}`, `sum ${spread.sum}`].join(" · ");
  return panel("chart", label, about && element("p", "hint", about), element("ul", isCurve ? "curve" : "kinds", ...bars.map(row)));
}
