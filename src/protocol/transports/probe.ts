import { ignore } from '../../base/async.js';
import { isSecretName } from '../../base/secrets.js';
import { asObject, type JsonObject } from '../../base/values.js';
import { protocolError } from '../errors.js';
import { readText } from './body.js';

const PROBE_MILLISECONDS = 8000;

function withoutSecrets(url: string): URL {
  const bare = new URL(url);
  bare.username = bare.password = '';
  for (const name of [...bare.searchParams.keys()]) {
    if (isSecretName(name)) bare.searchParams.delete(name);
  }
  return bare;
}

/** A request with no credential. It gives nothing where the network or the browser refuses it. */
export function probe(url: string, init: RequestInit): Promise<Response | undefined> {
  const limit = AbortSignal.timeout(PROBE_MILLISECONDS);
  return fetch(withoutSecrets(url), {
    ...init,
    credentials: 'omit',
    cache: 'no-store',
    signal: init.signal ? AbortSignal.any([init.signal, limit]) : limit,
  }).catch(ignore);
}

/** Like `probe`, for the status and the headers alone. */
export async function probeHead(url: string, init: RequestInit): Promise<Response | undefined> {
  const response = await probe(url, init);
  void response?.body?.cancel().catch(ignore);
  return response;
}

/** The JSON object in a body, or an empty one. */
export const readObject = (response: Response): Promise<JsonObject> =>
  readText(response)
    .then((text) => JSON.parse(text) as unknown)
    .then(asObject, () => ({}));

/** The first of `urls` that answers with a JSON object that has `member`. */
export async function firstDocument(
  urls: string[],
  member: string,
  signal?: AbortSignal,
): Promise<JsonObject | undefined> {
  for (const url of new Set(urls)) {
    const response = await probe(url, { signal, headers: { Accept: 'application/json' } });
    const document = response && (await readObject(response));
    signal?.throwIfAborted();
    if (response?.ok && document?.[member]) return document;
  }
  return undefined;
}

/** A well-known address with the path of `url` after it, as RFC 8414 and RFC 9728 form it. */
export function wellKnown(name: string, url: string): string {
  const { origin, pathname } = new URL(url);
  return `${origin}/.well-known/${name}${pathname.replace(/\/$/, '')}`;
}

/** Where an endpoint's OAuth metadata may be when no `WWW-Authenticate` header names the place. */
export const resourceMetadataUrls = (endpoint: string): string[] =>
  [endpoint, new URL(endpoint).origin].map((url) => wellKnown('oauth-protected-resource', url));

/** A browser hides a redirect's target unless it follows it, so follow it with no credential. */
export async function findRedirect(url: string, method: string, signal: AbortSignal) {
  const response = await probeHead(url, { method, signal });
  signal.throwIfAborted();
  if (!response?.redirected) throw protocolError('redirectHidden');
  const source = new URL(url);
  const target = new URL(response.url);
  if (target.origin === source.origin) {
    for (const [name, value] of source.searchParams) {
      if (isSecretName(name)) target.searchParams.set(name, value);
    }
  }
  return target.href;
}
