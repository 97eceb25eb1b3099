// One deck as the grid holds it: what its file says, what has been typed over that, and the rows that are shown.

import { get } from "../frame/requests.js";
import { matcher } from "../frame/search.js";
import { canEdit, render, store } from "../frame/store.js";
import { matched } from "./matching.js";
import { compare } from "./order.js";
import { Selection } from "./selection.js";

let rowsMade = 0;

// A row stays the same object when its card is renamed. `card` is null until it is in the file.
// `typed` has, by field, each value that is not yet written: {value, was, earlier, refusal}.
export const newRow = () => ({ key: `${++rowsMade}`, card: null, values: {}, notes: {}, locked: [], typed: new Map() });

export const savedIn = (row, field) => (Object.hasOwn(row.values, field) ? row.values[field] : "");

export const textIn = (row, field) => row.typed.get(field)?.value ?? savedIn(row, field);

export class Sheet {
  // In the file's order, and as they are sorted and filtered.
  rows = [];
  shown = [];
  columns = [];
  // Columns that the file does not have until a value is typed into them.
  added = [];
  sorting = null;
  filter = "";
  selection = new Selection(this);
  // The cell whose editor is open: {row, field, seen}.
  editing = null;
  // How many edits are on their way, and what the last one gave.
  writes = 0;
  lastWrite = Promise.resolve(null);
  widths = new Map();
  // The numbers of the last reading that was asked for, and of the last that was taken.
  #readings = 0;
  #taken = 0;
  #save = null;

  constructor(deck) {
    this.deck = deck;
  }

  get isEditable() {
    return canEdit() && Boolean(this.file) && !this.whyLocked && !this.failure;
  }

  // Reads the deck again if anything has been saved. An edit that is on its way does that itself.
  follow() {
    const save = `${store.state.start} ${store.state.saves}`;
    if (save === this.#save || this.writes || !store.isConnected) return;
    this.#save = save;
    this.read().catch(() => {});
  }

  async read() {
    const reading = ++this.#readings;
    try {
      const table = await get(`cards?deck=${encodeURIComponent(this.deck)}`);
      if (reading < this.#taken) return;
      this.#taken = reading;
      this.selection.keptThrough(() => this.#adopt(table));
    } catch (refusal) {
      if (reading === this.#readings) this.failure = refusal.message;
      throw refusal;
    } finally {
      render();
    }
  }

  // Has the deck read again, even if no save follows.
  doubt() {
    this.#save = null;
  }

  #adopt({ file, locked, columns, inFile, rows }) {
    Object.assign(this, { file, inFile, whyLocked: locked, failure: "" });
    // While a file cannot be read, its last good rows stay.
    if (locked && !rows.length && this.rows.length) return;
    const isInFile = ({ field }) => columns.some((column) => [column.field, column.label].includes(field));
    const isInUse = ({ field }) => field === this.editing?.field || this.shown.some((row) => row.typed.has(field));
    // A column that an undo or an editor takes away stays while there is typing in it.
    this.added = [...new Set([...this.added, ...this.columns.filter(isInUse)])].filter((column) => !isInFile(column));
    this.columns = [...columns, ...this.added];
    const old = this.rows;
    const found = matched(old, rows);
    this.rows = rows.map((row, index) => Object.assign(found[index] ?? newRow(), { tab: null }, row, { number: index + 1, isNew: false }));
    const kept = new Set(this.rows);
    for (const row of old) if (!kept.has(row)) Object.assign(row, { isGone: true, card: null, item: null });
    if (!this.columns.some(({ field }) => field === this.sorting?.field)) this.sorting = null;
    this.#place(this.rows.filter((_, index) => !found[index]));
  }

  // Shows rows that are new, and leaves the others where they are, even if they no longer fit the sorting or the filter.
  #place(arrivals) {
    const before = this.shown.filter((row) => !row.isGone || row.typed.size || row === this.editing?.row);
    const joining = arrivals.filter(this.#filtering());
    if (this.sorting) {
      for (const row of joining) {
        const next = before.findIndex((other) => this.#compare(row, other) < 0);
        before.splice(next < 0 ? before.length : next, 0, row);
      }
      this.shown = before;
      return;
    }
    const wanted = new Set([...before, ...joining]);
    this.shown = this.rows.filter((row) => wanted.has(row));
    before.forEach((row, index) => row.card === null && this.shown.splice(index, 0, row));
  }

  #filtering() {
    const matches = matcher(this.filter);
    return (row) => matches([row.tab ?? "", ...this.columns.map(({ field }) => textIn(row, field))]);
  }

  #compare(first, second) {
    const { field, way } = this.sorting;
    return compare(textIn(first, field), textIn(second, field), way);
  }

  // Sorts and filters afresh. `choices` may have `sorting`, which is {field, way} or null, and `filter`.
  arrange(choices = {}) {
    Object.assign(this, choices);
    this.selection.keptThrough(() => {
      const unwritten = this.shown.filter((row) => row.card === null);
      const fits = this.#filtering();
      this.shown = [...this.rows.filter((row) => !row.isDeleted && (fits(row) || row === this.editing?.row)), ...unwritten];
      if (this.sorting) this.shown.sort((first, second) => this.#compare(first, second));
    });
    this.selection.collapse();
  }

  addColumn(column) {
    if (!this.columns.some(({ field }) => field === column.field)) {
      this.added.push(column);
      this.columns.push(column);
    }
    return this.columns.findIndex(({ field }) => field === column.field);
  }
}
