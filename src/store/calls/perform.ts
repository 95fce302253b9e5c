import { abortable, ignore } from '../../base/async.js';
import { detailsOf, hasCode, toError, toErrorData } from '../../base/errors.js';
import { stringifyJson } from '../../base/json.js';
import { addArguments, isMasked } from '../../base/secrets.js';
import { clip } from '../../base/text.js';
import { asText, type JsonObject } from '../../base/values.js';
import type { BaseClient } from '../../protocol/client/base-client.js';
import { callTool, getPrompt, readResource } from '../../protocol/client/calls.js';
import { protocolError } from '../../protocol/errors.js';
import type { Elicit, ElicitResult, RequestOptions } from '../../protocol/types.js';
import { relisted, type Entry } from '../catalogue.js';
import { needsCredentials, type Connection } from '../connection/connection.js';
import type { ConnectionState } from '../connection/state.js';
import { storeError } from '../errors.js';
import { mayBeRunning, newRun, nextId, stoppedRun, type LogLine, type Run } from '../run.js';
import type { RequestOwner } from '../servers.js';
import { awaitTool } from './await-tool.js';
import type { ActiveCall, CallContext, CallOptions } from './context.js';
import { needsApproval, passGate, shownArguments } from './gate.js';

const KEPT_LOGS = 200;
const LONGEST_LINE = 20_000;

const logLine = ({ level, logger, data }: JsonObject): LogLine => ({
  level: clip(asText(level), LONGEST_LINE),
  logger: clip(asText(logger), LONGEST_LINE),
  text: clip(asText(data) || stringifyJson(data), LONGEST_LINE),
});

const listedNow = ({ state }: CallContext, entry: Entry) =>
  relisted(state.catalogue, entry) ?? entry;

/** Takes a call through the gate and to its end, and keeps its run in the history up to date. */
export async function perform(
  context: CallContext,
  call: ActiveCall,
  name: string,
  args: JsonObject,
  options: CallOptions,
): Promise<JsonObject> {
  const { signal } = call.control;
  let entry = (call.entry ??= await awaitTool(context, name, signal));
  const create = () => newRun(call.id, entry, args, options.origin);
  const server = context.servers.get(entry.server.key);
  try {
    // The lists stay on show while a server is away or reconnects.
    if (server?.status === 'failed') server.connect(true);
    else server?.connection?.revalidate();
    const isConnecting = () => server?.status === 'connecting';
    // Any other caller shows its own wait.
    if (isConnecting() && options.origin === 'reader')
      call.putRun({ ...create(), awaitsServer: true });
    await context.until(() => !isConnecting(), signal);
    const { status, error, recording } = server?.state ?? {};
    // A reader who has seen only the snapshot is asked for credentials now.
    const asksNow = status === 'unauthorized' && recording && options.origin !== 'script';
    if (status !== 'ready' && error && !asksNow) throw error;
    entry = listedNow(context, entry);
    await abortable(passGate(context, entry, args, { ...options, signal }), signal);
    if (!server?.connection) throw protocolError('closed');
  } catch (error) {
    const cause = hasCode(error, 'notApproved') ? 'declined' : toError(error);
    call.putRun(stoppedRun(create(), signal.aborted ? 'cancelled' : cause));
    const isWithdrawn = hasCode(error, 'notApproved', 'pageCancelled');
    throw isWithdrawn ? new DOMException(toError(error).message, 'AbortError') : error;
  }
  /** The server may turn out to mark a tool as destructive where its snapshot did not. */
  const stillApproved = async () =>
    needsApproval(context, entry, options.origin) ||
    !needsApproval(context, listedNow(context, entry), options.origin) ||
    Boolean(await options.confirm?.());
  const result = await new Runner(
    call,
    server.connection,
    context.servers.newOwner(),
    create(),
    stillApproved,
  ).run();
  context.events.result(entry, shownArguments(entry, args), result);
  return result;
}

/** Sends one call that has passed the gate, and records what comes of it. */
class Runner {
  private readonly signal: AbortSignal;
  /** When the call last went out. The wait for the reader's key is not the server's time. */
  private sentAt = Date.now();

  constructor(
    private readonly call: ActiveCall,
    private readonly connection: Connection,
    private readonly owner: RequestOwner,
    private current: Run,
    private readonly stillApproved: () => Promise<boolean>,
  ) {
    this.signal = call.control.signal;
  }

  async run(): Promise<JsonObject> {
    const { connection, signal } = this;
    try {
      if (connection.state.status === 'unauthorized') await this.awaitCredentials();
      const result = await this.attempt().catch(async (error: unknown) => {
        if (this.current.origin === 'script' || !needsCredentials(error)) throw error;
        await this.awaitCredentials();
        return this.attempt();
      });
      this.end({ state: 'done', result, masked: isMasked(result) });
      return result;
    } catch (error) {
      this.end(
        signal.aborted || hasCode(error, 'closed')
          ? { state: 'cancelled', mayHaveRun: mayBeRunning(this.current) }
          : { state: 'failed', error: toErrorData(error), mayHaveRun: detailsOf(error).mayHaveRun },
      );
      throw error;
    }
  }

  private async awaitCredentials(): Promise<void> {
    const { connection, signal, call } = this;
    this.change({ awaitsSignIn: true, usesKey: connection.credentials.kind === 'key' });
    const isSettled = ({ status, challenge }: ConnectionState) =>
      status === 'failed' || (status === 'ready' && !challenge);
    await connection.until(() => isSettled(connection.state), signal);
    if (connection.state.error && connection.state.status === 'failed')
      throw connection.state.error;
    if (!(await this.stillApproved())) call.control.abort();
    signal.throwIfAborted();
  }

  private async attempt(): Promise<JsonObject> {
    const { connection, signal, current } = this;
    this.sentAt = Date.now();
    this.change({ recorded: connection.state.recorded, awaitsSignIn: false });
    if (!connection.client) throw protocolError('closed');
    try {
      return await send(connection.client, current, {
        signal,
        owner: this.owner,
        // A script's call never prompts.
        onElicit:
          current.origin === 'script' ? () => Promise.resolve({ action: 'cancel' }) : this.ask,
        onProgress: (progress) => {
          const message = progress.message && clip(progress.message, LONGEST_LINE);
          this.change({ progress: { ...this.current.progress, ...progress, message } }, true);
        },
        onLog: (params) => this.log(logLine(params)),
      });
    } catch (error) {
      const isOwnAnswer = hasCode(error, 'rpcError') && !detailsOf(error).status;
      throw signal.aborted || isOwnAnswer || hasCode(error, 'closed')
        ? error
        : await connection.explain(error);
    }
  }

  private readonly ask: Elicit = async (request, withdrawn) => {
    const id = nextId();
    const answered = new Promise<ElicitResult>((answer) => this.call.answers.set(id, answer));
    this.change({ questions: [...this.current.questions, { id, request }] });
    try {
      return await abortable(answered, withdrawn);
    } finally {
      this.call.answers.delete(id);
      this.change({ questions: this.current.questions.filter((question) => question.id !== id) });
    }
  };

  private log(line: LogLine): void {
    const { logs, droppedLogs = 0 } = this.current;
    const isFull = logs.length === KEPT_LOGS;
    this.change({ logs: [...logs.slice(+isFull), line], droppedLogs: droppedLogs + +isFull }, true);
  }

  private end(outcome: Partial<Run>): void {
    const { logs, args } = this.current;
    // The owner's size counts only the requests that were answered.
    const exchanged = this.owner.size || stringifyJson([args, outcome.error]).length;
    const size = logs.reduce(
      (sum, { text, logger }) => sum + text.length + logger.length,
      exchanged,
    );
    this.change({
      ...outcome,
      duration: Date.now() - this.sentAt,
      size,
      questions: [],
      awaitsSignIn: false,
    });
  }

  private change(changes: Partial<Run>, soon = false): void {
    if (this.current.state !== 'running') return;
    this.current = { ...this.current, ...changes };
    this.call.putRun(this.current, soon);
  }
}

async function send(
  client: BaseClient,
  { entry, args }: Run,
  options: RequestOptions,
): Promise<JsonObject> {
  const { list, name } = entry;
  if (list === 'tools') return callTool(client, name, args, options);
  if (list === 'prompts') return getPrompt(client, name, args, options);
  // Inside the URI, a secret has no name to go by.
  addArguments(client.secrets, undefined, args);
  if (list === 'resources') return readResource(client, name, options);
  const code = await import('../../reference/uri-template.js').catch(ignore);
  if (!code) throw storeError('loadFailed');
  return readResource(client, code.expandTemplate(name, args), options);
}
