import { hasCode } from '../../base/errors.js';
import { needsLocalNetworkClick } from '../../protocol/diagnosis/local-network.js';
import type { ServerState } from '../../store/connection/state.js';
import type { PlaygroundState } from '../../store/state.js';

/** The servers whose credentials a run is waiting for. */
export const awaitedServers = ({ servers, runs }: PlaygroundState): ServerState[] =>
  servers.filter(({ key }) => runs.some((run) => run.awaitsSignIn && run.entry.server.key === key));

/** Whether there is anything to tell the reader, or to ask, besides a server's name and state. */
export function hasDetails(server: ServerState, offersSignOut = true): boolean {
  const { error, challenge, recorded, recording, lists, url, apiKeyHeader, hasCredentials } =
    server;
  // With a snapshot to read, credentials are asked for at Run.
  const asks = !recording && (challenge ?? (apiKeyHeader && !hasCredentials));
  return Boolean(
    (error && !(recording && hasCode(error, 'unauthorized'))) ||
    asks ||
    (hasCredentials && offersSignOut) ||
    (recorded && url) ||
    Object.values(lists).some(({ skipped }) => skipped.length),
  );
}

/** Whether a layout that has no status bar needs one. */
export function needsAttention(state: PlaygroundState, isManual: boolean): boolean {
  const { servers, settings } = state;
  const awaitsClick = ({ status, url = '' }: ServerState) =>
    status === 'idle' && (isManual || needsLocalNetworkClick(url));
  return Boolean(
    settings.editableEndpoint ||
    !servers.length ||
    (!settings.compact && awaitedServers(state).length) ||
    servers.some(
      (server) => awaitsClick(server) || hasDetails(server, !(settings.compact && state.selected)),
    ),
  );
}
