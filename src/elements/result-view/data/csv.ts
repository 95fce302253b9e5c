import type { JsonObject } from '../../../base/values.js';
import { cellOf, cellText } from './rows.js';

const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r])/;
const SIGNED_NUMBER = /^[-+][\d,.]+(e[-+]?\d+)?%?$/i;

function field(value: unknown): string {
  let text = value === null ? '' : cellText(value);
  // A spreadsheet would run such a text. A number stays one, whether or not it came as a string.
  if (FORMULA.test(text) && !SIGNED_NUMBER.test(text)) text = `'${text}`;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** RFC 4180, after the byte order mark by which Excel knows UTF-8. */
export function toCsv(columns: string[], items: JsonObject[]): string {
  const rows = [columns, ...items.map((item) => columns.map((column) => cellOf(item, column)))];
  return `\ufeff${rows.map((row) => `${row.map(field).join(',')}\r\n`).join('')}`;
}
