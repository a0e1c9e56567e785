// Reads the block of cells that a spreadsheet puts on the clipboard.

const CELL = /(?:"((?:[^"]|"")*)"(?=\t|\n|$)|([^\t\n]*))(\t|\n|$)/gy;

/** Returns the rows of a pasted text. A cell that has a line break or a tab in it is quoted. */
export function parseBlock(pasted: string): string[][] {
  const rows: string[][] = [[]];
  for (const [whole, quoted, plain, end] of pasted.replace(/\r\n?/g, "\n").replace(/\n$/, "").matchAll(CELL)) {
    const isQuoted = quoted !== undefined && /[\n\t"]/.test(quoted);
    rows[rows.length - 1].push(isQuoted ? quoted.replaceAll('""', '"') : (plain ?? whole.slice(0, quoted.length + 2)));
    if (!end) break;
    if (end === "\n") rows.push([]);
  }
  return rows;
}
