// Pictures of cards as they are being typed, shown in place of what the files hold.

import { checked, post } from "./requests.js";
import { render } from "./store.js";

// By item: the newest values, and the piece and problems that were last drawn.
const drafts = new Map();

export const draftOf = (item) => drafts.get(item)?.drawn;

// Draws a card with these fields changed. One request is under way at a time, and the newest values follow it.
export async function showDraft(item, fields) {
  const draft = drafts.get(item) ?? drafts.set(item, {}).get(item);
  draft.fields = fields;
  if (draft.isDrawing) return;
  draft.isDrawing = true;
  for (let asked = null; asked !== draft.fields && drafts.get(item) === draft; ) {
    asked = draft.fields;
    // If it cannot be drawn, the write will say why.
    draft.drawn = await post("draft", { item, fields: asked }).catch(() => draft.drawn);
    render();
  }
  draft.isDrawing = false;
}

// Goes back to the files' own picture. Given an edit's reply, it waits for that, and gives way to later typing.
export async function dropDraft(item, reply = null) {
  const fields = drafts.get(item)?.fields;
  if (reply) await checked(reply);
  if (drafts.get(item)?.fields === fields && drafts.delete(item)) render();
}
