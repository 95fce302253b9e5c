import { sameConfig } from './config.js';
import { Connection, type Member } from './connection.js';

// A browser allows six HTTP/1.1 connections to a host, so a stream for each playground would starve the page.
const pool = new Set<Connection>();

/** The connection for a member's config, which it shares with all that have the same. */
export function join(member: Member): Connection {
  const connection =
    [...pool].find(({ config }) => sameConfig(config, member.config)) ??
    new Connection(member.config);
  pool.add(connection);
  connection.members.add(member);
  return connection;
}

/** The last member to leave closes the connection. */
export function leave(connection: Connection, member: Member): void {
  connection.members.delete(member);
  if (connection.members.size) return;
  pool.delete(connection);
  connection.close();
}
