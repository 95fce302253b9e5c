import { toError } from '../../base/errors.js';
import { asArray, asObject, asText, type JsonObject } from '../../base/values.js';
import * as calls from '../../protocol/client/calls.js';
import { protocolError } from '../../protocol/errors.js';
import type { Server } from '../../store/connection/server.js';
import type { Store } from '../../store/store.js';
import { appError } from './errors.js';

const APP_TYPE = /^text\/html\s*;(.*;)?\s*profile="?mcp-app"?\s*(;|$)/i;

export interface AppResource {
  html: string;
  /** As the server declared it. The sandbox page checks each domain. */
  csp: JsonObject;
  hasBorder: boolean;
}

/** Reads a resource that the server need not have listed. */
export async function readResource(
  store: Store,
  { connection }: Server,
  uri: string,
  signal: AbortSignal,
): Promise<JsonObject> {
  if (!connection?.client) throw protocolError('closed');
  const owner = store.servers.newOwner();
  return calls.readResource(connection.client, uri, { signal, owner });
}

export async function readApp(
  store: Store,
  server: Server,
  uri: string,
  signal: AbortSignal,
): Promise<AppResource> {
  const { contents } = await readResource(store, server, uri, signal).catch((error: unknown) => {
    throw appError('appUnreadable', { detail: toError(error).message });
  });
  const content = asArray(contents)
    .map(asObject)
    .find(({ mimeType }) => APP_TYPE.test(asText(mimeType)));
  if (!content) throw appError('appNotHtml', { uri });
  const listed = server.state.lists.resources?.items.find((item) => item.uri === uri);
  const ui = asObject(asObject(content._meta).ui ?? asObject(listed?._meta).ui);
  return {
    html: asText(content.text) || decode(asText(content.blob)),
    csp: asObject(ui.csp),
    hasBorder: ui.prefersBorder !== false,
  };
}

const decode = (base64: string) =>
  new TextDecoder().decode(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
