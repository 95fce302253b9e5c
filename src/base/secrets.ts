import { isJsonNumber } from './json.js';

export const MASK = '••••••';

const SECRET_NAME = /auth|key|token|secret|passw|cookie|credential|signature|session/i;
const PLAIN_HEADER =
  /^(accept|content-type|last-event-id|mcp-(protocol-version|method|name|param-.*))$/i;
// A shorter value, like a number, is likely to occur in a result by chance, where masking would corrupt it.
const SHORTEST_SECRET = 8;
const REMEMBERED_SPELLINGS = 32;

export const isSecretName = (name: string): boolean => SECRET_NAME.test(name);

/** The URL with no user info, and with the values of secret-looking query parameters masked. */
export function maskUrl(url: string): string {
  return url
    .replace(/^(\w+:\/\/)[^/?#]*@/, '$1')
    .replace(/([?&])([^=&#]+)=[^&#]*/g, (pair, start: string, name: string) =>
      isSecretName(name) ? `${start}${name}=${MASK}` : pair,
    );
}

const mask = (headers: Headers, isSecret: (name: string) => boolean): Record<string, string> =>
  Object.fromEntries([...headers].map(([name, value]) => [name, isSecret(name) ? MASK : value]));

/** Any header that the protocol did not add may be a credential. */
export const maskRequestHeaders = (headers: Headers): Record<string, string> =>
  mask(headers, (name) => !PLAIN_HEADER.test(name));

export const maskResponseHeaders = (headers: Headers): Record<string, string> =>
  mask(headers, (name) => name !== 'www-authenticate' && isSecretName(name));

/** Remembers the credentials that were sent, so that a server's echo of one goes no further. */
export class Secrets {
  private values: string[] = [];

  add(credential: string): void {
    const value = credential.trim().replace(/^(bearer|basic|token|dpop|api-?key|key) +/i, '');
    if (value.length < SHORTEST_SECRET || isJsonNumber(value)) return;
    const inJson = JSON.stringify(value).slice(1, -1);
    const spellings = [inJson, inJson.replaceAll('/', '\\/'), value, encodeURIComponent(value)];
    this.values = [...new Set([...spellings, ...this.values])].slice(0, REMEMBERED_SPELLINGS);
  }

  redact(text: string): string {
    return this.values.reduce((rest, value) => rest.replaceAll(value, MASK), text);
  }
}
