// Shows the view that the address names, and handles the keys that work everywhere.

import { closeupKey, showCloseup } from "./closeup.js";
import { byId, element, isTyping } from "./dom.js";
import { showHeader, step } from "./header.js";
import { connect } from "./live.js";
import { go, place } from "./place.js";
import { showProblems, toggleProblems } from "./problems.js";
import { onRender, render, store } from "./store.js";
import { flip, showWays, toggleGuides } from "./ways.js";

const views = [];
let shown = null;

// A view fills the window between the header and the status line. It has:
//   name, label      its tab; or `tabs(state)` for several
//   applies(state)   whether the game has it (optional)
//   show(root, tab)  called on each render while it is in sight
//   hide()           called when it is left (optional)
//   onKey(event)     sees each key first, and gives true if it has dealt with it (optional)
//   subjects()       what the close-up steps through, if not the open piece's kind (optional)
export function addView(view) {
  view.root ??= document.querySelector("main").appendChild(Object.assign(element("section"), { id: view.name, hidden: true }));
  views.push(view);
}

function tabsOf(state) {
  const tabs = views
    .filter((view) => view.applies?.(state) ?? true)
    .flatMap((view) => (view.tabs?.(state) ?? [view]).map(({ name, label }) => ({ name, label, view })));
  Object.assign(tabs.find((tab) => !tab.view.tabs) ?? {}, { isFirstTool: true });
  return tabs;
}

function showPage() {
  showProblems();
  if (!store.state) return;
  const tabs = tabsOf(store.state);
  const current = tabs.find((tab) => tab.name === place().tab) ?? tabs[0];
  showHeader(tabs, current);
  showWays();
  if (shown !== current.view) shown?.hide?.();
  shown = current.view;
  for (const view of views) view.root.hidden = view !== shown;
  shown.show(shown.root, current.name);
  showCloseup(shown.subjects?.());
}

function onKey(event) {
  if (event.defaultPrevented || !store.state || document.querySelector("dialog[open]")) return;
  const isOpen = !byId("closeup").hidden;
  const action = event.key === "Escape" && !byId("problems").hidden ? toggleProblems : null;
  if (!action && (isOpen ? closeupKey(event) : shown.onKey?.(event))) return event.preventDefault();
  const chosen = action ?? actionFor(event);
  if (!chosen) return;
  event.preventDefault();
  chosen();
}

function actionFor({ key, target, ctrlKey, metaKey, altKey, shiftKey }) {
  if (altKey) return null;
  // A box that is not written to the game, such as the search, has the browser's own undo.
  if ((ctrlKey || metaKey) && !(isTyping(target) && !target.closest("[data-edits]"))) {
    return { z: () => step(shiftKey ? "redo" : "undo"), y: () => step("redo") }[key.toLowerCase()];
  }
  return ctrlKey || metaKey || isTyping(target) ? null : { f: flip, g: toggleGuides, p: toggleProblems }[key];
}

export function start() {
  onRender(showPage);
  addEventListener("keydown", onKey);
  addEventListener("resize", render);
  byId("tabs").onclick = (event) => {
    if (!event.target.hash || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go({ tab: event.target.hash.slice(1), open: null });
  };
  connect();
}
