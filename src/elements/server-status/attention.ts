import { hasCode } from '../../base/errors.js';
import { needsLocalNetworkClick } from '../../protocol/diagnosis/local-network.js';
import type { Server } from '../../store/connection/server.js';
import type { PlaygroundState } from '../../store/state.js';

/** The servers whose credentials a run is waiting for. */
export const awaitedServers = ({ servers, runs }: PlaygroundState): Server[] =>
  servers.filter(({ key }) => runs.some((run) => run.awaitsSignIn && run.entry.server.key === key));

/** Whether there is anything to tell the reader, or to ask, besides a server's name and state. */
export function hasDetails({ state, config, connection }: Server, offersSignOut = true): boolean {
  const { error, challenge, recorded, recording, lists } = state;
  const isSignedIn = connection?.credentials.present;
  // With a snapshot to read, credentials are asked for at Run.
  const asks = !recording && (challenge ?? (config.apiKeyHeader && !isSignedIn));
  return Boolean(
    (error && !(recording && hasCode(error, 'unauthorized'))) ||
    asks ||
    (isSignedIn && offersSignOut) ||
    (recorded && config.url) ||
    Object.values(lists).some(({ skipped }) => skipped.length),
  );
}

/** Whether a layout that has no status bar needs one. */
export function needsAttention(state: PlaygroundState, isManual: boolean): boolean {
  const { servers, settings } = state;
  const awaitsClick = ({ state, config }: Server) =>
    state.status === 'idle' && (isManual || needsLocalNetworkClick(config.url ?? ''));
  return Boolean(
    settings.editableEndpoint ||
    !servers.length ||
    (!settings.compact && awaitedServers(state).length) ||
    servers.some(
      (server) => awaitsClick(server) || hasDetails(server, !(settings.compact && state.selected)),
    ),
  );
}
