import { ignore } from '../../base/async.js';
import { asArray, asObject, asText, type JsonObject } from '../../base/values.js';
import { protocolError } from '../../protocol/errors.js';
import type { Entry } from '../catalogue.js';
import type { Store } from '../store.js';
import type { Connection } from './connection.js';

/** Starts or stops counting a resource's changes. */
export async function watchResource({ servers }: Store, { server, name }: Entry, wanted: boolean) {
  const connection = servers.connectionOf(server.key);
  if (connection) await watch(connection, name, wanted);
}

async function watch(connection: Connection, uri: string, wanted: boolean) {
  connection.onNotification = (method, params) => notice(connection, method, params);
  await connection.client?.subscribe(uri, wanted);
  const subscriptions = new Map(connection.state.subscriptions).set(uri, 0);
  if (!wanted) subscriptions.delete(uri);
  connection.showSubscriptions(subscriptions);
}

function notice(connection: Connection, method: string, params: JsonObject): void {
  const { subscriptions } = connection.state;
  const uri = asText(params.uri);
  const changes = subscriptions?.get(uri);
  if (method.endsWith('/updated') && changes !== undefined)
    connection.showSubscriptions(new Map(subscriptions).set(uri, changes + 1));
  if (!method.endsWith('/acknowledged')) return;
  const watched = asArray(asObject(params.notifications).resourceSubscriptions);
  for (const refused of subscriptions?.keys() ?? []) {
    if (watched.includes(refused)) continue;
    connection.showSubscriptions(subscriptions, protocolError('notWatched', { uri: refused }));
    watch(connection, refused, false).catch(ignore);
  }
}
