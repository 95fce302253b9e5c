import { detailsOf } from '../../base/errors.js';
import { asObject, type JsonObject } from '../../base/values.js';
import type { Client } from '../../protocol/client/client.js';
import type { ListName } from '../../protocol/client/lists.js';
import { METHOD_NOT_FOUND } from '../../protocol/errors.js';
import { SNAPSHOT_VERSION, type Example, type Snapshot } from '../../protocol/snapshot/format.js';
import type { Connection } from '../connection.js';
import { CliError, explain } from '../errors.js';
import { NOUNS } from './differences.js';
import { exampleError, subjectOf } from './examples.js';
import { stable, stableList, stableResult } from './stable.js';

const MOST_READINGS = 5;

export interface Capture {
  snapshot: Snapshot;
  /** What the author should know, though it stops nothing. */
  notes: string[];
}

/** Reads the server's lists, and then makes the listed calls, one by one. `file` names them in errors. */
export async function capture(
  connection: Connection,
  examples: Example[],
  file: string,
): Promise<Capture> {
  let announcements = 0;
  const client = await connection.open({
    onElicit: () => Promise.resolve({ action: 'cancel' }),
    onNotification: (method) => (announcements += Number(method.endsWith('/list_changed'))),
  });
  // Many servers add tools just after the handshake.
  for (let reading = 0; reading < MOST_READINGS; reading++) {
    const before = announcements;
    const captured = await readLists(client);
    if (announcements !== before) continue;
    checkNames(examples, captured.snapshot, file);
    for (const [index, example] of examples.entries()) {
      const subject = subjectOf(example);
      const result = await run(client, example).catch((error: unknown) => {
        throw exampleError(file, index, `The ${subject} failed. ${explain(error)}`);
      });
      if (result.isError)
        captured.notes.push(`Example ${index + 1} (${subject}) returned an error result.`);
      const { tool, prompt, resource, title, arguments: args, varies } = example;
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
      return stableList(list, items);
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
  return { snapshot, notes };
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
