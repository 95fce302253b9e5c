import { abortable, childController, ignore, SilenceTimer } from '../../base/async.js';
import { hasCode, toError } from '../../base/errors.js';
import { stringifyJson } from '../../base/json.js';
import type { Secrets } from '../../base/secrets.js';
import { asObject, asText, isNumber, type JsonObject } from '../../base/values.js';
import { METHOD_NOT_FOUND, protocolError, rpcError } from '../errors.js';
import type {
  Delivery,
  Elicit,
  ElicitRequestParams,
  Exchange,
  HeaderMap,
  Message,
  RequestOptions,
  Transport,
} from '../types.js';
import { shownHttp, shownOutgoing, usableResult } from './masking.js';

/** Sees the traffic. `message` is set when one was just sent or received, and not for a mere update. */
export type ExchangeListener = (exchange: Exchange, message?: Message) => void;

export interface RpcOptions {
  onExchange?: ExchangeListener;
  onNotification?: (method: string, params: JsonObject) => void;
  /** Answers an elicitation that no request claims. */
  onElicit?: Elicit;
  /** Called when a shared channel ends by itself. */
  onClose?: (error: Error) => void;
}

interface Pending {
  options: RequestOptions;
  timer: SilenceTimer;
  signal: AbortSignal;
  answer(message: Message, size: number): void;
}

const optionalNumber = (value: unknown) => (isNumber(value) ? +value : undefined);

/** JSON-RPC over one transport: ids, answers, timeouts, cancellation and the server's requests. */
export class Rpc {
  /** Headers that go with every message. */
  headers: HeaderMap = {};
  /** False where closing a request's stream already cancels it. */
  announcesCancel = true;
  private nextId = 1;
  private readonly pending = new Map<unknown, Pending>();
  private readonly serving = new Map<unknown, AbortController>();
  private readonly life = new AbortController();
  readonly signal = this.life.signal;

  constructor(
    readonly transport: Transport,
    private readonly options: RpcOptions,
    private readonly secrets: Secrets,
  ) {}

  async start(): Promise<void> {
    await this.transport.start?.(this.receive, (error) => {
      this.close(error);
      this.options.onClose?.(error);
    });
  }

  close(reason: Error = protocolError('closed')): void {
    this.life.abort(reason);
    this.transport.close?.();
  }

  async request(
    method: string,
    params: JsonObject,
    options: RequestOptions,
    { headers, inputSchema }: { headers?: HeaderMap; inputSchema?: unknown } = {},
  ): Promise<JsonObject> {
    this.signal.throwIfAborted();
    options.signal?.throwIfAborted();
    const id = this.nextId++;
    if (options.onProgress)
      params = { ...params, _meta: { ...asObject(params._meta), progressToken: id } };
    const message: Message = { jsonrpc: '2.0', id, method, params };
    const text = stringifyJson(message);
    const control = childController(this.signal, options.signal);
    const { signal } = control;
    const seconds = options.timeout || Infinity;
    const timer = new SilenceTimer(seconds * 1000);
    void timer.expired.then(() => control.abort(protocolError('timeout', { seconds })));
    const shown = shownOutgoing(message, this.secrets, inputSchema);
    const exchange = this.record('sent', shown, text.length, options.owner);
    const stream = new AbortController();

    try {
      const answered = new Promise<Message>((resolve, reject) => {
        const request: Pending = {
          options,
          timer,
          signal,
          answer: (answer, size) => {
            this.pending.delete(id);
            this.finish(exchange, {
              answer: this.secrets.mask(answer),
              size: exchange.size + size,
            });
            resolve(answer);
          },
        };
        this.pending.set(id, request);
        this.transport
          .send(message, text, {
            ...this.delivery(exchange, stream.signal, headers),
            receive: (incoming, size) => this.receive(incoming, size, request),
            resumable: () => this.announcesCancel && this.pending.has(id),
            onActivity: () => timer.touch(),
          })
          .then(() => this.transport.start || reject(protocolError('noAnswer')), reject);
      });
      const { result, error } = await abortable(answered, signal);
      if (error) throw rpcError(exchange.answer?.error ?? error);
      return usableResult(method, asObject(result), asObject(exchange.answer?.result));
    } catch (error) {
      if (this.pending.has(id)) {
        stream.abort();
        this.finish(exchange, { error: toError(error) });
        const gaveUp = signal.aborted && !this.signal.aborted && method !== 'initialize';
        if (gaveUp && this.announcesCancel) {
          const reason = hasCode(error, 'timeout') ? 'Timed out' : 'Cancelled';
          this.notify('notifications/cancelled', { requestId: id, reason }, options.owner).catch(
            ignore,
          );
        }
      }
      throw error;
    } finally {
      this.pending.delete(id);
      timer.stop();
      control.abort();
      this.release(stream);
    }
  }

  async notify(method: string, params?: JsonObject, owner?: unknown): Promise<void> {
    const message: Message = { jsonrpc: '2.0', method, params };
    const text = stringifyJson(message);
    const exchange = this.record('sent', message, text.length, owner);
    try {
      await this.transport.send(message, text, this.delivery(exchange, this.signal));
      this.finish(exchange, {});
    } catch (error) {
      this.finish(exchange, { error: toError(error) });
      throw error;
    }
  }

  /** Takes a message from the server. `carrier` is the request on whose stream it came. */
  readonly receive = (message: Message, size: number, carrier?: Pending): void => {
    const { id, method } = message;
    if (this.signal.aborted) return;
    if (!method) {
      // An error about a request that the server could not read has no id.
      const request = id == null ? carrier : this.pending.get(Number(id));
      if (request && (!carrier || request === carrier)) request.answer(message, size);
      else this.record('received', this.secrets.mask(message), size, carrier?.options.owner);
      return;
    }
    const params = asObject(message.params);
    const isProgress = method === 'notifications/progress';
    const request = isProgress
      ? this.pending.get(params.progressToken)
      : (carrier ?? this.claimant(message));
    const exchange = this.record(
      'received',
      this.secrets.mask(message),
      size,
      request?.options.owner,
    );
    const shown = asObject(exchange.message.params);
    if (id !== undefined) {
      void this.serve(message, exchange, request);
    } else if (isProgress) {
      request?.timer.touch();
      request?.options.onProgress?.({
        progress: optionalNumber(params.progress),
        total: optionalNumber(params.total),
        message: asText(shown.message),
      });
    } else {
      if (method === 'notifications/message') request?.options.onLog?.(shown);
      if (method === 'notifications/cancelled') this.serving.get(params.requestId)?.abort();
      this.options.onNotification?.(method, method === 'notifications/message' ? shown : params);
    }
  };

  /** On a shared stream nothing ties a question or a log message to a call, so the newest takes it. */
  private claimant({ method }: Message): Pending | undefined {
    if (method !== 'elicitation/create' && method !== 'notifications/message') return undefined;
    return [...this.pending.values()].findLast(({ options }) => options.onElicit ?? options.onLog);
  }

  private async serve(message: Message, exchange: Exchange, request?: Pending): Promise<void> {
    const { id, method = '', params } = message;
    const answer: Message = { jsonrpc: '2.0', id };
    const elicit = request?.options.onElicit ?? this.options.onElicit;
    if (method === 'ping') {
      answer.result = {};
    } else if (method === 'elicitation/create' && elicit) {
      const control = childController(request?.signal ?? this.signal);
      this.serving.set(id, control);
      const ask = async () => elicit(asObject(params) as ElicitRequestParams, control.signal);
      const asked = abortable(ask(), control.signal);
      answer.result = await (request?.timer.hold(asked) ?? asked).catch(() => ({
        action: 'cancel',
      }));
      this.serving.delete(id);
      control.abort();
    } else {
      answer.error = { code: METHOD_NOT_FOUND, message: `This client does not offer ${method}` };
    }
    if (this.signal.aborted) return;
    this.finish(exchange, { answer: shownOutgoing(answer, this.secrets, params?.requestedSchema) });
    await this.transport
      .send(answer, stringifyJson(answer), this.delivery(exchange, this.signal))
      .catch(ignore);
  }

  /** A stream should end after its answer. Cutting it at once would cost the socket, so allow it a moment. */
  private release(stream: AbortController): void {
    if (stream.signal.aborted) return;
    const handle: { unref?(): void } = setTimeout(() => stream.abort(), 250);
    handle.unref?.();
  }

  private delivery(exchange: Exchange, signal: AbortSignal, headers?: HeaderMap): Delivery {
    return {
      signal,
      headers: { ...this.headers, ...headers },
      receive: this.receive,
      onRefusal: (refusal) => {
        const answer = this.secrets.mask(refusal);
        this.options.onExchange?.(Object.assign(exchange, { answer }), answer);
      },
      onHttp: (http) =>
        this.options.onExchange?.(Object.assign(exchange, { http: shownHttp(http, this.secrets) })),
    };
  }

  private record(
    direction: Exchange['direction'],
    message: Message,
    size: number,
    owner?: unknown,
  ): Exchange {
    const exchange = { direction, message, size, owner, time: Date.now() };
    this.options.onExchange?.(exchange, message);
    return exchange;
  }

  private finish(exchange: Exchange, outcome: Partial<Exchange>): void {
    Object.assign(exchange, outcome, { duration: Date.now() - exchange.time });
    this.options.onExchange?.(exchange, outcome.answer);
  }
}
