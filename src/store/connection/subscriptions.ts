import type { Connection } from './connection.js';

/** Starts or stops counting a resource's changes in the connection's state. */
export async function watchResource(
  connection: Connection,
  uri: string,
  wanted: boolean,
): Promise<void> {
  await connection.client?.subscribe(uri, wanted);
  const subscriptions = new Map(connection.state.subscriptions).set(uri, 0);
  if (!wanted) subscriptions.delete(uri);
  connection.update({ subscriptions });
}
