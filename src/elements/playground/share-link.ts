import { parseTypedJson, stringifyJson } from '../../base/json.js';
import { isSecretName } from '../../base/secrets.js';
import { asObject, isObject, type JsonObject } from '../../base/values.js';
import { withoutSecrets } from '../../schema/without-secrets.js';
import type { Entry } from '../../store/catalogue.js';
import { storeError } from '../../store/errors.js';
import type { Store } from '../../store/store.js';
import { LINK_PREFIX } from './link-prefix.js';

const VERSION = 1;

const sharing = (root: Element) =>
  [...(root.getRootNode() as Document).querySelectorAll(root.localName)].filter(
    (each) => 'share' in each && each.share,
  );

/** Which playground of the page a link is for: its id, or else its position. */
const addressOf = (root: Element) => root.id || sharing(root).indexOf(root);

/** A link to this page that holds the tool and its arguments, and neither an endpoint nor a secret. */
export function createLink(root: Element, entry: Entry, args: JsonObject): string {
  const url = new URL(location.pathname, location.origin);
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (!isSecretName(name) && !/^(code|state)$/.test(name) && !value.includes('/'))
      url.searchParams.append(name, value);
  }
  const shown = withoutSecrets(entry.definition.inputSchema, args);
  const link = stringifyJson({ v: VERSION, box: addressOf(root), tool: entry.id, args: shown });
  // Chat programs end a link at the punctuation that encodeURIComponent leaves alone.
  const encoded = encodeURIComponent(link).replace(
    /[!'()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return url.href + LINK_PREFIX + encoded;
}

function readLink(hash: string): JsonObject {
  try {
    return asObject(parseTypedJson(decodeURIComponent(hash.slice(LINK_PREFIX.length))));
  } catch {
    return {};
  }
}

/** Selects and fills, and never runs. */
export function openLink(root: Element, store: Store, hash: string): void {
  const only = store.state.settings.tool;
  const { v, box, tool, args } = readLink(hash);
  if (v !== VERSION || typeof tool !== 'string' || !isObject(args)) {
    if (sharing(root)[0] === root) store.rejectLink(storeError('badLink'));
    return;
  }
  if (box !== addressOf(root) || (only && only !== tool && !only.endsWith(`/${tool}`))) return;
  store.select(tool);
  store.fill(args);
  root.scrollIntoView({ block: 'nearest' });
}
