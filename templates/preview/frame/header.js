// The title, the menu of games, the tabs, and Undo and Redo.

import { byId, element, ifChanged, reconcile } from "./dom.js";
import { notify } from "./notices.js";
import { edit, flush } from "./requests.js";
import { canEdit, store } from "./store.js";

export function showHeader(tabs, current) {
  const { state } = store;
  document.title = `${state.broken ? "⚠ " : ""}${state.title} · Pressgang`;
  byId("title").textContent = state.title;
  reconcile(byId("tabs"), tabs, (tab) => tab.name, () => element("a"), (link, tab) => {
    ifChanged(link, [tab.label, tab.isFirstTool, tab === current], () => {
      Object.assign(link, { href: `#${tab.name}`, textContent: tab.label, ariaCurrent: tab === current });
      link.classList.toggle("first-tool", Boolean(tab.isFirstTool));
      if (tab === current) link.scrollIntoView({ inline: "nearest", block: "nearest" });
    });
  });
  const games = byId("games");
  games.hidden = store.games.length < 2;
  ifChanged(games, [store.games, store.game], () => {
    games.replaceChildren(...store.games.map((name) => element("option", "", name)));
    games.selectedIndex = store.game;
  });
  byId("history").hidden = state.readOnly;
  byId("read-only").hidden = !state.readOnly;
  for (const [way, keys] of [["undo", "Ctrl+Z"], ["redo", "Ctrl+Shift+Z"]]) {
    byId(way).disabled = !(state[way] && canEdit());
    byId(way).title = `${byId(way).textContent} ${state[way]} (${keys})`;
  }
}

export async function step(way) {
  if (!store.state || !canEdit()) return;
  flush();
  const reply = await edit(way);
  if (reply) notify(`${way === "undo" ? "Undid" : "Redid"} ${reply.label}.`);
}

byId("undo").onclick = () => step("undo");
byId("redo").onclick = () => step("redo");
byId("games").onchange = ({ target }) => location.assign(`?game=${encodeURIComponent(target.value)}`);
