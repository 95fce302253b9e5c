import type { Server } from '../../store/connection/server.js';

/** Whether there is anything to tell the reader, or to ask, besides a server's name and state. */
export function hasDetails({ state, config, connection }: Server): boolean {
  const { error, challenge, recorded, lists } = state;
  return Boolean(
    error ??
    challenge ??
    (config.apiKeyHeader ||
      connection?.credentials.present ||
      (recorded && config.url) ||
      Object.values(lists).some(({ skipped }) => skipped.length)),
  );
}

/** Whether a layout that has no status bar needs one for this server. */
export const needsAttention = (server: Server): boolean =>
  server.state.status !== 'ready' || Boolean(server.state.recorded) || hasDetails(server);
