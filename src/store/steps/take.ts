import { isMasked, MASK, withoutSecrets } from '../../base/secrets.js';
import { isObject, pointerKeys, sameJson, type JsonObject } from '../../base/values.js';
import { inputSchemaOf } from '../../reference/input-schema.js';
import { dataOf, valueIn, type ArgumentSource } from '../../reference/steps.js';
import { documentOf } from '../../schema/document.js';
import { rootField } from '../../schema/fields/compile.js';
import { withValueAt } from '../../schema/fields/with-value.js';
import type { Entry } from '../catalogue.js';
import type { Run } from '../run.js';
import { serverOf } from '../state.js';
import type { Store } from '../store.js';
import type { SourceNote } from './note.js';

/** An earlier step's value, or else the reason why there is none. */
export type Taken =
  { value: unknown; runId: number; obstacle?: undefined } | { obstacle: SourceNote['code'] };

/** The last run that the server has answered. One that is under way, or was declined, changes nothing. */
export const latestRun = ({ state }: Store): Run | undefined =>
  state.runs.findLast(({ state, origin }) => origin !== 'app' && /done|failed/.test(state));

// Asked again at each keystroke, and a result can be large.
const readings = new WeakMap<JsonObject, { data: unknown; masked: unknown }>();

function readingOf(result: JsonObject, outputSchema: unknown) {
  const known = readings.get(result);
  if (known) return known;
  const data = dataOf(result);
  const masked = isObject(data)
    ? withoutSecrets(outputSchema, data, MASK)
    : withoutSecrets(undefined, { data }, MASK).data;
  readings.set(result, { data, masked });
  return { data, masked };
}

/** Whether links, snippets and storage leave this value out, as an argument at that place. */
function staysSecret(entry: Entry, argument: string, value: unknown): boolean {
  const schema = inputSchemaOf(entry) ?? true;
  const args = withValueAt({}, pointerKeys(argument), value, rootField(documentOf(schema)));
  return isObject(args) && isMasked(withoutSecrets(schema, args, MASK));
}

/** What the playground `step` has for an argument of the `entry` of `store`. */
export function take(
  { argument, pointer }: ArgumentSource,
  step: Store | undefined,
  store: Store,
  entry: Entry,
): Taken {
  if (!step) return { obstacle: 'stepUnknown' };
  const run = latestRun(step);
  if (run?.state === 'failed' || run?.result?.isError) return { obstacle: 'stepFailed' };
  if (!run?.result) return { obstacle: 'stepNotRun' };
  const server = serverOf(store.state, entry);
  // On a live server, a recorded id may well be that of somebody's record.
  if (run.recorded && !server?.recorded) return { obstacle: 'stepRecorded' };
  const { data, masked } = readingOf(run.result, run.entry.definition.outputSchema);
  const value = valueIn(data, pointer);
  if (value === undefined) return { obstacle: 'stepNoMatch' };
  if (isMasked(value) && !run.recorded) return { obstacle: 'stepMasked' };
  const isSecret = !sameJson(valueIn(masked, pointer), value);
  const isSameServer = serverOf(step.state, run.entry)?.url === server?.url;
  if (isSecret && !(isSameServer && staysSecret(entry, argument, value)))
    return { obstacle: 'stepSecret' };
  return { value, runId: run.id };
}
