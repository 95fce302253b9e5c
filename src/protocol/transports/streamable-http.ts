import { ignore, sleep } from '../../base/async.js';
import type { RpcError } from '../../base/errors.js';
import { hasCode, type McpError } from '../../base/errors.js';
import { maskUrl } from '../../base/secrets.js';
import { isObject } from '../../base/values.js';
import { excerpt, protocolError, rpcError } from '../errors.js';
import type { Delivery, HeaderMap, Message, Transport } from '../types.js';
import { deliver, deliverEvent, isEventStream, readEvents, readText } from './body.js';
import { explanationIn } from './explanation.js';
import type { HttpEndpoint } from './http.js';

const RESUME_ATTEMPTS = 3;

/** Where a stream broke off, and how long its server wants a client to wait. */
export interface StreamPosition {
  lastEventId?: string;
  retry?: number;
}

/** The Streamable HTTP transport of both eras. Only the older one has sessions and resumption. */
export class StreamableHttp implements Transport {
  sessionId?: string;

  constructor(readonly endpoint: HttpEndpoint) {}

  async send(message: Message, body: string, delivery: Delivery): Promise<void> {
    const opening = message.method === 'initialize';
    const session = opening ? {} : this.sessionHeader();
    const response = await this.endpoint.request({
      ...delivery,
      method: 'POST',
      body,
      repeatable: message.method !== 'tools/call',
      headers: {
        'Content-Type': 'application/json',
        Accept: 'application/json, text/event-stream',
        ...session,
        ...delivery.headers,
      },
    });
    if (!response.ok) {
      const error = await failure(this.endpoint, response, delivery);
      const expired = response.status === 404 && 'Mcp-Session-Id' in session;
      throw expired ? protocolError('sessionExpired', {}, { status: 404 }) : error;
    }
    if (opening) this.sessionId = response.headers.get('mcp-session-id') ?? undefined;
    if (!message.method || message.id === undefined) {
      void response.body?.cancel().catch(ignore);
    } else if (isEventStream(response)) {
      await this.readToAnswer(response, delivery);
    } else {
      const text = await readText(response, delivery.onActivity, delivery.onRefusal);
      if (!deliver(text, delivery.receive) && text) {
        delivery.onRefusal?.(text);
        const { url, secrets } = this.endpoint;
        const params = { url: maskUrl(url), detail: excerpt(text, secrets) };
        throw protocolError('notMcp', params, this.endpoint.detailsOf(response));
      }
    }
  }

  /** Reads the GET stream, from `position` on, until it ends. */
  async listen(delivery: Delivery, position: StreamPosition): Promise<void> {
    const { lastEventId } = position;
    const response = await this.endpoint.request({
      ...delivery,
      method: 'GET',
      headers: {
        Accept: 'text/event-stream',
        ...this.sessionHeader(),
        ...delivery.headers,
        ...(lastEventId && { 'Last-Event-ID': lastEventId }),
      },
    });
    if (!response.ok || !isEventStream(response)) throw await failure(this.endpoint, response);
    await this.readStream(response, delivery, position);
  }

  endSession(headers: HeaderMap): void {
    if (!this.sessionId) return;
    const signal = AbortSignal.timeout(5000);
    this.endpoint
      .request({ method: 'DELETE', signal, headers: { ...headers, ...this.sessionHeader() } })
      .catch(ignore);
    this.sessionId = undefined;
  }

  private sessionHeader(): HeaderMap {
    return this.sessionId ? { 'Mcp-Session-Id': this.sessionId } : {};
  }

  private async readToAnswer(response: Response, delivery: Delivery): Promise<void> {
    const position: StreamPosition = {};
    await this.readStream(response, delivery, position);
    let failures = 0;
    while (position.lastEventId && delivery.resumable?.() && failures < RESUME_ATTEMPTS) {
      const before = position.lastEventId;
      await sleep(Math.max(position.retry ?? 200 * failures, 50), delivery.signal);
      try {
        await this.listen({ ...delivery, onHttp: undefined }, position);
      } catch (error) {
        if (hasCode(error, 'tooLarge', 'tooDeep')) throw error;
        // The request was delivered, so a refusal here must not pass for "it did not run".
        if (!hasCode(error, 'unreachable')) return;
      }
      failures = position.lastEventId === before ? failures + 1 : 0;
    }
  }

  private async readStream(response: Response, delivery: Delivery, position: StreamPosition) {
    await readEvents(response, {
      onActivity: delivery.onActivity,
      onRetry: (milliseconds) => (position.retry = milliseconds),
      keepsTail: true,
      onEvent: (event, isCut) => {
        position.lastEventId = event.id ?? position.lastEventId;
        return deliverEvent(event, delivery, isCut);
      },
    }).catch((error: unknown) => {
      if (!hasCode(error, 'noAnswer')) throw error;
    });
  }
}

/** The error that a refusing answer stands for. */
export async function failure(
  endpoint: HttpEndpoint,
  response: Response,
  delivery?: Delivery,
): Promise<McpError> {
  const details = endpoint.detailsOf(response);
  const text = (await readText(response).catch(ignore)) ?? '';
  let rpc: RpcError | undefined;
  deliver(text, (answer) => {
    if (answer.jsonrpc && isObject(answer.error)) rpc = answer.error;
    if (rpc) delivery?.onRefusal?.(answer);
  });
  if (!rpc && text.trim()) delivery?.onRefusal?.(text);
  const { status } = response;
  if (status === 401 || status === 403)
    details.explanation = excerpt(explanationIn(text, details.contentType), endpoint.secrets);
  if (status === 401 || (status === 403 && details.challenge?.includes('insufficient_scope'))) {
    return protocolError('unauthorized', {}, details);
  }
  if (rpc) return rpcError(endpoint.secrets.mask(rpc), details);
  const detail = details.contentType === 'text/html' ? '' : excerpt(text, endpoint.secrets);
  return protocolError('httpError', { status, detail }, details);
}
