import type { JsonObject } from '../../base/values.js';
import { cellOf, cellText } from './rows.js';

function field(value: unknown): string {
  let text = value === null ? '' : cellText(value);
  // A spreadsheet would run such a text as a formula. A negative number is a number, and stays one.
  if (typeof value === 'string' && /^(\s*[=+\-@＝＋－＠]|[\t\r])/.test(text)) text = `'${text}`;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** RFC 4180, after the byte order mark by which Excel knows UTF-8. */
export const toCsv = (columns: string[], items: JsonObject[]): string =>
  `\ufeff${[columns, ...items.map((item) => columns.map((column) => cellOf(item, column)))].map((row) => `${row.map(field).join(',')}\r\n`).join('')}`;
