import { MASK } from './mask.js';
import { isSecretName } from './names.js';

const PROTOCOL_HEADER =
  /^(accept|content-type|last-event-id|mcp-(protocol-version|method|name|param-.*))$/i;

/** The URL with no user info, and with the values of query parameters such as `api_key` masked. */
export function maskUrl(url: string): string {
  return url
    .replace(/^(\w+:\/\/)[^/?#]*@/, '$1')
    .replace(/([?&])([^=&#?]+)=[^&#]*/g, (pair, start: string, name: string) =>
      isSecretName(name.replace(/%../g, ' ')) ? `${start}${name}=${MASK}` : pair,
    );
}

const mask = (headers: Headers, isSecret: (name: string) => boolean): Record<string, string> =>
  Object.fromEntries([...headers].map(([name, value]) => [name, isSecret(name) ? MASK : value]));

/** Any header that the protocol did not add may be a credential. */
export const maskRequestHeaders = (headers: Headers): Record<string, string> =>
  mask(headers, (name) => !PROTOCOL_HEADER.test(name));

export const maskResponseHeaders = (headers: Headers): Record<string, string> =>
  mask(headers, isSecretName);
