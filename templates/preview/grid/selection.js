// The current cell, and the range from it to `far`. Rows are counted as they are shown, and the headings are row -1.

const within = (value, least, most) => Math.max(least, Math.min(value, most));

export class Selection {
  at = { row: 0, column: 0 };
  far = this.at;

  constructor(sheet) {
    this.sheet = sheet;
  }

  #clamped({ row, column }, firstRow) {
    const { shown, columns } = this.sheet;
    return { row: within(row, firstRow, Math.max(shown.length - 1, 0)), column: within(column, 0, columns.length - 1) };
  }

  moveTo(row, column) {
    this.at = this.far = this.#clamped({ row, column }, -1);
  }

  extendTo(row, column) {
    if (this.at.row >= 0) this.far = this.#clamped({ row, column }, 0);
  }

  collapse() {
    this.far = this.at;
  }

  selectRows(first, last) {
    this.moveTo(first, 0);
    this.extendTo(last, Infinity);
  }

  get box() {
    const [[top, bottom], [left, right]] = ["row", "column"].map((way) => [this.at[way], this.far[way]].sort((a, b) => a - b));
    return { top, bottom, left, right };
  }

  get row() {
    return this.sheet.shown[this.at.row];
  }

  get field() {
    return this.sheet.columns[this.at.column]?.field;
  }

  get rows() {
    const { top, bottom } = this.box;
    return top < 0 ? [] : this.sheet.shown.slice(top, bottom + 1);
  }

  get fields() {
    const { left, right } = this.box;
    return this.sheet.columns.slice(left, right + 1).map(({ field }) => field);
  }

  // Stays on the same cards and columns while `change` moves them.
  keptThrough(change) {
    const { sheet } = this;
    const ends = [this.at, this.far].map((end) => ({ end, row: sheet.shown[end.row], field: sheet.columns[end.column]?.field }));
    change();
    [this.at, this.far] = ends.map(({ end, row, field }) => {
      const found = [sheet.shown.indexOf(row), sheet.columns.findIndex((column) => column.field === field)];
      return this.#clamped({ row: found[0] < 0 ? end.row : found[0], column: found[1] < 0 ? end.column : found[1] }, -1);
    });
  }
}
