import { abortable, childController } from '../../base/async.js';
import { detailsOf, hasCode, toError } from '../../base/errors.js';
import type { JsonObject } from '../../base/values.js';
import type { Client } from '../../protocol/client/client.js';
import { protocolError } from '../../protocol/errors.js';
import type { Elicit, RequestOptions } from '../../protocol/types.js';
import type { Entry } from '../catalogue.js';
import { needsCredentials } from '../connection/connection.js';
import type { CallOptions, Question, Run, Ticket } from '../run.js';
import type { Store } from '../store.js';
import { passGate } from './gate.js';

const KEPT_LOGS = 200;
let nextId = 1;

/** The URI that a resource or a filled template stands for. */
export async function resourceUri({ list, name }: Entry, args: JsonObject): Promise<string> {
  if (list === 'resources') return name;
  return (await import('url-template')).parseTemplate(name).expand(args as Record<string, string>);
}

async function send(
  client: Client,
  entry: Entry,
  args: JsonObject,
  options: RequestOptions,
): Promise<JsonObject> {
  if (entry.kind === 'tool') return client.callTool(entry.name, args, options);
  if (entry.kind === 'prompt') return client.getPrompt(entry.name, args, options);
  return client.readResource(await resourceUri(entry, args), options);
}

/** Takes a call through the gate and to its end, and keeps its run in the store up to date. */
export async function perform(
  store: Store,
  entry: Entry,
  args: JsonObject,
  options: CallOptions,
): Promise<JsonObject> {
  const { origin } = options;
  const { connection } = entry.server;
  await passGate(store, entry, args, options);
  const client = connection?.client;
  // The arguments were meant for the server as it was when the call was asked for.
  if (!client || connection !== entry.server.connection) throw protocolError('closed');

  const control = childController(options.signal);
  const { signal } = control;
  const ticket: Ticket = { store: store.id, size: 0 };
  const cancel = () => control.abort();
  const { recorded } = connection.state;
  let run: Run = {
    id: nextId++,
    entry,
    args,
    origin,
    recorded,
    cancel,
    state: 'running',
    time: Date.now(),
    logs: [],
    questions: [],
    size: 0,
  };
  const change = (changes: Partial<Run>, soon = false) =>
    store.putRun((run = { ...run, ...changes }), soon);
  const end = (changes: Partial<Run>) =>
    change({
      ...changes,
      duration: Date.now() - run.time,
      size: ticket.size,
      questions: [],
      awaitsSignIn: false,
    });

  const ask: Elicit = async (request, withdrawn) => {
    let question: Question | undefined;
    try {
      return await abortable(
        new Promise((answer) =>
          change({ questions: [...run.questions, (question = { request, answer })] }),
        ),
        withdrawn,
      );
    } finally {
      change({ questions: run.questions.filter((other) => other !== question) });
    }
  };
  // A script's call never prompts.
  const attended = origin !== 'script';
  const attempt = () =>
    send(client, entry, args, {
      signal,
      owner: ticket,
      onElicit: attended ? ask : () => Promise.resolve({ action: 'cancel' }),
      onProgress: (progress) => change({ progress: { ...run.progress, ...progress } }, true),
      onLog: (log) => change({ logs: [...run.logs.slice(1 - KEPT_LOGS), log] }, true),
    }).catch(async (error: unknown) => {
      const isOwnAnswer = hasCode(error, 'rpcError') && !detailsOf(error).status;
      throw signal.aborted || isOwnAnswer || hasCode(error, 'closed')
        ? error
        : await connection.explain(error);
    });

  change({});
  try {
    const result = await attempt().catch(async (error: unknown) => {
      if (!attended || !needsCredentials(error)) throw error;
      change({ awaitsSignIn: true });
      await connection.until(() => !connection.state.challenge, signal);
      change({ awaitsSignIn: false });
      return attempt();
    });
    end({ state: 'done', result });
    return result;
  } catch (error) {
    const cancelled = signal.aborted || hasCode(error, 'closed');
    end(cancelled ? { state: 'cancelled' } : { state: 'failed', error: toError(error) });
    throw error;
  } finally {
    control.abort();
  }
}
