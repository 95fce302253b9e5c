import type { Change } from '../../../base/diff/diff.js';
import { clip } from '../../../base/text.js';
import { isContainer, isNumber } from '../../../base/values.js';

const LONGEST = 300;
/** How much of what two texts share shows on either side of what they do not. */
const CONTEXT = 40;

/** A value for one row: what it shares with its counterpart, around what it does not. */
export type Excerpt = [start: string, marked: string, end: string];

/** The start of a value's JSON. It reads no further, however large the value is. */
function startOfJson(value: unknown, room: number): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, Math.max(room, 0)));
  if (!isContainer(value)) return String(value);
  const isList = Array.isArray(value);
  let text = '';
  for (const key of isList ? value.keys() : Object.keys(value)) {
    const member = (value as Record<string, unknown>)[key];
    if (text.length > room) break;
    if (member === undefined) continue;
    text += (text && ', ') + (isList ? '' : `${startOfJson(key, room)}: `);
    text += startOfJson(member, room - text.length - 1);
  }
  return isList ? `[${text}]` : `{${text}}`;
}

/** The greatest length up to `most` for which `agree` holds, asked in ever shorter stretches. */
function sharedLength(most: number, agree: (from: number, to: number) => boolean): number {
  let length = 0;
  for (let step = 4096; step >= 1; step /= 8)
    while (length + step <= most && agree(length, length + step)) length += step;
  return length;
}

const isInsidePair = (text: string, index: number) => (text.codePointAt(index - 1) ?? 0) > 0xffff;

function split(text: string, other: string): Excerpt {
  const most = Math.min(text.length, other.length);
  let start = sharedLength(most, (from, to) => text.slice(from, to) === other.slice(from, to));
  if (isInsidePair(text, start)) start--;
  const tail = (each: string, from: number, to: number) =>
    each.slice(each.length - to, each.length - from);
  let end =
    text.length -
    sharedLength(most - start, (from, to) => tail(text, from, to) === tail(other, from, to));
  if (isInsidePair(text, end)) end++;
  return [
    start > CONTEXT ? `…${text.slice(start - CONTEXT, start)}` : text.slice(0, start),
    clip(text.slice(start, end), LONGEST),
    clip(text.slice(end), CONTEXT),
  ];
}

const escaped = (text: string) => JSON.stringify(text).slice(1, -1);

/** One side of a change. A line shows as it is, and any other value as JSON. */
export function excerptOf({ place, before, after }: Change, side: 'before' | 'after'): Excerpt {
  const [value, other] = side === 'before' ? [before, after] : [after, before];
  const isText = typeof value === 'string';
  if (isText && place?.within === 'lines') {
    const pieces: Excerpt =
      typeof other === 'string' ? split(value, other) : [clip(value, LONGEST), '', ''];
    return pieces.map((piece) => piece.replaceAll('\r', '␍')) as Excerpt;
  }
  if (isText && typeof other === 'string') {
    const [start, marked, end] = split(value, other);
    return [`"${escaped(start)}`, escaped(marked), `${escaped(end)}"`];
  }
  if (isNumber(value) && isNumber(other)) return split(String(value), String(other));
  return [clip(startOfJson(value, LONGEST), LONGEST), '', ''];
}
