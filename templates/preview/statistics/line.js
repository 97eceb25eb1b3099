// The deck's line of cost, and the cards that stand far from it.

import { button, element } from "../frame/dom.js";
import { go } from "../frame/place.js";
import { panel } from "./parts.js";

const [SIDE, MARGIN] = [200, 22];

function drawn(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function plot({ label, points, far }) {
  const [least, most] = [Math.floor(Math.min(...points.flat())), Math.ceil(Math.max(...points.flat()))];
  const along = (value) => (SIDE * (value - least)) / (most - least);
  const dot = ([expected, cost], className, ...children) => drawn("circle", { cx: along(expected), cy: SIDE - along(cost), r: 3.5, class: className }, ...children);
  const text = (words, x, y, attributes = {}) => drawn("text", { x, y, ...attributes }, words);
  return drawn(
    "svg",
    { viewBox: `${-MARGIN - 8} -8 ${SIDE + MARGIN + 20} ${SIDE + MARGIN + 10}`, role: "img", "aria-label": `Each card's ${label}, against what its numbers suggest` },
    drawn("path", { d: `M0 0V${SIDE}H${SIDE}`, class: "axis" }),
    drawn("path", { d: `M0 ${SIDE}L${SIDE} 0`, class: "even" }),
    ...points.map((at) => dot(at, "near")),
    ...far.map(({ at, name }) => dot(at, "far", drawn("title", {}, name))),
    text(least, -8, SIDE + 14),
    text(most, SIDE, SIDE + 14),
    text(most, -14, 4),
    text("What its numbers suggest", SIDE / 2, SIDE + 16),
    text(label, -SIDE / 2, -10, { transform: "rotate(-90)" }),
  );
}

export function costLine(line) {
  const row = ({ item, name, cost, expected }) =>
    element("li", "", button(name, () => go({ open: item }), { className: "link" }), ` costs ${cost}, where its numbers suggest ${expected}`);
  const words = element(
    "div",
    "",
    element("p", "formula", line.formula),
    element("p", "hint", `It explains ${line.fit} of how costs differ. A hint, not a verdict: it reads no text.`),
    line.far.length ? element("ul", "", ...line.far.map(row)) : element("p", "", "No card stands far from it."),
  );
  return panel("line", "Line of cost", element("div", "beside", plot(line), words));
}
