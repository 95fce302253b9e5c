import type { JsonObject } from '../base/values.js';
import { complete } from '../protocol/client/complete.js';
import type { Entry } from './catalogue.js';
import type { Store } from './store.js';

/** The server's suggestions for one argument of a prompt or a template, given all that stand. */
export async function suggestValues(
  { servers }: Store,
  entry: Entry,
  name: string,
  { [name]: value = '', ...others }: JsonObject,
  signal: AbortSignal,
): Promise<string[]> {
  const client = servers.connectionOf(entry.server.key)?.client;
  if (!client) return [];
  const texts = Object.entries(others).filter(([, other]) => typeof other === 'string');
  const params = {
    ref:
      entry.kind === 'prompt'
        ? { type: 'ref/prompt', name: entry.name }
        : { type: 'ref/resource', uri: entry.name },
    argument: { name, value },
    context: { arguments: Object.fromEntries(texts) },
  };
  return complete(client, params, { signal, owner: servers.newOwner() });
}
