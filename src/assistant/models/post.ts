import { abortable, childController } from '../../base/async.js';
import { tryParse } from '../../base/attempt.js';
import { hasCode } from '../../base/errors.js';
import { stringifyJson } from '../../base/json.js';
import { maskUrl } from '../../base/secrets.js';
import { asArray, asObject, isObject, type JsonObject } from '../../base/values.js';
import { isEventStream, readEvents, readText } from '../../protocol/transports/body.js';
import { HttpEndpoint } from '../../protocol/transports/http.js';
import type { HeaderMap } from '../../protocol/types.js';
import { assistantError } from '../errors.js';
import { formatFailure, httpFailure, streamFailure } from './failures.js';
import type { ModelOptions, ModelRequest } from './types.js';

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
  const redact = (text: string) => endpoint.secrets.redact(text);

  const take = (text: string) => {
    const data = tryParse(text);
    if (!isObject(data)) throw formatFailure(api, redact(text));
    // OpenRouter may put the error on the choice.
    const error = data.error ?? asObject(asArray(data.choices)[0]).error;
    if (error) throw streamFailure(redact(stringifyJson({ error })), asObject(error));
    onData(data);
    return data;
  };

  const connection = childController(signal);
  let ended = false;
  try {
    const response = await endpoint.request({
      method: 'POST',
      url: url.href,
      headers: { 'Content-Type': 'application/json', ...headers },
      body: stringifyJson(body),
      signal: connection.signal,
    });
    if (!response.ok) {
      throw httpFailure(redact(await readText(response)), endpoint.detailsOf(response));
    }
    if (!isEventStream(response)) {
      take(await readText(response));
      return true;
    }
    const reading = readEvents(response, {
      onEvent({ data, event }) {
        if (ended || event === 'ping' || !data) return;
        onText('');
        ended = data.startsWith('[DONE]') || take(data).type === 'message_stop';
        // Some servers and proxies leave the stream open.
        if (ended) connection.abort();
      },
    });
    await abortable(reading, connection.signal);
    return ended;
  } catch (error) {
    signal.throwIfAborted();
    if (ended) return true;
    if (hasCode(error, 'redirected', 'redirectHidden')) throw assistantError('modelRedirected');
    if (hasCode(error, 'noAnswer')) throw assistantError('modelCutOff');
    if (!hasCode(error, 'unreachable')) throw error;
    throw assistantError('modelUnreachable', { url: maskUrl(url.href) });
  } finally {
    connection.abort();
  }
}
