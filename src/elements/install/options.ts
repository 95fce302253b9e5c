import type { InstallOptions } from '../../reference/install/index.js';
import type { ServerState } from '../../store/connection/state.js';

/** The element's own options, and for the rest those of the playground's server of that name, or its first. */
export function withInherited(
  own: InstallOptions,
  servers: readonly ServerState[],
): InstallOptions {
  const server =
    servers.find(({ givenName }) => own.name && givenName === own.name) ??
    servers.find(({ address }) => address);
  if (!server) return own;
  return {
    ...own,
    name: own.name || server.name,
    apiKeyHeader: own.apiKeyHeader ?? server.apiKeyHeader,
    ...(!own.endpoint && !own.command && { endpoint: server.url, sse: server.usesSse }),
  };
}
