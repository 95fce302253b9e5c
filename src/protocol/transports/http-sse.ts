import { ignore } from '../../base/async.js';
import { hasCode, toError } from '../../base/errors.js';
import { maskUrl } from '../../base/secrets.js';
import { diagnosis } from '../diagnosis/errors.js';
import { protocolError } from '../errors.js';
import type { Delivery, Message, Receive, ReceiveUnparsed, Transport } from '../types.js';
import { deliverEvent, isEventStream, readEvents } from './body.js';
import type { HttpEndpoint } from './http.js';
import { failure } from './streamable-http.js';

/** The HTTP+SSE transport of 2024-11-05: one stream brings every answer. */
export class HttpSse implements Transport {
  private readonly life = new AbortController();
  private postUrl?: string;

  constructor(private readonly endpoint: HttpEndpoint) {}

  async start(
    receive: Receive,
    onClose: (error: Error) => void,
    receiveUnparsed?: ReceiveUnparsed,
  ): Promise<void> {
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
        keepsTail: true,
        onEvent: (event, isCut) => {
          if (event.event !== 'endpoint')
            return deliverEvent(event, { receive, receiveUnparsed }, isCut);
          const target = new URL(event.data, endpoint.url);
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

  async send({ method }: Message, body: string, delivery: Delivery): Promise<void> {
    const headers = { 'Content-Type': 'application/json' };
    const response = await this.endpoint
      .request({
        ...delivery,
        method: 'POST',
        url: this.postUrl,
        body,
        headers,
      })
      .catch((error: unknown) => {
        // What a proxy answers outside the server's prefix has no CORS headers.
        const folder = new URL('.', this.endpoint.url).href;
        const isOutside = hasCode(error, 'unreachable') && !this.postUrl?.startsWith(folder);
        throw isOutside && method === 'initialize' ? this.wrongMessageUrl() : error;
      });
    if (response.ok) return void response.body?.cancel().catch(ignore);
    const error = await failure(this.endpoint, response, delivery);
    const isMissing = method === 'initialize' && [404, 405].includes(response.status);
    throw isMissing ? this.wrongMessageUrl() : error;
  }

  /** The failure of a stream that brings nothing, where a POST to its address was refused. */
  silence(): Error {
    const url = maskUrl(this.endpoint.url);
    return diagnosis('diagnosisSilentStream', { url }, { fix: 'X-Accel-Buffering: no' });
  }

  close(): void {
    this.life.abort();
  }

  private wrongMessageUrl(): Error {
    return diagnosis('diagnosisMessageUrl', { url: this.postUrl?.split('?')[0] ?? '' });
  }
}
