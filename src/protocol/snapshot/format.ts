import { createParser } from 'eventsource-parser';
import { errorsFrom, toError } from '../../base/errors.js';
import { parseJson } from '../../base/json.js';
import { MASK } from '../../base/secrets.js';
import {
  asArray,
  asObject,
  asText,
  isContainer,
  isObject,
  sameJson,
  valueAt,
  type JsonObject,
} from '../../base/values.js';
import { snapshotStrings } from '../../locales/en/snapshot.js';
import { LIST_KEYS, type ListName } from '../client/lists.js';

export const snapshotError = errorsFrom(snapshotStrings);

export const SNAPSHOT_VERSION = 1;
export const LISTS = Object.keys(LIST_KEYS) as ListName[];

/** What an example can ask for, and the request that asks. */
export const EXAMPLE_METHODS = {
  tool: 'tools/call',
  prompt: 'prompts/get',
  resource: 'resources/read',
} as const;

export type ExampleKind = keyof typeof EXAMPLE_METHODS;

/** One request, naming a tool, a prompt or a resource's URI. In a snapshot it has its result. */
export interface Example extends Partial<Record<ExampleKind, string>> {
  /** What later examples call this one. */
  id?: string;
  title?: string;
  /** In a snapshot, these include the values of `argumentsFrom`. */
  arguments?: JsonObject;
  /** From an argument's pointer to `ID#POINTER`, a place in the result of an earlier example. */
  argumentsFrom?: Record<string, string>;
  /** From a secret argument's pointer to the name of a variable. A snapshot has the mask in its place. */
  argumentsFromEnv?: Record<string, string>;
  /** What differs from call to call, and `record --check` leaves out: all, or the values at these pointers. */
  varies?: boolean | string[];
  result?: JsonObject;
}

export interface Snapshot extends Record<ListName, JsonObject[]> {
  snapshotVersion: number;
  server: { info?: JsonObject; instructions?: string };
  examples: Example[];
  /** True for a saved `tools/list` answer that is only one page of the list. */
  hasMorePages?: boolean;
}

/** The kinds that a value names. An example has exactly one. */
export const kindsOf = (example: Example): ExampleKind[] =>
  (Object.keys(EXAMPLE_METHODS) as ExampleKind[]).filter((kind) => example[kind] !== undefined);

/** Tells whether a recording answers a request. Any value, or none, does for a masked secret. */
export const answersRequest = (recording: Example, asked: Example): boolean =>
  recording.tool === asked.tool &&
  recording.prompt === asked.prompt &&
  fits(recording.resource, asked.resource) &&
  fits(recording.arguments ?? {}, asked.arguments ?? {});

function fits(recorded: unknown, given: unknown): boolean {
  if (recorded === MASK) return true;
  if (typeof recorded === 'string' && recorded.includes(MASK)) {
    const pieces = recorded.split(MASK);
    return asText(given).startsWith(pieces[0] ?? '') && asText(given).endsWith(pieces.at(-1) ?? '');
  }
  if (!isContainer(recorded) || !isContainer(given)) return sameJson(recorded, given);
  return (
    Array.isArray(recorded) === Array.isArray(given) &&
    Object.keys({ ...recorded, ...given }).every((key) =>
      fits(valueAt(recorded, [key]), valueAt(given, [key])),
    )
  );
}

/** Reads a snapshot, or a saved `tools/list` answer as one. `url` names the file in errors. */
export function parseSnapshot(text: string, url: string): Snapshot {
  const parsed = parseBody(text, url);
  const file = asObject(parsed);
  const version = file.snapshotVersion;
  const malformed = (pointer: string) => snapshotError('snapshotMalformed', { url, pointer });
  if (version === undefined) {
    const { tools, nextCursor } = Array.isArray(parsed)
      ? { tools: parsed }
      : asObject(file.result ?? file);
    if (!Array.isArray(tools) || (tools.length && !tools.some((tool) => asObject(tool).name)))
      throw snapshotError('snapshotUnknown', { url });
    return { ...withDefaults({ tools }), hasMorePages: typeof nextCursor === 'string' };
  }
  if (typeof version === 'number' && version > SNAPSHOT_VERSION)
    throw snapshotError('snapshotTooNew', { url, version });
  if (version !== SNAPSHOT_VERSION) throw malformed('/snapshotVersion');
  for (const list of [...LISTS, 'examples']) {
    if (list in file && !Array.isArray(file[list])) throw malformed(`/${list}`);
  }
  const faulty = asArray(file.examples).findIndex((example) => !isRecording(asObject(example)));
  if (faulty >= 0) throw malformed(`/examples/${faulty}`);
  return withDefaults(file);
}

function parseBody(text: string, url: string): unknown {
  // A tools/list answer saved with curl is often an event stream, whose last event is the answer.
  if (/^(event|data|id|retry)?:/.test(text))
    createParser({ onEvent: ({ data }) => (text = data) }).feed(`${text}\n\n`);
  try {
    return parseJson(text);
  } catch (error) {
    throw snapshotError('snapshotNotJson', { url, detail: toError(error).message });
  }
}

function isRecording(example: JsonObject): boolean {
  const [kind, another] = kindsOf(example);
  const { title = '', arguments: args = {}, result } = example;
  return (
    Boolean(kind && !another && asText(example[kind])) &&
    typeof title === 'string' &&
    isObject(args) &&
    isObject(result)
  );
}

function withDefaults(file: JsonObject): Snapshot {
  const { info, instructions } = asObject(file.server);
  const items = (list: ListName) => asArray(file[list]).map(asObject);
  return {
    snapshotVersion: SNAPSHOT_VERSION,
    server: { info: asObject(info), instructions: asText(instructions) || undefined },
    tools: items('tools'),
    prompts: items('prompts'),
    resources: items('resources'),
    resourceTemplates: items('resourceTemplates'),
    examples: asArray(file.examples) as Example[],
  };
}
