import { MASK, maskStrings, maskUrl, withoutSecrets } from '../base/secrets.js';
import { headerPlaceholder, PLACEHOLDER } from '../base/secrets/placeholders.js';
import type { JsonObject } from '../base/values.js';
import { MODERN_VERSIONS } from '../protocol/versions.js';
import { inputSchemaOf } from '../reference/input-schema.js';
import type { CallDescription } from '../reference/snippets/index.js';
import type { Entry } from './catalogue.js';
import { serverOf } from './state.js';
import type { Store } from './store.js';

/** An entry's arguments with a placeholder for each secret, fit to leave the page. */
export function withPlaceholders(
  store: Store | undefined,
  entry: Entry,
  args: JsonObject,
): JsonObject {
  const secrets = store?.servers.connectionOf(entry.server.key)?.client?.secrets;
  // A key may also have been pasted into an ordinary field.
  const hideKeys = (leaf: unknown, key: string) =>
    typeof leaf === 'string' ? (secrets?.redact(leaf, key, PLACEHOLDER) ?? leaf) : leaf;
  const shown = withoutSecrets(inputSchemaOf(entry), args, PLACEHOLDER);
  return maskStrings(shown, hideKeys) as JsonObject;
}

/** What a snippet needs to repeat a call to a tool's server. */
export function describeCall(store: Store, entry: Entry, args: JsonObject): CallDescription {
  const {
    url = '',
    description,
    apiKeyHeader,
    usesSse = false,
    upstream,
  } = serverOf(store.state, entry) ?? {};
  const connection = store.servers.connectionOf(entry.server.key);
  const route = connection?.client?.route;
  // The log knows which headers were sent, also where the page gives them through a function.
  const sent = connection?.log.entries.findLast(({ http }) => http)?.http?.requestHeaders ?? {};
  const names = Object.keys(sent).filter(
    (header) => sent[header] === MASK && header !== 'mcp-session-id',
  );
  if (apiKeyHeader) names.push(apiKeyHeader.toLowerCase());
  return {
    url: maskUrl(route?.url ?? url).replaceAll(MASK, PLACEHOLDER),
    version: description?.protocolVersion ?? MODERN_VERSIONS[0],
    name: entry.name,
    inputSchema: entry.definition.inputSchema,
    args: withPlaceholders(store, entry, args),
    headers: Object.fromEntries(names.map((header) => [header, headerPlaceholder(header)])),
    hasSession: route?.hasSession ?? false,
    sse: usesSse,
    ...upstream,
  };
}
