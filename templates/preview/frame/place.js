// Where the viewer is, kept in the address so that Back and a reload work: #cards?open=cards/parrot&mode=layout.

import { render } from "./store.js";

export function place() {
  const [tab, query] = location.hash.slice(1).split("?");
  const asked = new URLSearchParams(query);
  return { tab, open: asked.get("open"), mode: asked.get("mode") };
}

// Opening a close-up is a step in the browser's history. Moving about in it is not.
export function go(changes) {
  const before = place();
  const { tab, ...rest } = { ...before, ...changes };
  if (before.open && !rest.open && tab === before.tab && history.state?.wasOpenedHere) return history.back();
  const query = new URLSearchParams(rest.open ? Object.entries(rest).filter(([, value]) => value) : []);
  const address = `#${tab}${query.size ? `?${query}` : ""}`;
  if (tab !== before.tab || (rest.open && !before.open)) {
    history.pushState({ wasOpenedHere: tab === before.tab }, "", address);
  } else {
    history.replaceState(history.state, "", address);
  }
  render();
}

addEventListener("popstate", render);
