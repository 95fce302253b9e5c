import { stringifyJson } from '../../../base/json.js';
import { withoutSecrets } from '../../../base/secrets.js';
import { sameJson, type JsonObject } from '../../../base/values.js';
import { without } from '../../../base/without.js';
import { qualifiedName, type Entry } from '../../../store/catalogue.js';
import type { Store } from '../../../store/store.js';
import { LINK_NAME } from './link-address.js';
import { pageAddress } from './page-address.js';
import { addressOf, VERSION } from './share-link.js';

/** A link to this page that holds the tool and its arguments, and neither an endpoint nor a secret. */
export function createLink(
  root: Element,
  store: Store,
  entry: Entry,
  args: JsonObject,
): { href: string; omitsSecrets: boolean } {
  const { servers } = store.state;
  const { secrets } = store.servers;
  const holdsKey = (value: unknown) => secrets.some((each) => each.mask(value) !== value);
  const isEndpoint = (value: string) =>
    URL.canParse(value, location.href) &&
    servers.some(({ url }) => url === new URL(value, location.href).href);
  const { url, route } = pageAddress((value) => holdsKey(value) || isEndpoint(value));
  const shown = without(withoutSecrets(entry.definition.inputSchema, args), holdsKey);
  const link = stringifyJson({
    v: VERSION,
    box: addressOf(root),
    // A server that is down now may have a tool of this name for the next reader.
    tool: servers.length > 1 ? qualifiedName(entry) : entry.id,
    args: shown,
  });
  // Chat programs end a link at the punctuation that encodeURIComponent leaves alone.
  const encoded = encodeURIComponent(link).replace(
    /[!'()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  const separator = route ? (route.includes('?') ? '&' : '?') : '#';
  const href = `${url}${route}${separator}${LINK_NAME}=${encoded}`;
  return { href, omitsSecrets: !sameJson(shown, args) };
}
