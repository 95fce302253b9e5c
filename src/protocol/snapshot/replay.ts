import { childController, SilenceTimer } from '../../base/async.js';
import { hasCode } from '../../base/errors.js';
import { parseJson } from '../../base/json.js';
import { maskUrl } from '../../base/secrets.js';
import { asObject, asText, type JsonObject } from '../../base/values.js';
import { listMethod } from '../client/lists.js';
import { readText } from '../transports/body.js';
import { localTransport, type Handler } from '../transports/local.js';
import type { Message, Transport } from '../types.js';
import { EXAMPLES_KEY } from '../versions.js';
import {
  answersRequest,
  EXAMPLE_METHODS,
  LISTS,
  parseSnapshot,
  snapshotError,
  type Example,
  type Snapshot,
} from './format.js';

/** A transport to a recorded server. It replays the examples, and refuses every other call. */
export async function openSnapshot(
  url: string,
  signal: AbortSignal,
  seconds = 60,
): Promise<Transport> {
  const shown = maskUrl(url);
  const unreadable = (error: unknown): never => {
    signal.throwIfAborted();
    const code = hasCode(error, 'tooLarge') ? 'snapshotTooLarge' : 'snapshotUnreachable';
    throw snapshotError(code, { url: shown });
  };
  const control = childController(signal);
  const timer = new SilenceTimer(seconds * 1000);
  void timer.expired.then(() => control.abort());
  try {
    const response = await fetch(url, { signal: control.signal }).catch(unreadable);
    if (!response.ok)
      throw snapshotError('snapshotMissing', { url: shown, status: response.status });
    return replay(
      parseSnapshot(await readText(response, () => timer.touch()).catch(unreadable), shown),
    );
  } finally {
    timer.stop();
    control.abort();
  }
}

function replay(snapshot: Snapshot): Transport {
  const { server, examples, prompts, resources, resourceTemplates } = snapshot;
  const lists = { ...snapshot, tools: withExamples(snapshot) };
  const described = {
    info: asObject(server.info),
    instructions: server.instructions,
    capabilities: {
      tools: {},
      prompts: prompts.length ? {} : undefined,
      resources: resources.length + resourceTemplates.length ? {} : undefined,
    },
  };
  const handlers: Record<string, Handler> = {};
  for (const list of LISTS) handlers[listMethod(list)] = () => ({ [list]: lists[list] });

  return {
    async send(message, text, delivery) {
      const answers = { ...handlers };
      for (const [kind, method] of Object.entries(EXAMPLE_METHODS)) {
        if (method !== message.method) continue;
        // Thrown here, a missing recording is our own error and not one put in the server's mouth.
        const { result } = findRecording(examples, kind, text);
        answers[method] = () => result;
      }
      return localTransport({ ...described, handlers: answers }).send(message, text, delivery);
    },
  };
}

function findRecording(examples: Example[], kind: string, request: string): Example {
  const params = asObject((parseJson(request) as Message).params);
  const name = asText(params.name ?? params.uri);
  const asked = { [kind]: name, arguments: asObject(params.arguments) };
  const fitting = examples.filter((example) => answersRequest(example, asked));
  // Of two that differ only in whether a secret is given, the exact one wins.
  const recording = fitting.find((example) => answersRequest(asked, example)) ?? fitting[0];
  if (!recording) throw snapshotError('snapshotNoRecording', { name });
  return recording;
}

function withExamples({ tools, examples }: Snapshot): JsonObject[] {
  const byTool = new Map<unknown, Example[]>();
  for (const { tool, title, arguments: args = {}, result } of examples) {
    if (!tool) continue;
    const own = byTool.get(tool) ?? [];
    own.push({ title, arguments: args, result });
    byTool.set(tool, own);
  }
  return tools.map((tool) => {
    const own = byTool.get(tool.name);
    return own ? { ...tool, _meta: { ...asObject(tool._meta), [EXAMPLES_KEY]: own } } : tool;
  });
}
