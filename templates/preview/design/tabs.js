// Which tabs of its workbook a deck reads.

import { button, element, reconcile } from "../frame/dom.js";
import { notify } from "../frame/notices.js";
import { canEdit } from "../frame/store.js";
import { control } from "./controls.js";
import { write } from "./settings.js";

const ticks = Object.assign(element("div", "inputs"), { id: "design-tabs", role: "group", ariaLabel: "Tabs" });
const faults = element("div");
const split = button("Make each tab a deck", () => write({ key: "split" }, ({ message }) => notify(message, "error")));
const hint = element("p", "hint", "The ticked tabs of the workbook are read as this one deck.");
export const tabsRow = element("div", "setting", element("span", "", "Tabs"), element("div", "", ticks, faults, hint, split));
split.id = "design-split";

function newTick({ name }) {
  const ticked = () => [...ticks.children].filter(({ tick }) => tick.input.checked).map(({ tick }) => tick.input.value);
  const tick = control("input", { type: "checkbox", value: name }, () => ({ key: "sheet", tabs: ticked() }));
  tick.input.addEventListener("change", () => [...ticks.children].forEach((label) => label.tick === tick || label.tick.reset()));
  return Object.assign(element("label", "tick", tick.input, name), { tick });
}

export function showTabs({ id, tabs }) {
  tabsRow.hidden = tabs.length < 2 && tabs.every(({ isRead }) => isRead);
  reconcile(ticks, tabs, ({ name }) => `${id} ${name}`, newTick, ({ tick }, { isRead }) => tick.show(isRead));
  reconcile(faults, [...ticks.children], ({ tick }) => tick.fault.id, ({ tick }) => tick.fault, () => {});
  Object.assign(split, { hidden: tabs.filter(({ isRead }) => isRead).length < 2, disabled: !canEdit() });
}
