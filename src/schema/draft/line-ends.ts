/**
 * A textarea turns each CRLF and CR into LF. This applies only what was changed in it to the text
 * that it was given, and ends a new line as the line before it ends.
 */
export function keepLineEnds(typed: string, before: string): string {
  if (!before.includes('\r')) return typed;
  const units = before.match(/\r\n|./gs) ?? [];
  const isSame = (unit = '', shown = '') => (unit[0] === '\r' ? '\n' : unit) === shown;
  const shortest = Math.min(units.length, typed.length);
  let start = 0;
  let end = 0;
  while (start < shortest && isSame(units[start], typed[start])) start++;
  while (start + end < shortest && isSame(units.at(-1 - end), typed.at(-1 - end))) end++;
  const head = units.slice(0, start);
  const isLineEnd = (unit: string) => isSame(unit, '\n');
  const lineEnd = head.findLast(isLineEnd) ?? units.find(isLineEnd) ?? '\n';
  const changed = typed.slice(start, typed.length - end).replace(/\r?\n/g, lineEnd);
  return head.join('') + changed + units.slice(units.length - end).join('');
}
