// Cells that were copied in a spreadsheet.

/**
 * Their rows, or null if the clipboard holds only a text.
 * @param {DataTransfer} clipboard
 */
export function blockIn(clipboard) {
  const text = clipboard.getData("text/plain").replace(/\r\n?/g, "\n");
  if (!/\t|\n$/.test(text) && !/<table/i.test(clipboard.getData("text/html"))) return null;
  /** @type {string[][]} */
  const rows = [[]];
  // A spreadsheet puts a cell in quotes if it has a tab or a line break, and leaves other quotes as they were typed.
  for (const [cell, quoted, bare, end] of text.replace(/\n?$/, "\n").matchAll(/(?:"((?:[^"]|"")*)"|([^\t\n]*))([\t\n])/gy)) {
    rows[rows.length - 1].push(bare ?? (/[\t\n"]/.test(quoted) ? quoted.replaceAll('""', '"') : cell.slice(0, -1)));
    if (end === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}
