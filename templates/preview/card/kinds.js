// Which control each column gets: its box, its width, and the extras round it.

import { artChooser } from "./art.js";
import { roleOf, valueOf } from "./cards.js";
import { colorChooser } from "./color.js";
import { formatting, iconChooser } from "./formatting.js";
import { FITS, FLIPS, focusView, zoomSlider } from "./framing.js";
import { otherValues } from "./suggestions.js";

const PROSE = ["text", "flavor", "back_text", "notes"];
// In characters.
const [THIRD, SHORT_LABEL, HALF, ONE_LINE] = [7, 13, 17, 40];

// An extra is given the field's element, and may give a function that is called with the card on each render.
const kind = (tag, width, ...extras) => ({ tag, width, extras });

const BY_ROLE = new Map(
  Object.entries({
    name: kind("input", "whole"),
    id: kind("input", "half", ({ box }) => ({ id }) => (box.placeholder = id)),
    count: kind("input", "third", ({ box }) => void Object.assign(box, { placeholder: "1", inputMode: "numeric" })),
    icon: kind("input", "half", iconChooser),
    color: kind("input", "half", colorChooser),
    art: kind("input", "whole", artChooser),
    back_art: kind("input", "whole", artChooser),
    pg_focus: kind("input", "beside", focusView),
    pg_zoom: kind("input", "beside", zoomSlider),
    pg_fit: kind("select", "half", FITS),
    pg_flip: kind("select", "half", FLIPS),
  }),
);

export function kindOf(card, { field, label }) {
  const role = roleOf(card, field);
  const long = kind("textarea", "whole", ...(role === "notes" || /^(_|pg_)/.test(role) ? [] : [formatting]));
  // A box of one line would drop the line breaks.
  if (PROSE.includes(role) || valueOf(card, field).includes("\n")) return long;
  if (BY_ROLE.has(role)) return BY_ROLE.get(role);
  const longest = card.table.rows.reduce((most, row) => Math.max(most, row.values[field]?.length ?? 0), 0);
  if (longest > ONE_LINE) return long;
  const isSmall = longest ? longest <= THIRD && role !== "type" : role === "cost" || role === "score";
  return kind("input", isSmall && label.length <= SHORT_LABEL ? "third" : longest <= HALF ? "half" : "whole", otherValues);
}
