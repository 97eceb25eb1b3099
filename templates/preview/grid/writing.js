// Edits to a sheet. Each shows at once, and is written in its turn as one step of the history.

import { notify } from "../frame/notices.js";
import { Refusal, edit } from "../frame/requests.js";
import { render } from "../frame/store.js";
import { newRow, savedIn, textIn } from "./sheet.js";

const GONE = "That card is no longer in the file. Save again to add it as a new card.";

// Notes what a cell shows, so that an edit to it is refused if another program has changed it since.
export function seenIn(row, field) {
  const earlier = row.typed.get(field);
  return { was: row.isNew || earlier?.refusal ? null : textIn(row, field), earlier };
}

function expected(row, field, { was, earlier }) {
  if (was !== null && earlier?.refusal) return expected(row, field, earlier);
  return was ?? savedIn(row, field);
}

function idOf(row) {
  if (row.card === null) throw new Refusal({ message: GONE });
  return row.card;
}

// Each part is {row, ask, done, refused}. `ask` gives its edit only when its turn comes and the deck has been read again,
// since an earlier edit, an undo or another program may have given its card another id.
function write(sheet, parts) {
  if (!parts.length) return;
  sheet.writes++;
  const body = async () => {
    await sheet.read();
    return { deck: sheet.deck, edits: parts.map((part) => part.ask()), headings: sheet.added.map(({ label }) => label) };
  };
  const refused = ({ message }) => parts.forEach((part) => part.refused(message));
  sheet.lastWrite = edit("cards", body, refused).then((reply) => {
    if (reply) parts.forEach((part, index) => part.done(reply.cards[index]));
    sheet.writes--;
    sheet.doubt();
    render();
    return reply;
  });
  render();
}

function settle(row, field, typed) {
  row.values[field] = typed.value.trim();
  if (row.typed.get(field) === typed) row.typed.delete(field);
}

function setting(row, field, typed) {
  return {
    // Asked again, it expects what it did at first.
    ask: () => ({ do: "set", card: idOf(row), field, was: (typed.expected ??= expected(row, field, typed)), value: typed.value }),
    done(card) {
      row.card = card;
      settle(row, field, typed);
    },
    refused: (message) => (typed.refusal = message),
  };
}

function adding(sheet, row, ask) {
  const typed = [...row.typed];
  Object.assign(row, { isNew: true, isGone: false, refusal: "" });
  return {
    ask: () => ask(Object.fromEntries(typed.map(([field, { value }]) => [field, value]))),
    done(card) {
      row.card = card;
      sheet.rows.push(row);
      for (const [field, each] of typed) settle(row, field, each);
    },
    refused(message) {
      row.refusal = message;
      for (const [, each] of typed) each.refusal = message;
    },
  };
}

// A row that is refused keeps its place for the next try.
function addingAfter(sheet, row, after) {
  if (!row.refusal) row.after = after;
  return adding(sheet, row, (fields) => ({ do: "add", after: row.after?.card ?? null, fields }));
}

function rowOf(values) {
  const typed = Object.entries(values).map(([field, value]) => [field, { value, was: null }]);
  return Object.assign(newRow(), { typed: new Map(typed) });
}

function show(sheet, rows, after) {
  sheet.shown = sheet.shown.toSpliced(after ? sheet.shown.indexOf(after) + 1 : Infinity, 0, ...rows);
}

// `cells` are {row, field, value}, with `seen` if that was noted earlier. `more` has the values of new cards, which go
// `after` a row, or at the end. Correcting a refused cell also tries again all that was refused with it.
export function setCells(sheet, cells, more = [], after = undefined) {
  const changed = cells.filter(({ row, field, value }) => value !== textIn(row, field) || row.typed.get(field)?.refusal);
  const reasons = new Set(changed.map(({ row, field }) => row.refusal || row.typed.get(field)?.refusal).filter(Boolean));
  const parts = changed.flatMap(({ row, field, value, seen = seenIn(row, field) }) => {
    row.typed.set(field, { value, ...seen });
    return row.refusal ? [] : setting(row, field, row.typed.get(field));
  });
  const waiting = unsavedRows(sheet);
  for (const row of waiting.filter((row) => row.card !== null)) {
    for (const [field, typed] of refusedIn(row).filter(([, { refusal }]) => reasons.has(refusal))) {
      parts.push(setting(row, field, Object.assign(typed, { refusal: "" })));
    }
  }
  const unadded = waiting.filter((row) => reasons.has(row.refusal));
  const added = more.map(rowOf);
  show(sheet, added, after);
  write(sheet, [...parts, ...[...unadded, ...added].map((row) => addingAfter(sheet, renewed(row), after))]);
}

// Adds cards after a row, or at the end, and gives their rows.
export function addCards(sheet, count, after) {
  const rows = Array.from({ length: count }, newRow);
  show(sheet, rows, after);
  write(sheet, rows.map((row) => addingAfter(sheet, row, after)));
  return rows;
}

export function copyCards(sheet, originals) {
  const shownIn = (row) => Object.fromEntries(sheet.columns.map(({ field }) => [field, textIn(row, field)]));
  const copies = new Map(originals.map((row) => [row, Object.assign(newRow(), { values: shownIn(row) })]));
  sheet.shown = sheet.shown.flatMap((row) => (copies.has(row) ? [row, copies.get(row)] : [row]));
  const parts = [...copies].map(([row, copy]) => ({
    ...adding(sheet, copy, () => ({ do: "copy", card: idOf(row) })),
    refused(message) {
      hide(sheet, [copy]);
      notify(message, "error");
    },
  }));
  write(sheet, parts);
  return [...copies.values()];
}

function hide(sheet, rows) {
  const hidden = new Set(rows);
  sheet.selection.keptThrough(() => (sheet.shown = sheet.shown.filter((row) => !hidden.has(row))));
}

export function deleteCards(sheet, rows) {
  const parts = rows.filter((row) => !row.isGone && !row.refusal).map((row) => {
    const seen = sheet.columns.map(({ field }) => [field, seenIn(row, field)]);
    const was = () => Object.fromEntries(seen.map(([field, each]) => [field, expected(row, field, each)]));
    row.isDeleted = true;
    return { row, ask: () => ({ do: "delete", card: idOf(row), was: was() }), done() {}, refused() {} };
  });
  const each = {
    done: () => (sheet.rows = sheet.rows.filter((row) => !rows.includes(row))),
    refused(message) {
      for (const row of rows) row.isDeleted = false;
      sheet.arrange();
      notify(message, "error");
    },
  };
  hide(sheet, rows);
  write(sheet, parts.map((part, index) => (index ? part : { ...part, ...each })));
}

const refusedIn = (row) => [...row.typed].filter(([, typed]) => typed.refusal);

// The rows with typing that has been refused, whether or not they are shown.
export const unsavedRows = (sheet) =>
  [...new Set([...sheet.shown, ...sheet.rows])].filter((row) => row.refusal || (row.typed.size && refusedIn(row).length));

function renewed(row) {
  if (row.isGone) for (const [field, value] of Object.entries(row.values)) if (!row.typed.has(field)) row.typed.set(field, { value });
  for (const [field, { value }] of row.typed) row.typed.set(field, { value, was: null });
  return row;
}

// Writes what was refused once more, over whatever the file now has in those cells.
export function saveAgain(sheet) {
  const parts = unsavedRows(sheet).map(renewed).flatMap((row) =>
    row.card === null ? addingAfter(sheet, row) : [...row.typed].map(([field, typed]) => setting(row, field, typed)),
  );
  write(sheet, parts);
}

export function discard(sheet) {
  const rows = unsavedRows(sheet);
  for (const row of rows) for (const [field] of refusedIn(row)) row.typed.delete(field);
  hide(sheet, rows.filter((row) => row.card === null));
}
