// Pictures of cards as they are being typed, shown in place of what the files hold.

import { checked, post } from "./requests.js";
import { render } from "./store.js";

const LONGEST_WAIT_MS = 500;
// By item: the newest values, and the piece and problems that were last drawn.
const drafts = new Map();

export const draftOf = (item) => drafts.get(item)?.drawn;

// Draws a card with these fields changed. One request is under way at a time, and the newest values follow it.
// A drawing that `accepts` turns down is not shown. Resolves once the newest values have been drawn.
export function showDraft(item, fields, accepts = () => true) {
  const draft = drafts.get(item) ?? drafts.set(item, {}).get(item);
  Object.assign(draft, { fields, accepts });
  return (draft.drawing ??= draw(item, draft));
}

async function draw(item, draft) {
  for (let asked = null; asked !== draft.fields && drafts.get(item) === draft; ) {
    asked = draft.fields;
    // If it cannot be drawn, the write will say why.
    const drawn = await post("draft", { item, fields: asked }).catch(() => null);
    if (drawn && draft.accepts(drawn)) draft.drawn = drawn;
    render();
    await pictureShown();
  }
  draft.drawing = null;
}

// A newer picture cancels one that is on its way, so in a drag none would ever be seen.
function pictureShown() {
  const coming = [...document.querySelectorAll("#closeup .face img")].find((picture) => !picture.complete);
  if (!coming) return null;
  return new Promise((resolve) => {
    coming.addEventListener("load", resolve, { once: true });
    setTimeout(resolve, LONGEST_WAIT_MS);
  });
}

// Goes back to the files' own picture. Given an edit's reply, it waits for that, and gives way to later typing.
export async function dropDraft(item, reply = null) {
  const fields = drafts.get(item)?.fields;
  if (reply) await checked(reply);
  if (drafts.get(item)?.fields === fields && drafts.delete(item)) render();
}
