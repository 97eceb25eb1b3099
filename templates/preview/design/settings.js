// What the game's settings are now, and the writing of a choice.

import { notify } from "../frame/notices.js";
import { edit, get } from "../frame/requests.js";
import { render, store } from "../frame/store.js";
import { chosenDeck } from "../grid/deck-menu.js";

// `now` is the server's last description. It is current unless a choice is on its way, or a newer one is.
export const settings = { now: null, isCurrent: false, failure: "" };
let [askedFor, writes, written] = [null, 0, 0];

export async function followSettings() {
  const deck = chosenDeck().id;
  const version = `${store.state.start} ${store.state.saves} ${written} ${deck}`;
  if (version === askedFor || writes || !store.isConnected) return;
  askedFor = version;
  const answer = await get(`design?${new URLSearchParams({ deck })}`).then(
    (now) => ({ now, isCurrent: true, failure: "" }),
    ({ message }) => ({ failure: message }),
  );
  if (version !== askedFor || writes) return;
  Object.assign(settings, answer);
  render();
}

// Writes {key, value}, with a `heading` for a column; or {key, tabs}. If it cannot, `refused` is told why. Gives the reply.
export async function write(choice, refused, deck = settings.now.deck.id) {
  const wasLone = store.state.lone;
  writes++;
  settings.isCurrent = false;
  // A lone file's deck may have another id once it is in a game.
  const reply = await edit("design", () => ({ ...choice, deck: wasLone ? chosenDeck().id : deck }), refused);
  [writes, written] = [writes - 1, written + 1];
  if (reply?.dropped) notify(`This preview was started with ${reply.dropped}. From now on, game.yaml decides.`);
  for (const old of reply?.displaced ?? []) notify(`“${choice.heading}” has taken the place of “${old}”, which is now printed as a stat.`);
  render();
  return reply;
}
