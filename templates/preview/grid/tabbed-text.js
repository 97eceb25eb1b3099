// Blocks of cells as spreadsheet programs put them on the clipboard: tabs between cells, and a line to a row.

const CELL = /(?:"((?:[^"]|"")*)"(?=[\t\n]|$)|([^\t\n]*))([\t\n]|$)/y;

const quoted = (text) => (/[\t\n]|^"/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

export const textOf = (block) => block.map((cells) => cells.map(quoted).join("\t")).join("\n");

export function blockOf(pasted) {
  const text = pasted.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const block = [[]];
  for (CELL.lastIndex = 0; ; ) {
    const [, inQuotes, plain, end] = CELL.exec(text);
    // Quotation marks round plain words are the text's own, as in a line of speech.
    const cell = plain ?? (/[\t\n"]/.test(inQuotes) ? inQuotes.replaceAll('""', '"') : `"${inQuotes}"`);
    block.at(-1).push(cell);
    if (!end) return block;
    if (end === "\n") block.push([]);
  }
}
