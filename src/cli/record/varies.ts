import { stringifyJson } from '../../base/json.js';
import { leavesOf } from '../../base/leaves.js';
import { escapePattern } from '../../base/text.js';
import {
  asArray,
  asObject,
  isContainer,
  isNumber,
  pointerKeys,
  sameJson,
  type JsonObject,
} from '../../base/values.js';
import type { Example } from '../../protocol/snapshot/format.js';
import { dataOf, jsonIn, memberOf, valueIn } from '../../reference/steps.js';
import { sourcesOf, whyNoMatch } from './arguments-from.js';

const BLANK = '(varies)';
const IN_DATA = /^\/result\/(structuredContent|contents?\/\d+\/text\/)/;

/** Two recordings of one example, as far as they can be compared. */
export interface Comparable {
  before: unknown;
  after: unknown;
  /** Tells whether two values differ only as they are meant to. */
  isExpected?: (before: unknown, after: unknown, pointer: string) => boolean;
}

const pointersOf = ({ varies }: Example) => (Array.isArray(varies) ? varies : []);

/** A copy with a blank at each place that `keys` match. The values that stood there join `found`. */
function blank(value: unknown, [key, ...rest]: string[], found: unknown[]): unknown {
  if (key === undefined) {
    found.push(value);
    return BLANK;
  }
  if (!isContainer(value) || (key !== '*' && memberOf(value, key) === undefined)) return value;
  const visit = (member: unknown, name: string | number) =>
    key === '*' || key === String(name) ? blank(member, rest, found) : member;
  return Array.isArray(value)
    ? value.map(visit)
    : Object.fromEntries(Object.entries(value).map(([name, each]) => [name, visit(each, name)]));
}

/** Throws for a pointer of `varies` that matches nothing: it is mistyped, or the server has changed. */
export function checkVaries(example: Example, result: JsonObject): void {
  const pointers = pointersOf(example);
  const data = pointers.length ? dataOf(result) : undefined;
  for (const pointer of pointers) {
    const found: unknown[] = [];
    if (data !== undefined) blank(data, pointerKeys(pointer), found);
    if (!found.length)
      throw new Error(
        `In "varies", ${stringifyJson(pointer)} matches nothing. ${whyNoMatch(result, pointer)}`,
      );
  }
}

/** A result with blanks at the pointers: in its data, and in each text that is that data as JSON. */
function withBlanks(result: JsonObject, pointers: string[]) {
  const data = dataOf(result);
  const values: unknown[] = [];
  const rest = pointers.reduce((value, each) => blank(value, pointerKeys(each), values), data);
  const wholes = new Set(values.filter(isContainer).map((value) => stringifyJson(value)));
  const blankText = (block: unknown) => {
    const json = jsonIn(block);
    if (json === undefined) return block;
    if (sameJson(json, data)) return { ...asObject(block), text: rest };
    // SDKs wrap a list as { "result": list }, and leave the wrapper out of the text.
    return wholes.has(stringifyJson(json)) ? { ...asObject(block), text: BLANK } : block;
  };
  const blanked = { ...result };
  if (result.structuredContent != null) blanked.structuredContent = rest;
  for (const list of ['content', 'contents'])
    if (Array.isArray(result[list])) blanked[list] = asArray(result[list]).map(blankText);
  return { blanked, values };
}

const spellingsOf = (values: unknown[]) =>
  new Set(
    [...leavesOf(values)]
      .filter(({ key, value }) => key !== undefined && value !== '')
      .map(({ value }) => String(value))
      .flatMap((text) => [text, JSON.stringify(text).slice(1, -1)]),
  );

/** Compares texts but for the values that have changed, where a text repeats one as a whole word. */
function sameButFor(before: unknown[], after: unknown[]): (a: unknown, b: unknown) => boolean {
  const [old, current] = [spellingsOf(before), spellingsOf(after)];
  const changed = [...old, ...current].filter((text) => !(old.has(text) && current.has(text)));
  if (!changed.length) return () => false;
  const words = changed.sort((a, b) => b.length - a.length).map(escapePattern);
  const pattern = new RegExp(`(?<![a-zA-Z\\d])(?:${words.join('|')})(?![a-zA-Z\\d])`, 'g');
  return (a, b) =>
    typeof a === 'string' &&
    typeof b === 'string' &&
    a.replace(pattern, BLANK) === b.replace(pattern, BLANK);
}

/**
 * Leaves out what the `current` example says may vary. A value that it took from an earlier result
 * differs as that does, so its result may repeat it.
 */
export function comparable(saved: Example, current: Example): Comparable {
  const pointers = pointersOf(current);
  const places = sourcesOf(current).map(({ argument }) => argument);
  const pair = (before: unknown, after: unknown) => ({
    before: { title: saved.title, result: before },
    after: { title: current.title, result: after },
  });
  const outcomeOf = ({ result }: Example) => ({ isError: Boolean(result?.isError) });
  if (current.varies === true) return pair(outcomeOf(saved), outcomeOf(current));
  if (!pointers.length && !places.length) return pair(saved.result, current.result);

  const read = (example: Example) => ({
    ...withBlanks(example.result ?? {}, pointers),
    taken: places.map((place) => valueIn(example.arguments, place)),
  });
  const [old, now] = [read(saved), read(current)];
  const sameInData = sameButFor(old.taken, now.taken);
  const sameInProse = sameButFor([old.taken, old.values], [now.taken, now.values]);
  const takenLeaves = [...leavesOf(old.taken)].filter(({ key }) => key !== undefined);
  // A server may take an id as text, and give it back as a number.
  const isTakenNumber = (before: unknown, after: unknown) =>
    isNumber(before) &&
    isNumber(after) &&
    takenLeaves.some(
      ({ value, pointer }) =>
        String(before) === String(value) && String(after) === String(valueIn(now.taken, pointer)),
    );
  return {
    ...pair(old.blanked, now.blanked),
    isExpected: (before, after, pointer) =>
      isTakenNumber(before, after) ||
      (IN_DATA.test(pointer) ? sameInData : sameInProse)(before, after),
  };
}
