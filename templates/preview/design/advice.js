// A problem's hint in the page's own words, with a button for each setting that it recommends.

import { button, byId, element } from "../frame/dom.js";
import { notify } from "../frame/notices.js";
import { go } from "../frame/place.js";
import { choose, store } from "../frame/store.js";
import { write } from "./settings.js";

async function take({ label, ...choice }, deck, pressed) {
  if (pressed.ariaDisabled) return;
  pressed.ariaDisabled = true;
  const nearby = pressed.closest("#closeup") ?? byId("report");
  const reply = await write(choice, ({ message }) => notify(message, "error"), deck);
  pressed.ariaDisabled = null;
  // The button goes with its problem.
  if (reply && [pressed, document.body].includes(document.activeElement)) nearby.focus();
}

// `leave` is called when a button leads to the Design tab.
export function hintOf(problem, leave) {
  // A build lists the same problems, without their advice.
  const isSame = ({ place, message }) => place === problem.place && message === problem.message;
  const advice = !store.state.readOnly && (problem.advice ?? store.state.problems.find(isSame)?.advice);
  if (!advice) return [problem.hint && element("p", "hint", problem.hint)];
  const openDesign = () => {
    leave?.();
    choose({ deck: advice.deck });
    go({ tab: "design", open: null });
  };
  const buttons = advice.choices.map((choice) => button(choice.label, choice.key ? (event) => take(choice, advice.deck, event.target) : openDesign));
  return [advice.words && element("p", "hint", advice.words), buttons.length > 0 && element("p", "advice", ...buttons)];
}
