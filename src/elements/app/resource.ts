import { decodeBase64 } from '../../base/base64.js';
import { toError } from '../../base/errors.js';
import { asArray, asObject, asText, type JsonObject } from '../../base/values.js';
import type { ServerState } from '../../store/connection/state.js';
import type { Store } from '../../store/store.js';
import { readUnlistedResource } from '../../store/unlisted-resource.js';
import { appError } from './errors.js';

const APP_TYPE = /^text\/html\s*;(.*;)?\s*profile="?mcp-app"?\s*(;|$)/i;

export interface AppResource {
  html: string;
  /** As the server declared it. The sandbox page checks each domain. */
  csp: JsonObject;
  hasBorder: boolean;
}

export async function readApp(
  store: Store,
  server: ServerState,
  uri: string,
  signal: AbortSignal,
): Promise<AppResource> {
  const { contents } = await readUnlistedResource(store, server.key, uri, signal).catch(
    (error: unknown) => {
      throw appError('appUnreadable', { detail: toError(error).message });
    },
  );
  const content = asArray(contents)
    .map(asObject)
    .find(({ mimeType }) => APP_TYPE.test(asText(mimeType)));
  if (!content) throw appError('appNotHtml', { uri });
  const listed = server.lists.resources?.items.find((item) => item.uri === uri);
  const ui = asObject(asObject(content._meta).ui ?? asObject(listed?._meta).ui);
  return {
    html: asText(content.text) || new TextDecoder().decode(decodeBase64(asText(content.blob))),
    csp: asObject(ui.csp),
    hasBorder: ui.prefersBorder !== false,
  };
}
