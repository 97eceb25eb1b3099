// Short messages that come and go, and questions that need an answer.

import { button, byId, element } from "./dom.js";

const SECONDS_SHOWN = { good: 5, error: 15 };
const MOST_SHOWN = 3;

export function notify(message, tone = "good") {
  const notices = byId("notices");
  const notice = element("div", "notice", element("p", "", message));
  notice.append(button("×", () => notice.remove(), { className: "link", ariaLabel: "Dismiss" }));
  notice.dataset.tone = tone;
  const others = [...notices.children].filter((other) => other.firstChild.textContent !== message);
  notices.replaceChildren(...others.slice(1 - MOST_SHOWN), notice);
  setTimeout(() => notice.remove(), SECONDS_SHOWN[tone] * 1000);
}

// Opens a modal dialog that holds `children`. It is removed when it closes.
export function showDialog(className, title, ...children) {
  const dialog = element("dialog", className, element("h2", "", title), ...children);
  dialog.ariaLabel = title;
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function confirm(title, text, action) {
  const yes = button(action, () => dialog.close("yes"), { className: "primary", autofocus: true });
  const choices = element("div", "choices", button("Cancel", () => dialog.close()), yes);
  const dialog = showDialog("question", title, element("p", "", text), choices);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}
