import { tryParse } from '../../base/attempt.js';
import { parseJson, parseTypedJson, stringifyJson } from '../../base/json.js';
import {
  addArguments,
  isMasked,
  MASK,
  replaceSecretArguments,
  Secrets,
} from '../../base/secrets.js';
import { asObject, asText, isObject, sameJson, type JsonObject } from '../../base/values.js';
import { without } from '../../base/without.js';
import { inputSchemaOf } from '../../reference/input-schema.js';
import { mayBeRunning, type Run } from '../run.js';
import { fitted, isTooLarge } from './size.js';

/** The arguments are text, so that a number which was typed as `6.0` comes back that way. */
type SavedRun = Omit<Run, 'args' | 'logs' | 'questions' | 'size'> & { args: string };
type SavedResult = Pick<Run, 'result' | 'logs' | 'droppedLogs'>;

/** A list of accounts has a secret in each row, and to seek each in all other text would take long. */
const MOST_SOUGHT = 16;

/** A run without its result. A secret argument is left out, since a mask could be sent in its place. */
export function writeRun(run: Run, secrets: Secrets): string {
  const { id, entry, origin, state, time, duration, error, recorded } = run;
  const masked = secrets.mask(addArguments(secrets, inputSchemaOf(entry), fitted(run.args) ?? {}));
  const args = without(masked, isMasked);
  const { annotations, outputSchema } = entry.definition;
  const isUnderWay = state === 'running';
  const saved: SavedRun = {
    id,
    // With no `_meta`, a reload starts no app.
    entry: secrets.mask({ ...entry, description: '', definition: { annotations, outputSchema } }),
    args: stringifyJson(args),
    origin,
    state: isUnderWay ? 'cancelled' : state,
    mayHaveRun: isUnderWay ? mayBeRunning(run) : run.mayHaveRun,
    time,
    duration,
    error: error && secrets.mask(fitted(error) ?? { message: error.message }),
    recorded,
    lacksArguments: !sameJson(args, run.args) || run.lacksArguments,
  };
  return stringifyJson(saved);
}

/** What the server sent during a run. Undefined where there is nothing, or too much. */
export function writeResult(run: Run, secrets: Secrets): string | undefined {
  const { result, logs, droppedLogs, entry } = run;
  if ((!result && !logs.length) || isTooLarge([result, logs])) return undefined;
  const issued = new Secrets();
  const saved: SavedResult = {
    result: result && maskIssued(result, entry.definition.outputSchema, issued),
    logs,
    droppedLogs,
  };
  return stringifyJson(issued.mask(secrets.mask(saved)));
}

export function readRun(runText: string, resultText?: string): Run {
  const saved = parseJson(runText) as SavedRun;
  const sent = resultText ? (parseJson(resultText) as SavedResult) : { logs: [] };
  return {
    ...saved,
    ...sent,
    args: parseTypedJson(saved.args) as JsonObject,
    questions: [],
    masked: resultText?.includes(MASK),
    lacksResult: saved.state === 'done' && !resultText,
    size: runText.length + (resultText?.length ?? 0),
  };
}

/** Masks what a result itself calls a secret, such as a new `access_token`, and adds it to `issued`. */
function maskIssued(result: JsonObject, outputSchema: unknown, issued: Secrets): JsonObject {
  let count = 0;
  const mask = (schema: unknown, data: JsonObject) =>
    replaceSecretArguments(schema, data, ({ value, secrecy }) => {
      if (secrecy !== 'secret') return value;
      if (count++ < MOST_SOUGHT) issued.add(asText(value));
      return MASK;
    });
  const maskText = (item: unknown): unknown => {
    const { text, resource } = asObject(item);
    if (resource) return { ...asObject(item), resource: maskText(resource) };
    const data = { data: tryParse(asText(text)) };
    const masked = mask(undefined, data);
    return masked === data ? item : { ...asObject(item), text: stringifyJson(masked.data, 2) };
  };
  const members = Object.entries(result).map(([key, value]) => {
    if (key === 'content' || key === 'contents')
      return [key, Array.isArray(value) ? value.map(maskText) : value];
    const isDeclared = key === 'structuredContent' && isObject(value);
    return [key, isDeclared ? mask(outputSchema, value) : mask(undefined, { value }).value];
  });
  return Object.fromEntries(members) as JsonObject;
}
