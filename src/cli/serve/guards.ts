import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

export const randomToken = (): string => randomBytes(24).toString('hex');

export function isSecret(given = '', secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Why a request that another site may have caused is refused. */
export function foreignReason({ headers, socket }: IncomingMessage): string | undefined {
  const { host = '', origin } = headers;
  const [, name, port = '80'] = /^(127\.0\.0\.1|localhost)(?::(\d+))?$/.exec(host) ?? [];
  if (!name || +port !== socket.localPort) return 'This host name is not allowed.';
  if (origin !== undefined && origin !== `http://${host}`) return 'Other origins are not allowed.';
}
