import { diff, isSame, type Diff } from '../base/diff/diff.js';
import { jsonIn } from '../base/diff/read-text.js';
import { isDue, type Work } from '../base/diff/work.js';
import { MASK, withoutSecrets } from '../base/secrets.js';
import { asArray, asObject, asText, type JsonObject } from '../base/values.js';
import { inputSchemaOf } from '../reference/input-schema.js';
import type { Run } from './run.js';

const MOST_LISTED = 10_000;

export interface Comparison {
  args: Diff;
  /** Of `structuredContent`. */
  data: Diff;
  /** Of the rest of the result, or of the error. */
  result: Diff;
  /** True where a secret argument could not be compared. */
  omitsArguments: boolean;
  /** True where a run has not ended, or its result was not kept. */
  omitsResults: boolean;
}

const shownArguments = ({ entry, args }: Run) => withoutSecrets(inputSchemaOf(entry), args, MASK);

export function* compareRuns(first: Run, second: Run): Work<Comparison> {
  const argsA = shownArguments(first);
  yield;
  const argsB = shownArguments(second);
  const omitsResults = [first, second].some((run) => run.state === 'running' || run.lacksResult);
  const [a, b] = omitsResults ? [] : [first, second];
  const [dataA, dataB] = [a?.result?.structuredContent, b?.result?.structuredContent];
  const bothHaveData = dataA != null && dataB != null;
  return {
    args: yield* diff(argsA, argsB, MOST_LISTED),
    data: yield* diff(dataA, dataB, MOST_LISTED),
    result: yield* diff(
      yield* restOf(a, bothHaveData),
      yield* restOf(b, bothHaveData),
      MOST_LISTED,
    ),
    omitsArguments:
      argsA !== first.args ||
      argsB !== second.args ||
      [first, second].some(({ lacksArguments }) => lacksArguments),
    omitsResults,
  };
}

/** A run's answer apart from its structured content and, with `skipsRepeats`, from text that repeats that. */
function* restOf(run: Run | undefined, skipsRepeats: boolean): Work<JsonObject> {
  const { structuredContent: data, content } = run?.result ?? {};
  const rest = { ...run?.result, structuredContent: undefined, resultType: undefined };
  if (!run?.result) return { error: run?.error?.message };
  if (!skipsRepeats || !Array.isArray(content)) return rest;
  // SDKs wrap what is not an object as { "result": value }, and may give each item of a list a block.
  const [only, other] = Object.values(asObject(data));
  const wrapped = other === undefined ? only : undefined;
  const kept: unknown[] = [];
  for (const [index, item] of (content as unknown[]).entries()) {
    const text = asText(asObject(item).text);
    const value = (yield* jsonIn(text)) ?? text;
    let repeats = false;
    for (const each of [data, wrapped, asArray(wrapped)[index]])
      repeats ||= text !== '' && (text === each || (yield* isSame(value, each)));
    // A gap, so that the other items keep their indexes.
    kept.push(repeats ? undefined : item);
    if (isDue(8)) yield;
  }
  return { ...rest, content: kept };
}
