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
    connection.showSignIn(undefined);
  };
  const onLink = (link: string) => connection.showSignIn({ link, cancel });
  connection.showSignIn({ cancel });
  try {
    const [{ signInWithPopup }, session] =
      credentials.prepared ?? (await credentials.prepareSignIn());
    await signInWithPopup(session, state.challenge ?? { status: 401 }, { signal, onLink });
    connection.showSignIn(undefined);
    connection.useCredentials();
  } catch (error) {
    if (!signal.aborted) connection.showSignIn(undefined, toError(error));
  }
}

export function setKey(connection: Connection, key: string): void {
  writeSecret('key', connection.credentials.endpoint, key);
  connection.useCredentials();
}

/** Forgets the sign-in or the key. */
export function signOut(connection: Connection): void {
  const { endpoint, oauth } = connection.credentials;
  writeSecret('key', endpoint, undefined);
  oauth?.signOut();
  void connection.reset();
}
