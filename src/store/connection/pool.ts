import { sameConfig } from './config.js';
import { Connection, type ConnectionUser } from './connection.js';

// A browser allows six HTTP/1.1 connections to a host, so a stream for each playground would starve the page.
const pool = new Set<Connection>();

/** The connection for a user's config, which it shares with all that have the same. */
export function join(user: ConnectionUser): Connection {
  const connection =
    [...pool].find(({ config }) => sameConfig(config, user.config)) ?? new Connection(user.config);
  pool.add(connection);
  connection.users.add(user);
  return connection;
}

/** The last user to leave closes the connection. */
export function leave(connection: Connection, user: ConnectionUser): void {
  connection.users.delete(user);
  if (connection.users.size) return;
  pool.delete(connection);
  connection.close();
}
