import { abortable, childController, ignore, SilenceTimer } from '../../base/async.js';
import { hasCode, toError } from '../../base/errors.js';
import { stringifyJson } from '../../base/json.js';
import type { Secrets } from '../../base/secrets.js';
import { asObject, asText, isNumber, type JsonObject } from '../../base/values.js';
import { protocolError, rpcError } from '../errors.js';
import type {
  Delivery,
  Elicit,
  Exchange,
  HeaderMap,
  Inbox,
  Message,
  RequestOptions,
  Transport,
} from '../types.js';
import { usableResult } from './masking.js';
import { PendingRequests, silenceError, type Pending } from './pending.js';
import { Recorder, type ExchangeListener } from './recorder.js';
import { ServerRequests } from './server-requests.js';

export interface RpcOptions {
  /** For the requests and answers that bring none of their own. @internal */
  maskTyped?: RequestOptions['maskTyped'];
  onExchange?: ExchangeListener;
  onNotification?: (method: string, params: JsonObject) => void;
  /** Answers an elicitation that no request claims. */
  onElicit?: Elicit;
  /** Called when a shared channel ends by itself. */
  onClose?: (error: Error) => void;
}

const optionalNumber = (value: unknown) => (isNumber(value) ? +value : undefined);

/** JSON-RPC over one transport: ids, answers, timeouts and cancellation. */
export class Rpc {
  /** Headers that go with every message. */
  headers: HeaderMap = {};
  /** False where closing a request's stream already cancels it. */
  announcesCancel = true;
  private readonly pending: PendingRequests;
  private readonly recorder: Recorder;
  private readonly asked: ServerRequests;
  private readonly life = new AbortController();
  readonly signal = this.life.signal;
  /** Takes what comes on a stream that belongs to no request. */
  readonly inbox = this.inboxOf();

  constructor(
    readonly transport: Transport,
    private readonly options: RpcOptions,
    private readonly secrets: Secrets,
  ) {
    this.pending = new PendingRequests(Boolean(transport.start), secrets);
    this.recorder = new Recorder(secrets, options.onExchange);
    this.asked = new ServerRequests(this.signal, options.onElicit);
  }

  async start(): Promise<void> {
    const onClose = (error: Error) => {
      this.close(error);
      this.options.onClose?.(error);
    };
    await this.transport.start?.(this.inbox.receive, onClose, this.inbox.receiveUnparsed);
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
    const id = this.pending.nextId();
    if (options.onProgress)
      params = { ...params, _meta: { ...asObject(params._meta), progressToken: id } };
    const message: Message = { jsonrpc: '2.0', id, method, params };
    const text = stringifyJson(message);
    const control = childController(this.signal, options.signal);
    const { signal } = control;
    const seconds = options.timeout || Infinity;
    const timer = new SilenceTimer(seconds * 1000);
    void timer.expired.then(() =>
      control.abort(silenceError(seconds, this.pending.get(id)?.stray)),
    );
    const shown = { ...message, params: this.masked(params, inputSchema, options) };
    const exchange = this.recorder.begin('sent', shown, text.length, options.owner);
    const stream = new AbortController();

    try {
      const answered = new Promise<Message>((resolve, reject) => {
        const request: Pending = {
          id,
          method,
          options,
          timer,
          signal,
          fail: reject,
          answer: (answer, size) => {
            this.pending.delete(id);
            this.recorder.finish(exchange, {
              answer,
              size: exchange.size + size,
            });
            resolve(answer);
          },
        };
        this.pending.set(id, request);
        this.transport
          .send(message, text, {
            ...this.delivery(exchange, stream.signal, headers),
            ...this.inboxOf(request),
            resumable: () => this.announcesCancel && this.pending.has(id),
            onActivity: () => timer.touch(),
          })
          .then(
            () => this.transport.start || reject(request.stray ?? protocolError('noAnswer')),
            reject,
          );
      });
      const { result, error } = await abortable(answered, signal);
      if (error) throw rpcError(exchange.answer?.error ?? error);
      return usableResult(method, asObject(result), asObject(exchange.answer?.result));
    } catch (error) {
      if (this.pending.has(id)) {
        stream.abort();
        this.recorder.finish(exchange, { error: toError(error) });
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
    const exchange = this.recorder.begin('sent', message, text.length, owner);
    this.pending.noteNotification();
    try {
      await this.transport.send(message, text, this.delivery(exchange, this.signal));
      this.recorder.finish(exchange);
    } catch (error) {
      this.recorder.finish(exchange, { error: toError(error) });
      throw error;
    }
  }

  /** `carrier` is the request on whose stream things come. */
  private inboxOf(carrier?: Pending): Inbox {
    return {
      receive: (message, size) => this.receive(message, size, carrier),
      receiveUnparsed: (text, mayBeAnswer) => this.receiveUnparsed(text, mayBeAnswer, carrier),
    };
  }

  private receive(message: Message, size: number, carrier?: Pending): void {
    const { id, method } = message;
    if (this.signal.aborted) return;
    if (!method) {
      if (!this.pending.settle(message, size, carrier))
        this.recorder.begin('received', message, size, carrier?.options.owner);
      return;
    }
    const params = asObject(message.params);
    const isProgress = method === 'notifications/progress';
    const request = isProgress
      ? this.pending.get(params.progressToken)
      : (carrier ?? this.pending.claimant(message));
    const exchange = this.recorder.begin('received', message, size, request?.options.owner);
    const shown = asObject(exchange.message.params);
    if (id !== undefined) {
      this.serve(message, exchange, request).catch(ignore);
    } else if (isProgress) {
      request?.timer.touch();
      request?.options.onProgress?.({
        progress: optionalNumber(params.progress),
        total: optionalNumber(params.total),
        message: asText(shown.message),
      });
    } else {
      if (method === 'notifications/message') request?.options.onLog?.(shown);
      if (method === 'notifications/cancelled') this.asked.cancel(params.requestId);
      this.options.onNotification?.(method, method === 'notifications/message' ? shown : params);
    }
  }

  private receiveUnparsed(text: string, mayBeAnswer: boolean, carrier?: Pending): void {
    if (this.signal.aborted) return;
    const request = (mayBeAnswer && this.pending.settleUnparsed(text, carrier)) || carrier;
    this.recorder.addUnparsed(text, request?.options.owner);
  }

  private async serve(message: Message, exchange: Exchange, request?: Pending): Promise<void> {
    const { id, params } = message;
    const answer: Message = { jsonrpc: '2.0', id, ...(await this.asked.answer(message, request)) };
    const shown = answer.result && {
      result: this.masked(answer.result, params?.requestedSchema, request?.options),
    };
    if (this.signal.aborted) return;
    this.recorder.finish(exchange, { answer: { ...answer, ...shown } });
    await this.transport.send(answer, stringifyJson(answer), this.delivery(exchange, this.signal));
  }

  private masked(body: JsonObject, schema: unknown, options?: RequestOptions): JsonObject {
    return (options?.maskTyped ?? this.options.maskTyped)?.(body, this.secrets, schema) ?? body;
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
      ...this.inbox,
      ...this.recorder.hooksFor(exchange),
    };
  }
}
