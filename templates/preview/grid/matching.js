// Tells which rows of a new reading are which of the old. Ids alone cannot: they follow names.

import { groupBy } from "../frame/dom.js";

const filled = (row) => Object.entries(row.values).filter(([, text]) => text);

const wording = (row) => JSON.stringify(filled(row).sort());

function isAlike(old, fresh) {
  const fields = new Set([...filled(old), ...filled(fresh)].map(([field]) => field));
  const differing = [...fields].filter((field) => (old.values[field] ?? "") !== (fresh.values[field] ?? ""));
  return differing.length <= Math.max(1, fields.size / 2);
}

// Gives, for each of the `fresh` rows, the `old` one that it is, or undefined.
export function matched(old, fresh) {
  const found = fresh.map(() => undefined);
  const left = new Set(old);
  const take = (index, row) => left.delete(row) && (found[index] = row);
  for (const mark of [(row) => `${row.card} ${wording(row)}`, wording, (row) => row.card]) {
    const waiting = groupBy([...left].map((row) => ({ row, mark: mark(row) })), "mark");
    fresh.forEach((row, index) => found[index] || take(index, waiting.get(mark(row))?.shift()?.row));
  }
  // What is left may have been renamed, and is then still in its place.
  const following = new Map(old.map((row, index) => [old[index - 1] ?? null, row]));
  fresh.forEach((row, index) => {
    const inItsPlace = !found[index] && following.get(index ? found[index - 1] : null);
    if (inItsPlace && isAlike(inItsPlace, row)) take(index, inItsPlace);
  });
  return found;
}
