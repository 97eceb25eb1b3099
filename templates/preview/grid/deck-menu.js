// The deck that is being worked on. The grid and the Design tab share the choice.

import { element, ifChanged } from "../frame/dom.js";
import { choose, store } from "../frame/store.js";

export function chosenDeck() {
  const { decks } = store.state;
  return decks.find(({ id }) => id === store.view.deck) ?? decks.find(({ kind }) => kind === "card") ?? decks[0];
}

export const newDeckMenu = () =>
  Object.assign(element("select", "deck-menu"), { ariaLabel: "Deck", onchange: ({ target }) => choose({ deck: target.value }) });

export function showDeckMenu(menu) {
  const { decks } = store.state;
  ifChanged(menu, decks, () => menu.replaceChildren(...decks.map(({ id, name }) => new Option(name, id))));
  if (menu.value !== chosenDeck().id) menu.value = chosenDeck().id;
  menu.hidden = decks.length < 2;
}
