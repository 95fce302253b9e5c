import { ignore } from '../../base/async.js';
import { toError } from '../../base/errors.js';
import { maskUrl } from '../../base/secrets.js';
import { protocolError } from '../errors.js';
import type { Delivery, Message, Receive, Transport } from '../types.js';
import { deliver, isEventStream, readEvents } from './body.js';
import type { HttpEndpoint } from './http.js';
import { failure } from './streamable-http.js';

/** The HTTP+SSE transport of 2024-11-05: one stream brings every answer. */
export class HttpSse implements Transport {
  private readonly life = new AbortController();
  private postUrl?: string;

  constructor(private readonly endpoint: HttpEndpoint) {}

  async start(receive: Receive, onClose: (error: Error) => void): Promise<void> {
    const { endpoint } = this;
    const { signal } = this.life;
    const response = await endpoint.request({
      method: 'GET',
      signal,
      headers: { Accept: 'text/event-stream' },
    });
    if (!response.ok || !isEventStream(response)) throw await failure(endpoint, response);
    await new Promise<void>((resolve, reject) => {
      void readEvents(response, {
        onEvent: ({ event = 'message', data }) => {
          if (event !== 'endpoint') {
            return event === 'message' && deliver(data, receive);
          }
          const target = new URL(data, endpoint.url);
          // Credentials go with every POST, so the server cannot send them elsewhere.
          if (target.origin !== new URL(endpoint.url).origin) {
            throw protocolError('redirected', { url: maskUrl(target.href) });
          }
          this.postUrl = target.href;
          resolve();
          return true;
        },
      })
        .then(() => protocolError('noAnswer'), toError)
        .then((error) => (this.postUrl && !signal.aborted ? onClose(error) : reject(error)));
    });
  }

  async send(_: Message, body: string, delivery: Delivery): Promise<void> {
    const headers = { 'Content-Type': 'application/json' };
    const response = await this.endpoint.request({
      ...delivery,
      method: 'POST',
      url: this.postUrl,
      body,
      headers,
    });
    if (!response.ok) throw await failure(this.endpoint, response, delivery);
    void response.body?.cancel().catch(ignore);
  }

  close(): void {
    this.life.abort();
  }
}
