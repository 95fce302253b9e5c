import type { JsonObject } from '../base/values.js';
import { readResource } from '../protocol/client/calls.js';
import { protocolError } from '../protocol/errors.js';
import type { Store } from './store.js';

/** Reads a resource that the server need not have listed. It is no call, and leaves no run. */
export async function readUnlistedResource(
  { servers }: Store,
  serverKey: string,
  uri: string,
  signal: AbortSignal,
): Promise<JsonObject> {
  const client = servers.connectionOf(serverKey)?.client;
  if (!client) throw protocolError('closed');
  return readResource(client, uri, { signal, owner: servers.newOwner() });
}
