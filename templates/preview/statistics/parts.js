// What the parts of this view share: menus, and answers that follow their questions.

import { element, ifChanged } from "../frame/dom.js";
import { place } from "../frame/place.js";
import { render, store } from "../frame/store.js";

export const panel = (className, title, ...children) => element("section", `panel ${className}`, element("h2", "", title), ...children);

export const menu = (ariaLabel, choose) =>
  Object.assign(element("select"), { ariaLabel, onchange: ({ target }) => (choose(target.value), render()) });

// Gives the value that is then chosen: `wanted` if it is among the [value, label] entries, or else the first.
export function fill(select, entries, wanted) {
  ifChanged(select, entries, () => select.replaceChildren(...entries.map(([value, label]) => new Option(label, value))));
  select.value = entries.some(([value]) => value === wanted) ? wanted : entries[0]?.[0];
  return select.value;
}

// Gives a function that has the latest `value` or `refusal` for a question, and asks again if that or the game has changed.
// One request is under way at a time, and none while a card is open, since it would slow typing there.
export function answering(request) {
  const answer = { value: null, refusal: "", isBusy: false };
  let asked = null;
  return (question) => {
    const mark = JSON.stringify([question, store.state.start, store.state.checked, store.isConnected]);
    if (mark === asked || answer.isBusy || !store.isConnected || place().open) return answer;
    [asked, answer.isBusy] = [mark, true];
    request(question)
      .then((value) => ({ value, refusal: "" }), ({ message }) => ({ refusal: message }))
      .then((reply) => (Object.assign(answer, reply, { isBusy: false }), render()));
    return answer;
  };
}
