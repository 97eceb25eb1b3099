// Which kind of control each column gets.

import { roleOf } from "./cards.js";

const PROSE = ["text", "flavor", "back_text", "notes"];
const ONE_LINE = ["name", "id", "count", "icon", "art", "back_art", "color"];
const LONG = 36;

export function kindOf(card, field) {
  const role = roleOf(card, field);
  const values = card.table.rows.map((row) => row.values[field] ?? "");
  // A box of one line would drop the line breaks.
  const hasLines = values.some((value) => value.includes("\n"));
  const isLong = hasLines || PROSE.includes(role) || (!ONE_LINE.includes(role) && values.some((value) => value.length > LONG));
  return { name: isLong ? "long" : "short", isLong };
}
