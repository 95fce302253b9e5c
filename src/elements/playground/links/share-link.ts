import { parseTypedJson, stringifyJson } from '../../../base/json.js';
import { withoutSecrets } from '../../../base/secrets.js';
import { asObject, isObject, sameJson, type JsonObject } from '../../../base/values.js';
import { without } from '../../../base/without.js';
import { qualifiedName, type Entry } from '../../../store/catalogue.js';
import { storeError } from '../../../store/errors.js';
import type { Store } from '../../../store/store.js';
import type { Feature } from '../opt-in.js';
import { LINK_NAME, linkIn } from './link-address.js';
import { onNavigate } from './navigation.js';
import { pageAddress } from './page-address.js';

const VERSION = 1;

const sharing = (root: Element) =>
  [...(root.getRootNode() as Document).querySelectorAll(root.localName)].filter(
    (each) => 'share' in each && each.share,
  );

/** Which playground of the page a link is for: its id, or else its position. */
const addressOf = (root: Element) => root.id || sharing(root).indexOf(root);

/** A link to this page that holds the tool and its arguments, and neither an endpoint nor a secret. */
export function createLink(
  root: Element,
  store: Store,
  entry: Entry,
  args: JsonObject,
): { href: string; omitsSecrets: boolean } {
  const { servers } = store.state;
  const secrets = servers.flatMap(({ connection }) => connection?.client?.secrets ?? []);
  const holdsKey = (value: unknown) => secrets.some((each) => each.mask(value) !== value);
  const isEndpoint = (value: string) =>
    URL.canParse(value, location.href) &&
    servers.some(({ spec }) => spec.config.url === new URL(value, location.href).href);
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

function readLink(encoded: string): JsonObject {
  try {
    return asObject(parseTypedJson(decodeURIComponent(encoded)));
  } catch {
    return {};
  }
}

/** Either name may have its server's in front. */
const nameSameTool = (a: string, b: string) => `/${a}`.endsWith(`/${b}`) || b.endsWith(`/${a}`);

/** Selects and fills, and never runs. */
function openLink(root: Element, store: Store, encoded: string): void {
  const only = store.state.settings.tool;
  const { v, box, tool, args } = readLink(encoded);
  if (v !== VERSION || typeof tool !== 'string' || !isObject(args)) {
    if (sharing(root)[0] === root) store.rejectLink(storeError('badLink'));
    return;
  }
  if (box !== addressOf(root) || (only && !nameSameTool(only, tool))) return;
  store.select(tool);
  store.fill(args);
  root.scrollIntoView({ block: 'nearest' });
}

/** The link in the page's address, if it is for this playground. */
export function linkFor(root: Element, store: Store): string | undefined {
  const link = store.state.settings.share ? linkIn(location.hash) : undefined;
  return link && readLink(link).box === addressOf(root) ? link : undefined;
}

/** Opens the link in the page's address, once for each time that it appears there or is clicked. */
export const followShareLinks: Feature = (root, store, signal) => {
  let opened: string | undefined;
  onNavigate((clicked) => {
    const link = linkIn(location.hash);
    const isNew = link !== opened || (clicked && linkIn(clicked) === link);
    opened = link;
    if (isNew && link !== undefined) openLink(root, store, link);
  }, signal);
};
