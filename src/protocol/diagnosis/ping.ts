import { ignore } from '../../base/async.js';
import type { McpError } from '../../base/errors.js';
import { maskUrl } from '../../base/secrets.js';
import { isEventStream } from '../transports/body.js';
import {
  firstDocument,
  probe,
  probeHead,
  readObject,
  resourceMetadataUrls,
} from '../transports/probe.js';
import type { HeaderMap } from '../types.js';
import { diagnosis } from './errors.js';

/** The endpoint under diagnosis. */
export interface Target {
  url: string;
  signal: AbortSignal;
  credentials?: RequestCredentials;
  /** True in a page of another origin, where CORS applies. */
  crossOrigin: boolean;
}

/** Without this header a POST needs no preflight. */
export const JSON_BODY = { 'content-type': 'application/json' };

const pingRequest = (signal: AbortSignal, headers?: HeaderMap): RequestInit => ({
  method: 'POST',
  signal,
  headers: { accept: 'application/json, text/event-stream', ...headers },
  body: '{"jsonrpc":"2.0","id":"probe","method":"ping"}',
});

/** Sends a request that runs nothing in any era. Any answer will do, a refusal too. */
export const ping = ({ url, signal }: Target, headers?: HeaderMap): Promise<Response | undefined> =>
  probeHead(url, pingRequest(signal, headers));

export const hasResourceMetadata = async ({ url, signal }: Target): Promise<boolean> =>
  Boolean(await firstDocument(resourceMetadataUrls(url), 'authorization_servers', signal));

async function speaksMcp(url: string, signal: AbortSignal): Promise<boolean> {
  const response = await probe(url, pingRequest(signal, JSON_BODY));
  if (!response) return false;
  if (!isEventStream(response) && response.status !== 401) {
    return 'jsonrpc' in (await readObject(response));
  }
  void response.body?.cancel().catch(ignore);
  return true;
}

/** Tries the usual slips: a trailing slash too many or too few, and a missing or mistyped `/mcp`. */
export async function findNearbyEndpoint({ url, signal }: Target): Promise<McpError | undefined> {
  const nearby = new URL(url);
  const { pathname } = nearby;
  const stem = pathname.replace(/\/$/, '');
  const sibling = `${stem.replace(/\/[^/]*$/, '')}/mcp`;
  for (const path of new Set([stem || '/', `${stem}/`, `${stem}/mcp`, sibling, '/mcp'])) {
    nearby.pathname = path;
    if (path !== pathname && (await speaksMcp(nearby.href, signal))) {
      const fix = maskUrl(nearby.href);
      return diagnosis('diagnosisOtherPath', { url: fix }, { fix });
    }
  }
  return undefined;
}
