import { parseTypedJson } from '../../../base/json.js';
import { asObject, isObject, type JsonObject } from '../../../base/values.js';
import { storeError } from '../../../store/errors.js';
import type { Store } from '../../../store/store.js';
import type { Feature } from '../opt-in.js';
import { linkIn } from './link-address.js';
import { onNavigate } from './navigation.js';

export const VERSION = 1;

const sharing = (root: Element) =>
  [...(root.getRootNode() as Document).querySelectorAll(root.localName)].filter(
    (each) => 'share' in each && each.share,
  );

/** Which playground of the page a link is for: its id, or else its position. */
export const addressOf = (root: Element) => root.id || sharing(root).indexOf(root);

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
