import { SilenceTimer } from '../../base/async.js';
import { hasCode } from '../../base/errors.js';
import { parseJson } from '../../base/json.js';
import { maskUrl } from '../../base/secrets.js';
import { asObject, asText } from '../../base/values.js';
import { listMethod } from '../client/lists.js';
import { readText } from '../transports/body.js';
import { localTransport, type Handler } from '../transports/local.js';
import type { Message, Transport } from '../types.js';
import {
  answersRequest,
  EXAMPLE_METHODS,
  LISTS,
  parseSnapshot,
  snapshotError,
  type Example,
  type Snapshot,
} from './format.js';

/** Reads a snapshot. Its `request` may have started before this code had loaded. */
export async function loadSnapshot(
  url: string,
  seconds = 60,
  request: Promise<Response> = fetch(url),
): Promise<Snapshot> {
  const shown = maskUrl(url);
  const unreadable = (error: unknown): never => {
    const code = hasCode(error, 'tooLarge') ? 'snapshotTooLarge' : 'snapshotUnreachable';
    throw snapshotError(code, { url: shown });
  };
  const timer = new SilenceTimer(seconds * 1000);
  const silence = timer.expired.then(() => Promise.reject(new Error()));
  const inTime = <T>(work: Promise<T>) => Promise.race([work, silence]).catch(unreadable);
  try {
    const response = await inTime(request);
    if (!response.ok)
      throw snapshotError('snapshotMissing', { url: shown, status: response.status });
    return parseSnapshot(await inTime(readText(response, () => timer.touch())), shown);
  } finally {
    timer.stop();
  }
}

/** How far a replay has come. */
export interface ReplayPlace {
  /** The index of the example that was last replayed. */
  latest?: number;
}

/** A transport to a recorded server. It replays the examples, and refuses every other call. */
export function replay(snapshot: Snapshot, place: ReplayPlace = {}): Transport {
  const { server, examples, prompts, resources, resourceTemplates } = snapshot;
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
  for (const list of LISTS) handlers[listMethod(list)] = () => ({ [list]: snapshot[list] });

  return {
    async send(message, text, delivery) {
      const answers = { ...handlers };
      for (const [kind, method] of Object.entries(EXAMPLE_METHODS)) {
        if (method !== message.method) continue;
        // Thrown here, a missing recording is our own error and not one put in the server's mouth.
        const recording = findRecording(examples, place.latest ?? 0, kind, text);
        place.latest = examples.indexOf(recording);
        answers[method] = () => recording.result;
      }
      return localTransport({ ...described, handlers: answers }).send(message, text, delivery);
    },
  };
}

/** A request that was recorded twice, as before and after a delete, goes on from the `latest` one replayed. */
function findRecording(
  examples: Example[],
  latest: number,
  kind: string,
  request: string,
): Example {
  const params = asObject((parseJson(request) as Message).params);
  const name = asText(params.name ?? params.uri);
  const asked = { [kind]: name, arguments: asObject(params.arguments) };
  const inTurn = [...examples.slice(latest), ...examples.slice(0, latest)];
  const fitting = inTurn.filter((example) => answersRequest(example, asked));
  // Of two that differ only in whether a secret is given, the exact one wins.
  const recording = fitting.find((example) => answersRequest(asked, example)) ?? fitting[0];
  if (!recording) throw snapshotError('snapshotNoRecording', { name });
  return recording;
}
