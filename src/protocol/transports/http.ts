import { abortable, ignore } from '../../base/async.js';
import { type ErrorDetails } from '../../base/errors.js';
import {
  isSecretName,
  maskRequestHeaders,
  maskResponseHeaders,
  maskUrl,
  Secrets,
} from '../../base/secrets.js';
import { protocolError } from '../errors.js';
import type { Delivery, HeaderMap, HttpRecord } from '../types.js';

export type HeaderSource =
  HeaderMap | Headers | (() => HeaderMap | Headers | Promise<HeaderMap | Headers>);

/** A 401 or 403 answer. */
export interface Challenge {
  status: number;
  /** The `WWW-Authenticate` header, where the browser shows it. */
  challenge?: string;
  /** The server's own words, from the answer's body. */
  explanation?: string;
}

/** A source of credentials that can also renew them. */
export interface Authorizer {
  headers(): HeaderMap | Promise<HeaderMap>;
  /** Resolves to true if `headers` now gives something better than `sent`. */
  recover?(challenge: Challenge, sent: HeaderMap): Promise<boolean>;
}

export interface HttpOptions {
  headers?: HeaderSource;
  fetch?: typeof fetch;
  credentials?: RequestCredentials;
  auth?: Authorizer;
}

export interface HttpRequest extends Pick<Delivery, 'signal' | 'headers' | 'onHttp'> {
  method: 'GET' | 'POST' | 'DELETE';
  body?: string;
  /** Another address on the endpoint's origin. */
  url?: string;
  /** False where the request must not be repeated at a redirect's target. */
  repeatable?: boolean;
}

export const plainHeaders = (given?: HeaderMap | Headers): HeaderMap =>
  given instanceof Headers ? Object.fromEntries(given) : (given ?? {});

const isRedirect = ({ type, status }: Response) =>
  type === 'opaqueredirect' || (status >= 300 && status < 400);

/** The one way to an endpoint: it adds the credentials, and keeps them from going anywhere else. */
export class HttpEndpoint {
  url: string;

  constructor(
    url: string | URL,
    private readonly options: HttpOptions,
    readonly secrets = new Secrets(),
  ) {
    const parsed = URL.canParse(url) ? new URL(url) : undefined;
    if (!parsed || !/^https?:$/.test(parsed.protocol)) {
      throw protocolError('badEndpoint', { url: maskUrl(String(url)) });
    }
    this.url = parsed.href;
    for (const [name, value] of parsed.searchParams)
      if (isSecretName(name)) this.secrets.add(value);
  }

  async request(request: HttpRequest): Promise<Response> {
    let recovered = false;
    let redirected = false;
    for (;;) {
      const url = request.url ?? this.url;
      const sent = (await this.options.auth?.headers()) ?? {};
      const response = await this.fetchOnce(url, request, sent);
      if (isRedirect(response)) {
        const { findRedirect } = await import('./probe.js');
        const target = await findRedirect(url, request.method, request.signal);
        const adoptable =
          !redirected && !request.url && new URL(target).origin === new URL(url).origin;
        if (adoptable) this.url = target;
        if (!adoptable || request.repeatable === false) {
          throw protocolError('redirected', { url: maskUrl(target) }, { fix: maskUrl(target) });
        }
        redirected = true;
        continue;
      }
      const { status, challenge } = this.detailsOf(response);
      if (recovered || (status !== 401 && status !== 403)) return response;
      recovered = true;
      const recovery = this.options.auth?.recover?.({ status, challenge }, sent);
      if (!recovery || !(await abortable(recovery, request.signal))) return response;
      void response.body?.cancel().catch(ignore);
    }
  }

  detailsOf({ status, headers }: Response): ErrorDetails {
    const wait = headers.get('retry-after');
    const seconds = wait && (/^\d+$/.test(wait) ? +wait : (Date.parse(wait) - Date.now()) / 1000);
    return {
      status,
      challenge: this.secrets.redact(headers.get('www-authenticate') ?? '') || undefined,
      contentType: headers.get('content-type')?.split(';')[0]?.toLowerCase(),
      retryAfter: seconds ? Math.max(0, Math.ceil(seconds)) : undefined,
    };
  }

  private async fetchOnce(url: string, request: HttpRequest, auth: HeaderMap): Promise<Response> {
    const { method, body, signal } = request;
    const { credentials, fetch: send = fetch } = this.options;
    const headers = await this.buildHeaders(request.headers, auth);
    signal.throwIfAborted();
    const record: HttpRecord = {
      method,
      url: maskUrl(url),
      requestHeaders: maskRequestHeaders(headers),
    };
    request.onHttp?.(record);
    const response = await send(url, {
      method,
      headers: Object.fromEntries(headers),
      body,
      signal,
      credentials,
      redirect: 'manual',
      keepalive: method === 'DELETE',
      // Chromium holds back requests to an address whose cache entry an open stream is using.
      // On a POST, though, "no-store" would also turn off its cache of preflights.
      cache: method === 'GET' ? 'no-store' : undefined,
    }).catch(() => {
      signal.throwIfAborted();
      throw protocolError('unreachable', { url: record.url }, { headerNames: [...headers.keys()] });
    });
    const responseHeaders = maskResponseHeaders(response.headers);
    request.onHttp?.({ ...record, status: response.status, responseHeaders });
    return response;
  }

  private async buildHeaders(protocol: HeaderMap = {}, auth: HeaderMap): Promise<Headers> {
    const source = this.options.headers;
    const own = plainHeaders(typeof source === 'function' ? await source() : source);
    const headers = new Headers();
    for (const group of [own, auth, protocol]) {
      for (const [name, value] of Object.entries(group)) {
        if (value == null) continue;
        try {
          headers.set(name, value);
        } catch {
          throw protocolError('badHeader', { name }); // The native error would quote the value.
        }
        if (group === auth || (group === own && isSecretName(name)))
          this.secrets.add(String(value));
      }
    }
    return headers;
  }
}
