import { detailsOf } from '../../base/errors.js';
import { Secrets } from '../../base/secrets.js';
import { asObject, type JsonObject } from '../../base/values.js';
import type { Client } from '../../protocol/client/client.js';
import type { ListName } from '../../protocol/client/lists.js';
import { METHOD_NOT_FOUND } from '../../protocol/errors.js';
import { SNAPSHOT_VERSION, type Example, type Snapshot } from '../../protocol/snapshot/format.js';
import type { Connection } from '../connection.js';
import type { Credentials } from '../credentials.js';
import { CliError, explain } from '../errors.js';
import { NOUNS } from './differences.js';
import { learnFromResult, maskArguments } from './example-secrets.js';
import { checkRepeats, exampleError, subjectOf } from './examples.js';
import { stable, stableList, stableResult } from './stable.js';

const MOST_READINGS = 5;

/** The author has a say in what a snapshot hides, so the client must hand over results as they came. */
class UnmaskedResults extends Secrets {
  override mask<Value>(value: Value): Value {
    return value;
  }
}

export interface Capture {
  snapshot: Snapshot;
  /** What the author should know, though it stops nothing. */
  notes: string[];
  client: Client;
}

/** Reads the server's lists, and then makes the listed calls, one by one. `file` names them in errors. */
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
    const toolOf = ({ tool }: Example) => captured.snapshot.tools.find(({ name }) => name === tool);
    const shown = examples.map((example) => ({
      ...example,
      arguments: maskArguments(example, toolOf(example)?.inputSchema, credentials),
    }));
    checkRepeats(shown, file, ', once its secrets are masked');
    for (const [index, example] of examples.entries()) {
      const subject = subjectOf(example);
      const result = await run(client, example).catch((error: unknown) => {
        throw exampleError(file, index, `The ${subject} failed. ${explain(error)}`);
      });
      if (result.isError)
        captured.notes.push(`Example ${index + 1} (${subject}) returned an error result.`);
      learnFromResult(result, toolOf(example)?.outputSchema, credentials);
      const { tool, prompt, resource, title, varies } = example;
      const args = shown[index]?.arguments;
      if (args !== example.arguments)
        captured.notes.push(`Masked a secret among the arguments of example ${index + 1}.`);
      const request = { tool, prompt, resource, title, arguments: args, varies };
      captured.snapshot.examples.push({ ...request, result: stableResult(result) });
    }
    return captured;
  }
  throw new CliError('cliRestless');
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
    onProgress() {},
    onElicit() {
      control.abort(new CliError('cliAsksReader'));
      return Promise.resolve({ action: 'cancel' as const });
    },
  };
  if (tool) return client.callTool(tool, args, options);
  return prompt ? client.getPrompt(prompt, args, options) : client.readResource(resource, options);
}
