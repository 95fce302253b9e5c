import { stringifyJson } from '../../base/json.js';
import { isContainer, pointerTo, sameJson, valueAt } from '../../base/values.js';
import type { Example, Snapshot } from '../../protocol/snapshot/format.js';
import { requestOf } from './examples.js';
import { namedItems } from './names.js';
import { comparable, type Comparable } from './varies.js';

const SHOWN_CHARACTERS = 80;
const LEAD_IN = 20;

/** One line for each way in which the server now differs from the saved snapshot. */
export function differences(saved: Snapshot, current: Snapshot): string[] {
  return [
    ...compare(namedParts(saved), namedParts(current), (before, after) => ({ before, after })),
    ...compare(namedExamples(saved), namedExamples(current), comparable),
  ];
}

function compare<Part>(
  saved: Map<string, Part>,
  current: Map<string, Part>,
  prepare: (saved: Part, current: Part) => Comparable,
): string[] {
  return [...new Set([...saved.keys(), ...current.keys()])].flatMap((name) => {
    const [old, now] = [saved.get(name), current.get(name)];
    if (!old) return `+ ${name} is new`;
    if (!now) return `- ${name} is gone`;
    return [...changes(prepare(old, now), '')].map((line) => `~ ${name} ${line}`);
  });
}

const namedParts = (snapshot: Snapshot) =>
  new Map<string, object>([['server', snapshot.server], ...namedItems(snapshot)]);

function namedExamples({ examples }: Snapshot): Map<string, Example> {
  const counts = new Map<string, number>();
  return new Map(
    examples.map((example) => {
      const request = requestOf(example);
      const count = (counts.get(request) ?? 0) + 1;
      counts.set(request, count);
      return [`example of ${request}${count > 1 ? ` (call ${count})` : ''}`, example];
    }),
  );
}

function* changes({ before, after, isExpected }: Comparable, pointer: string): Generator<string> {
  if (isContainer(before) && isContainer(after) && Array.isArray(before) === Array.isArray(after)) {
    for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
      const members = { before: valueAt(before, [key]), after: valueAt(after, [key]), isExpected };
      yield* changes(members, pointerTo(pointer, key));
    }
  } else if (!sameJson(before, after) && !isExpected?.(before, after, pointer)) {
    yield `at ${pointer}: ${contrast(stringifyJson(before), stringifyJson(after))}`;
  }
}

/** Shows both texts around the first place where they part. */
function contrast(before: string, after: string): string {
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  const start = shared > SHOWN_CHARACTERS - LEAD_IN ? shared - LEAD_IN : 0;
  const end = start + SHOWN_CHARACTERS;
  const excerpt = (text: string) =>
    text
      ? `${start ? '…' : ''}${text.slice(start, end)}${text.length > end ? '…' : ''}`
      : 'nothing';
  return `${excerpt(before)} → ${excerpt(after)}`;
}
