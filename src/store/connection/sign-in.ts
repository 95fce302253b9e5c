// The reader's credential belongs to an endpoint, so these act on every playground that uses it.
import { writeSecret } from '../../auth/storage.js';
import { toError } from '../../base/errors.js';
import { maskUrl } from '../../base/secrets.js';
import { forgetRuns } from '../persistence/storage.js';
import type { Store } from '../store.js';
import type { Connection } from './connection.js';
import { Server } from './server.js';

const connectionsTo = (endpoint: string): Connection[] => [
  ...new Set(Server.allAt(endpoint).flatMap(({ connection }) => connection ?? [])),
];

/** Must be called from a click. It replaces a sign-in that is under way. */
export async function signIn({ servers }: Store, serverKey: string): Promise<void> {
  const connection = servers.connectionOf(serverKey);
  if (!connection) return;
  const { credentials, state } = connection;
  for (const other of connectionsTo(credentials.endpoint)) other.cancelSignIn();
  const signal = connection.beginSignIn();
  const onLink = (link: string) => connection.showSignIn({ link });
  try {
    const [{ signInWithPopup }, session] =
      credentials.prepared ?? (await credentials.prepareSignIn());
    await signInWithPopup(session, state.challenge ?? { status: 401 }, { signal, onLink });
    connection.showSignIn(undefined);
    shareCredentials(connection);
  } catch (error) {
    if (!signal.aborted) connection.showSignIn(undefined, toError(error));
  }
}

export const cancelSignIn = ({ servers }: Store, serverKey: string): void =>
  servers.connectionOf(serverKey)?.cancelSignIn();

export function setKey({ servers }: Store, serverKey: string, key: string): void {
  const connection = servers.connectionOf(serverKey);
  if (!connection) return;
  writeSecret('key', connection.credentials.endpoint, key);
  shareCredentials(connection);
}

/** Forgets the sign-in and the key, and all that the server has answered. */
export function signOut({ servers }: Store, serverKey: string): void {
  const endpoint = servers.connectionOf(serverKey)?.credentials.endpoint;
  if (!endpoint) return;
  const connections = connectionsTo(endpoint);
  // First, so that calls are cancelled and sessions ended while the server still listens.
  for (const server of Server.allAt(endpoint)) server.onSignOut();
  forgetRuns(maskUrl(endpoint));
  for (const connection of connections) connection.close();
  for (const { credentials } of connections) credentials.oauth?.signOut();
  for (const kind of ['key', 'oauth'] as const) writeSecret(kind, endpoint, undefined);
  for (const connection of connections) void connection.reset();
}

function shareCredentials({ credentials: given }: Connection): void {
  for (const connection of connectionsTo(given.endpoint)) {
    if (connection.credentials.kind === given.kind) connection.useCredentials();
  }
}
