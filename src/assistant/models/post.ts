import { hasCode } from '../../base/errors.js';
import { parseJson, stringifyJson } from '../../base/json.js';
import { maskUrl } from '../../base/secrets.js';
import { asObject, asText, isObject, type JsonObject } from '../../base/values.js';
import { isEventStream, readEvents, readText } from '../../protocol/transports/body.js';
import { HttpEndpoint } from '../../protocol/transports/http.js';
import type { HeaderMap } from '../../protocol/types.js';
import { assistantError } from '../errors.js';
import type { ModelOptions, ModelRequest } from './types.js';

export const MAX_REPLY_CHARACTERS = 1_000_000;
const LONGEST_DETAIL = 400;
// An error inside a stream has no HTTP status, so its type tells whether to try again.
const BUSY_ERROR = /overloaded|rate_limit|api_error|server_error|timeout/;

export interface Post {
  api: string;
  /** Completes the path of a base URL. */
  path: (given: string) => string;
  headers: HeaderMap;
  keyHeaders: HeaderMap;
  body: JsonObject;
  /** Takes each event of a stream, or the one body of a server that does not stream. */
  onData: (data: JsonObject) => void;
}

export function tryParse(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

function explanationIn(text: string): string {
  const { error, message, detail } = asObject([tryParse(text)].flat()[0]);
  return [asObject(error).message, error, message, detail].map(asText).find(Boolean) ?? text;
}

/** Sends one request to a model's server. Resolves to true if the answer's end was marked. */
export async function post(
  options: ModelOptions,
  { signal, onText }: ModelRequest,
  { api, path, headers, keyHeaders, body, onData }: Post,
): Promise<boolean> {
  const endpoint = new HttpEndpoint(options.url, {
    fetch: options.fetch,
    auth: { headers: () => (options.key ? keyHeaders : {}) },
  });
  const url = new URL(endpoint.url);
  url.pathname = path(url.pathname.replace(/\/+$/, ''));
  const detailOf = (text: string) =>
    endpoint.secrets.redact(explanationIn(text)).trim().slice(0, LONGEST_DETAIL);

  const take = (text: string) => {
    const data = tryParse(text);
    if (!isObject(data)) throw assistantError('modelBadAnswer', { api, detail: detailOf(text) });
    if (data.error) {
      const status = BUSY_ERROR.test(asText(asObject(data.error).type)) ? 503 : undefined;
      throw assistantError('modelFailed', { detail: detailOf(text) }, { status });
    }
    onData(data);
  };

  try {
    const response = await endpoint.request({
      method: 'POST',
      url: url.href,
      headers: { 'Content-Type': 'application/json', ...headers },
      body: stringifyJson(body),
      signal,
    });
    const { ok, status } = response;
    if (!ok) {
      const code = status === 401 ? 'modelNeedsKey' : 'modelHttpError';
      const detail = detailOf(await readText(response));
      throw assistantError(code, { status, detail }, endpoint.detailsOf(response));
    }
    if (!isEventStream(response)) {
      take(await readText(response));
      return true;
    }
    let done = false;
    await readEvents(response, {
      onEvent({ data, event }) {
        if (event === 'ping' || !data) return;
        onText('');
        if (data.startsWith('[DONE]')) done = true;
        else take(data);
      },
    });
    return done;
  } catch (error) {
    signal.throwIfAborted();
    if (hasCode(error, 'redirected', 'redirectHidden')) throw assistantError('modelRedirected');
    if (hasCode(error, 'noAnswer')) throw assistantError('modelCutOff');
    if (!hasCode(error, 'unreachable')) throw error;
    throw assistantError('modelUnreachable', { url: maskUrl(url.href) });
  }
}

/** Joins the pieces of a streamed text, up to the limit. */
export function append(text: unknown, piece: unknown): string {
  const joined = asText(text) + asText(piece);
  if (joined.length > MAX_REPLY_CHARACTERS) throw assistantError('modelTooLong');
  return joined;
}
