import type { IncomingMessage, ServerResponse } from 'node:http';
import { stringifyJson } from '../../base/json.js';
import { SENT_HEADER } from '../../protocol/serve/messages.js';
import { deliver, MAX_MESSAGE_BYTES } from '../../protocol/transports/body.js';
import type { Message } from '../../protocol/types.js';
import type { Activity } from './activity.js';
import type { Bridge } from './bridge.js';
import { event, TabStream } from './tab-stream.js';

// A browser allows six connections to a host over all its tabs, and calls need some of them.
const MOST_LISTENERS = 4;
const RETIRED = 'retired';

export function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(reason);
}

/** The bridge as a Streamable HTTP endpoint. */
export class Endpoint {
  /** For each listening stream, oldest first, the way to end it for good. */
  private readonly listening = new Set<() => void>();

  constructor(
    private readonly bridge: Bridge,
    private readonly activity: Activity,
  ) {}

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method === 'GET' && request.headers['last-event-id'] !== RETIRED) {
      this.admitListener(response, `id: ${RETIRED}\n${event('')}`);
      return this.bridge.listen(new TabStream(response));
    }
    if (request.method !== 'POST') return refuse(response, 405, 'Use POST.');
    const body = await readBody(request);
    if (body === undefined) return refuse(response, 413, 'The limit for a message is 64 MiB.');
    const messages: Message[] = [];
    deliver(body, (message) => messages.push(message));
    const [message, another] = messages;
    if (!message || another) return refuse(response, 400, 'Send one JSON-RPC message.');
    const { id, method } = message;
    if (method === 'subscriptions/listen') {
      const error = { code: -32603, message: 'Newer tabs have taken over the notifications' };
      this.admitListener(response, event(stringifyJson({ jsonrpc: '2.0', id, error })));
    }
    if (method && id !== undefined) {
      const answer = () => this.bridge.answer(message, new TabStream(response));
      await this.activity.follow(message, Number(request.headers[SENT_HEADER] ?? 0), answer);
    } else {
      this.bridge.accept(message);
      response.writeHead(202);
    }
    response.end();
  }

  /** `farewell` is the last event of a stream that has to make room. It keeps its tab from trying again. */
  private admitListener(response: ServerResponse, farewell: string): void {
    const retire = () => {
      this.listening.delete(retire);
      if (!response.writableEnded) response.end(farewell);
    };
    response.on('close', () => this.listening.delete(retire));
    const [oldest] = this.listening.add(retire);
    if (this.listening.size > MOST_LISTENERS) oldest?.();
  }
}

/** Undefined where it is too large. */
export async function readBody(request: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MAX_MESSAGE_BYTES) break;
    chunks.push(chunk);
  }
  // A browser reads the refusal only once it has sent the rest.
  request.resume();
  return size > MAX_MESSAGE_BYTES ? undefined : Buffer.concat(chunks).toString();
}
