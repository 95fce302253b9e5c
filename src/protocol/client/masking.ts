import { MASK, type Secrets } from '../../base/secrets.js';
import type { JsonObject } from '../../base/values.js';
import type { HttpRecord } from '../types.js';

/** Their answers are lists, which forms and later requests are built from. */
const LISTING = /\/(list|complete)$/;
/** Members of a result that hold a schema, or go back to the server. */
const RETURNED = ['requestState', 'inputRequests', 'task', 'taskId'];

/** The result for the caller: masked as `shown` is, except in what the client works with. */
export function usableResult(method: string, result: JsonObject, shown: JsonObject): JsonObject {
  if (shown === result || LISTING.test(method)) return result;
  const returned = Object.entries(result).filter(([key]) => RETURNED.includes(key));
  return { ...shown, ...Object.fromEntries(returned) };
}

/** A header that repeats an argument must not show what the body hides. */
export function shownHttp(http: HttpRecord, secrets: Secrets): HttpRecord {
  const headers = Object.entries(http.requestHeaders).map(([name, value]) => {
    const hides = name.startsWith('mcp-param-') && secrets.has(decodeHeader(value));
    return [name, hides ? MASK : value] as const;
  });
  return secrets.mask({ ...http, requestHeaders: Object.fromEntries(headers) });
}

function decodeHeader(value: string): string {
  const [, base64] = /^=\?base64\?(.*)\?=$/.exec(value) ?? [];
  if (!base64) return value;
  return new TextDecoder().decode(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
}
