import type { InstallOptions } from '../../reference/install/index.js';
import type { Server } from '../../store/connection/server.js';

function isSse({ connection, state }: Server): boolean {
  const route = connection?.client?.route;
  return state.status === 'ready' && !state.recorded && route !== undefined && !route.url;
}

/** The element's own options, and for the rest those of the playground's server of that name, or its first. */
export function withInherited(own: InstallOptions, servers: readonly Server[]): InstallOptions {
  const server =
    servers.find(({ spec }) => own.name && spec.name === own.name) ??
    servers.find(({ config }) => config.url ?? config.snapshot);
  if (!server) return own;
  return {
    ...own,
    name: own.name || server.name,
    apiKeyHeader: own.apiKeyHeader ?? server.config.apiKeyHeader,
    ...(!own.endpoint && !own.command && { endpoint: server.config.url, sse: isSse(server) }),
  };
}
