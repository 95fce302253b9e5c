import { sameJson } from '../../base/values.js';
import { plainHeaders, type HeaderSource } from '../../protocol/transports/http.js';
import type { HeaderMap, Transport } from '../../protocol/types.js';

/** All that decides how a server is reached. Its URLs are absolute. */
export interface ConnectionConfig {
  url?: string;
  snapshot?: string;
  protocol?: string;
  timeout?: number;
  credentials?: RequestCredentials;
  apiKeyHeader?: string;
  oauthClientId?: string;
  oauthClientMetadata?: string;
  oauthScope?: string;
  oauthRedirect?: string;
  headers?: HeaderSource;
  fetch?: typeof fetch;
  /** Stands in for `url` where the server is in the page. */
  transport?: Transport;
}

export const pageHeaders = async ({ headers }: ConnectionConfig): Promise<HeaderMap> =>
  plainHeaders(typeof headers === 'function' ? await headers() : headers);

const comparable = (value: unknown) => (value instanceof Headers ? [...value] : value);

/** Functions count as the same only if they are identical. */
export const sameConfig = (a: ConnectionConfig, b: ConnectionConfig): boolean =>
  (Object.keys({ ...a, ...b }) as (keyof ConnectionConfig)[]).every((key) =>
    sameJson(comparable(a[key]), comparable(b[key])),
  );

/** True where only the identity of a function differs, as after each render of a React page. */
export function sameButForFunctions(a: ConnectionConfig, b: ConnectionConfig): boolean {
  const bothFunctions = (key: 'headers' | 'fetch') =>
    typeof a[key] === 'function' && typeof b[key] === 'function';
  return sameConfig(a, {
    ...b,
    headers: bothFunctions('headers') ? a.headers : b.headers,
    fetch: bothFunctions('fetch') ? a.fetch : b.fetch,
  });
}

/** The config for a URL that the reader typed: nothing that the page gave for its own server goes there. */
export function typedConfig(page: ConnectionConfig, url: string): ConnectionConfig {
  const { protocol, timeout, apiKeyHeader, oauthClientMetadata, oauthRedirect } = page;
  if (url === page.url) return page;
  return {
    url,
    credentials: 'omit',
    protocol,
    timeout,
    apiKeyHeader,
    oauthClientMetadata,
    oauthRedirect,
  };
}
