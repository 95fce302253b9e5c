import { ignore } from '../../base/async.js';
import { detailsOf } from '../../base/errors.js';
import { MASK, Secrets } from '../../base/secrets.js';
import { asObject, sameJson, type JsonObject } from '../../base/values.js';
import type { Client } from '../../protocol/client/client.js';
import type { ListName } from '../../protocol/client/lists.js';
import { METHOD_NOT_FOUND } from '../../protocol/errors.js';
import { SNAPSHOT_VERSION, type Example, type Snapshot } from '../../protocol/snapshot/format.js';
import { inputSchemaOf } from '../../reference/input-schema.js';
import type { Connection } from '../connection.js';
import type { Credentials } from '../credentials.js';
import { CliError, explain } from '../errors.js';
import { withVariables } from './arguments-from-env.js';
import { takeArguments } from './arguments-from.js';
import { learnFromResult, maskArguments } from './example-secrets.js';
import { checkRepeats, exampleError, subjectOf } from './examples.js';
import { maskSnapshot } from './mask-snapshot.js';
import { NOUNS } from './names.js';
import { stable, stableList, stableResult } from './stable.js';
import { checkVaries } from './varies.js';

const MOST_READINGS = 5;

/** The author has a say in what a snapshot hides, so the client must hand over results as they came. */
class UnmaskedResults extends Secrets {
  override mask<Value>(value: Value): Value {
    return value;
  }
}

interface Capture {
  snapshot: Snapshot;
  /** What the author should know, though it stops nothing. */
  notes: string[];
  client: Client;
}

/** Reads the server's lists, makes the listed calls, and masks the secrets. `file` is for errors. */
export async function capture(
  connection: Connection,
  examples: Example[],
  file: string,
  credentials: Credentials,
): Promise<Capture> {
  let announcements = 0;
  const client = await connection.open({
    secrets: new UnmaskedResults(),
    onElicit: () => Promise.resolve({ action: 'cancel' }),
    onNotification: (method) => (announcements += Number(method.endsWith('/list_changed'))),
  });
  // Many servers add tools just after the handshake.
  for (let reading = 0; reading < MOST_READINGS; reading++) {
    const before = announcements;
    const captured = await readLists(client);
    if (announcements !== before) continue;
    checkNames(examples, captured.snapshot, file);
    await recordExamples(captured, examples, file, credentials);
    return { ...captured, snapshot: maskSnapshot(captured.snapshot, credentials, captured.notes) };
  }
  throw new CliError('cliRestless');
}

async function recordExamples(
  { snapshot, notes, client }: Capture,
  examples: Example[],
  file: string,
  credentials: Credentials,
): Promise<void> {
  const definitionOf = ({ tool, prompt }: Example) =>
    (tool ? snapshot.tools : snapshot.prompts).find(({ name }) => name === (tool ?? prompt)) ?? {};
  const schemaOf = (example: Example) =>
    inputSchemaOf({ list: example.tool ? 'tools' : 'prompts', definition: definitionOf(example) });
  const masked = (example: Example) => ({
    ...example,
    arguments: maskArguments(
      { ...example, arguments: withVariables(example, () => MASK) },
      schemaOf(example),
      credentials,
    ),
  });
  readVariables(examples, file, credentials);
  checkRepeats(examples.map(masked), file, ', once its secrets are masked');
  const results = new Map<string, JsonObject>();
  for (const [index, example] of examples.entries()) {
    const { tool, prompt, resource, id, title, argumentsFrom, varies } = example;
    const subject = subjectOf(example);
    try {
      const given = { ...example, arguments: withVariables(example, (name) => process.env[name]) };
      const call = { ...given, arguments: takeArguments(given, schemaOf(example), results) };
      const { arguments: args } = masked(call);
      const result = await run(client, call).catch((error: unknown) => {
        throw new Error(`The ${subject} failed. ${explain(error)}`);
      });
      if (result.isError) notes.push(`Example ${index + 1} (${subject}) returned an error result.`);
      learnFromResult(result, definitionOf(example).outputSchema, credentials);
      checkVaries(example, result);
      if (id) results.set(id, result);
      if (!sameJson(args, call.arguments))
        notes.push(`Masked a secret among the arguments of example ${index + 1}.`);
      const request = { tool, prompt, resource, id, title, arguments: args, argumentsFrom, varies };
      snapshot.examples.push({ ...request, result: stableResult(result) });
    } catch (error) {
      throw exampleError(file, index, explain(error));
    }
  }
}

/** Their values are secrets, and a missing one stops the run before any example has had an effect. */
function readVariables(examples: Example[], file: string, credentials: Credentials): void {
  for (const [index, example] of examples.entries()) {
    for (const name of Object.values(example.argumentsFromEnv ?? {})) {
      const value = process.env[name];
      if (!value) throw exampleError(file, index, `The variable ${name} is not set.`);
      credentials.add({ name, source: `the variable ${name}`, value, isSure: true });
    }
  }
}

async function readLists(client: Client): Promise<Capture> {
  const { info, instructions, capabilities } = client.server;
  const notes: string[] = [];
  const read = async (list: ListName, isOffered: unknown) => {
    if (!isOffered) return [];
    try {
      const { items, skipped } = await client.list(list);
      for (const item of skipped) notes.push(`Left out a malformed ${NOUNS[list]}: ${item}`);
      return stableList(items);
    } catch (error) {
      const isOptional = list !== 'tools' || !capabilities.tools;
      if (isOptional && detailsOf(error).rpc?.code === METHOD_NOT_FOUND) return [];
      throw error;
    }
  };
  const snapshot = {
    snapshotVersion: SNAPSHOT_VERSION,
    server: { info: asObject(stable(info)), instructions: instructions || undefined },
    // The smallest servers have tools and declare nothing.
    tools: await read(
      'tools',
      capabilities.tools ?? !(capabilities.prompts ?? capabilities.resources),
    ),
    prompts: await read('prompts', capabilities.prompts),
    resources: await read('resources', capabilities.resources),
    resourceTemplates: await read('resourceTemplates', capabilities.resources),
    examples: [],
  };
  return { snapshot, notes, client };
}

/** A mistyped name stops the run before any example has had an effect. */
function checkNames(examples: Example[], { tools, prompts }: Snapshot, file: string): void {
  const toolNames = new Set(tools.map(({ name }) => name));
  const promptNames = new Set(prompts.map(({ name }) => name));
  examples.forEach((example, index) => {
    const { tool, prompt } = example;
    if ((tool && !toolNames.has(tool)) || (prompt && !promptNames.has(prompt)))
      throw exampleError(file, index, `The server has no ${subjectOf(example)}.`);
  });
}

async function run(client: Client, example: Example): Promise<JsonObject> {
  const { tool, prompt, resource = '', arguments: args } = example;
  const control = new AbortController();
  const options = {
    signal: control.signal,
    // Asking for progress keeps a long call from timing out.
    onProgress: ignore,
    onElicit() {
      control.abort(new CliError('cliAsksReader'));
      return Promise.resolve({ action: 'cancel' as const });
    },
  };
  if (tool) return client.callTool(tool, args, options);
  return prompt ? client.getPrompt(prompt, args, options) : client.readResource(resource, options);
}
