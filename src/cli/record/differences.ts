import { stringifyJson } from '../../base/json.js';
import { isContainer, pointerTo, sameJson, valueAt } from '../../base/values.js';
import { LIST_KEYS } from '../../protocol/client/lists.js';
import { LISTS, type Example, type Snapshot } from '../../protocol/snapshot/format.js';
import { requestOf } from './examples.js';

const SHOWN_CHARACTERS = 80;
const LEAD_IN = 20;

export const NOUNS = {
  tools: 'tool',
  prompts: 'prompt',
  resources: 'resource',
  resourceTemplates: 'resource template',
};

/** One line for each way in which the server now differs from the saved snapshot. */
export function differences(saved: Snapshot, current: Snapshot): string[] {
  const before = namedParts(saved);
  const after = namedParts(current);
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((name) => {
    if (!before.has(name)) return `+ ${name} is new`;
    if (!after.has(name)) return `- ${name} is gone`;
    return [...changes(before.get(name), after.get(name), '')].map((line) => `~ ${name} ${line}`);
  });
}

function namedParts(snapshot: Snapshot): Map<string, unknown> {
  const parts = new Map<string, unknown>([['server', snapshot.server]]);
  for (const list of LISTS) {
    for (const item of snapshot[list])
      parts.set(`${NOUNS[list]} ${stringifyJson(item[LIST_KEYS[list]])}`, item);
  }
  for (const example of snapshot.examples)
    parts.set(`example of ${requestOf(example)}`, comparable(example));
  return parts;
}

/** Of a result that varies, only success or failure can be compared. */
const comparable = ({ title, varies, result }: Example) => ({
  title,
  result: varies ? { isError: Boolean(result?.isError) } : result,
});

function* changes(before: unknown, after: unknown, pointer: string): Generator<string> {
  if (isContainer(before) && isContainer(after) && Array.isArray(before) === Array.isArray(after)) {
    for (const key of new Set([...Object.keys(before), ...Object.keys(after)]))
      yield* changes(valueAt(before, [key]), valueAt(after, [key]), pointerTo(pointer, key));
  } else if (!sameJson(before, after)) {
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
