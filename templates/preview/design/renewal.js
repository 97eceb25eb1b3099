// The button that renews a deck from its Google Sheets link, and what came of that.

import { button, element, ifChanged } from "../frame/dom.js";
import { notify } from "../frame/notices.js";
import { flush, post } from "../frame/requests.js";
import { canEdit, render, store } from "../frame/store.js";

const WARNING = "This deck comes from Google Sheets. Renewing it replaces any edits made here.";
// By deck: {isBusy} or {failure}.
const renewals = new Map();

// It is not queued among the edits, which would then wait for the download.
async function renew(deck) {
  if (renewals.get(deck)?.isBusy) return;
  renewals.set(deck, { isBusy: true });
  render();
  try {
    await flush();
    notify((await post("pull", { deck })).message);
    renewals.delete(deck);
  } catch ({ message }) {
    renewals.set(deck, { failure: message });
  }
  render();
}

export const newRenewal = () => element("div", "banner renewal", Object.assign(element("p"), { role: "status" }), button());

export function showRenewal(renewal, { id, isLinked }) {
  const { isBusy = false, failure } = renewals.get(id) ?? {};
  renewal.hidden = !isLinked || store.state.readOnly;
  ifChanged(renewal, [id, isBusy, failure, canEdit()], () => {
    const [words, action] = renewal.children;
    renewal.dataset.tone = failure ? "error" : "note";
    words.textContent = failure ?? WARNING;
    const textContent = isBusy ? "Renewing…" : "Renew from Google Sheets";
    Object.assign(action, { textContent, ariaDisabled: isBusy, disabled: !canEdit(), onclick: () => renew(id) });
  });
}
