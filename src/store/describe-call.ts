import { MASK, maskStrings, maskUrl, withoutSecrets } from '../base/secrets.js';
import { headerPlaceholder, PLACEHOLDER } from '../base/secrets/placeholders.js';
import type { JsonObject } from '../base/values.js';
import { MODERN_VERSIONS } from '../protocol/versions.js';
import type { CallDescription } from '../reference/snippets/index.js';
import type { Entry } from './catalogue.js';
import type { Server } from './connection/server.js';

/** The arguments with a placeholder for each secret, fit to leave the page. */
export function withPlaceholders(schema: unknown, args: JsonObject, server?: Server): JsonObject {
  // A key may also have been pasted into an ordinary field.
  const hideKeys = (leaf: unknown, key: string) =>
    typeof leaf === 'string'
      ? (server?.connection?.client?.secrets.redact(leaf, key, PLACEHOLDER) ?? leaf)
      : leaf;
  return maskStrings(withoutSecrets(schema, args, PLACEHOLDER), hideKeys) as JsonObject;
}

/** What a snippet needs to repeat a call to this server. */
export function describeCall(
  server: Server,
  { name, definition: { inputSchema } }: Entry,
  args: JsonObject,
): CallDescription {
  const { connection, spec, state } = server;
  const route = connection?.client?.route;
  // The log knows which headers were sent, also where the page gives them through a function.
  const sent = connection?.log.entries.findLast(({ http }) => http)?.http?.requestHeaders ?? {};
  const names = Object.keys(sent).filter(
    (header) => sent[header] === MASK && header !== 'mcp-session-id',
  );
  return {
    url: maskUrl(route?.url ?? spec.config.url ?? '').replaceAll(MASK, PLACEHOLDER),
    version: state.server?.protocolVersion ?? MODERN_VERSIONS[0],
    name,
    inputSchema,
    args: withPlaceholders(inputSchema, args, server),
    headers: Object.fromEntries(names.map((header) => [header, headerPlaceholder(header)])),
    hasSession: route?.hasSession ?? false,
    sse: !route?.url && !state.recorded,
    ...server.upstream,
  };
}
