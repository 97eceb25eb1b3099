// The counts by one field or two, with the mean and sum of each field of numbers.

import { element, ifChanged } from "../frame/dom.js";
import { bar, share } from "./charts.js";
import { fill, menu, panel } from "./parts.js";

// The fields that are counted by. An empty one is none.
export const by = ["", ""];
const menus = ["Count by", "And then by"].map((label, index) => menu(label, (field) => (by[index] = field)));
const holder = Object.assign(element("div", "scrolls"), { tabIndex: 0, role: "region", ariaLabel: "Counts" });
const more = element("p", "hint");
export const groups = panel("groups", "Count by any field", element("p", "sentence", "By", menus[0], "and", menus[1]), holder, more);

function tableOf({ by, columns, rows }, total) {
  const cell = (tag, className, text, properties) => Object.assign(element(tag, className, text), properties);
  const most = Math.max(...rows.map(({ copies }) => copies));
  const headings = [
    ...by.map((label) => cell("th", "words", label)),
    cell("th", "words", "Count", { colSpan: 3 }),
    ...columns.flatMap((label) => ["mean", "sum"].map((what) => element("th", "", label, element("small", "", ` ${what}`)))),
  ];
  const row = ({ values, copies, numbers }) => element(
    "tr",
    "",
    ...values.map((value) => cell("th", "words", value || "(blank)", { scope: "row" })),
    element("td", "", copies.toLocaleString()),
    element("td", "hint", share(copies, total)),
    element("td", "wide", bar(copies / most)),
    ...numbers.flatMap((pair) => (pair ?? ["", ""]).map((text) => element("td", "", text))),
  );
  return element("table", "", element("thead", "", element("tr", "", ...headings)), element("tbody", "", ...rows.map(row)));
}

export function showGroups({ fields, groups: counted, total }) {
  const entries = [["", "—"], ...fields.map(({ name, label }) => [name, label])];
  menus.forEach((select, index) => fill(select, entries, by[index]));
  holder.hidden = !counted;
  more.textContent = counted?.more ? `And ${counted.more.toLocaleString()} more, which pressgang stats --by lists.` : "";
  ifChanged(holder, [counted, total], () => holder.replaceChildren(counted ? tableOf(counted, total) : ""));
}
