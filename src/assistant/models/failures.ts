import { tryParse } from '../../base/attempt.js';
import type { ErrorDetails } from '../../base/errors.js';
import { asObject, asText, type JsonObject } from '../../base/values.js';
import { assistantError } from '../errors.js';

const LONGEST_DETAIL = 400;
const BUSY_ERROR = /overloaded|rate_limit|api_error|server_error|unavailable|timeout/;

const shorten = (text: string) => text.trim().slice(0, LONGEST_DETAIL);
const firstTag = (text: string) => /^\s*<[!?a-z][^>]{0,100}>/i.exec(text)?.[0];

/** What an error's body says, without the JSON or the web page around it. */
function explanationIn(body: string): string {
  if (firstTag(body)) return shorten(/<title>([^<]*)/i.exec(body)?.[1] ?? '');
  const { error, message, detail } = asObject([tryParse(body)].flat()[0]);
  const explanations = [asObject(error).message, error, message, detail].map(asText);
  return shorten(explanations.find(Boolean) ?? body);
}

export function httpFailure(body: string, details: ErrorDetails): Error {
  const { status = 0, retryAfter: seconds = 0 } = details;
  const code = status === 401 ? 'modelNeedsKey' : seconds ? 'modelBusy' : 'modelHttpError';
  return assistantError(code, { status, seconds, detail: explanationIn(body) }, details);
}

/** An error that follows "200 OK". Its own code or type tells whether to try again. */
export function streamFailure(body: string, { code, type }: JsonObject): Error {
  const isBusy = BUSY_ERROR.test(`${asText(type)} ${asText(code)}`);
  const status = Number(code) || (isBusy ? 503 : undefined);
  return assistantError('modelFailed', { detail: explanationIn(body) }, { status });
}

export const formatFailure = (api: string, body: string): Error =>
  assistantError('modelBadAnswer', { api, detail: shorten(firstTag(body) ?? body) });
