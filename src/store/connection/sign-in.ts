import { writeSecret } from '../../auth/storage.js';
import { toError } from '../../base/errors.js';
import type { Connection } from './connection.js';

/** Must be called from a click. */
export async function signIn(connection: Connection): Promise<void> {
  const { credentials, state } = connection;
  state.signIn?.cancel();
  const control = new AbortController();
  const { signal } = control;
  const cancel = () => {
    control.abort();
    connection.update({ signIn: undefined });
  };
  const onLink = (link: string) => connection.update({ signIn: { link, cancel } });
  connection.update({ signIn: { cancel } });
  try {
    const [{ signInWithPopup }, session] =
      credentials.prepared ?? (await credentials.prepareSignIn());
    await signInWithPopup(session, state.challenge ?? { status: 401 }, { signal, onLink });
    connection.update({ signIn: undefined });
    useCredentials(connection);
  } catch (error) {
    if (!signal.aborted) connection.update({ signIn: undefined, error: toError(error) });
  }
}

export function setKey(connection: Connection, key: string): void {
  writeSecret('key', connection.credentials.endpoint, key);
  useCredentials(connection);
}

/** Forgets the sign-in or the key. */
export function signOut(connection: Connection): void {
  const { endpoint, oauth } = connection.credentials;
  writeSecret('key', endpoint, undefined);
  oauth?.signOut();
  void connection.connect();
}

function useCredentials(connection: Connection): void {
  if (connection.state.status !== 'ready') return void connection.connect();
  // A call may be waiting to go on, so the session stays.
  connection.update({ challenge: undefined, error: undefined });
  void connection.refresh('tools');
}
