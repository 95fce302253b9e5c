import { duePause } from '../../base/async.js';
import { toError } from '../../base/errors.js';
import { asArray, asObject, asText, isNumber, type JsonObject } from '../../base/values.js';
import { protocolError } from '../errors.js';
import type { Prompt, Resource, ResourceTemplate, Tool } from '../types.js';

export interface ListItems {
  tools: Tool;
  prompts: Prompt;
  resources: Resource;
  resourceTemplates: ResourceTemplate;
}

export type ListName = keyof ListItems;

export interface Listing<Item> {
  items: Item[];
  /** What was left out: each item's name or position, with the member at fault. */
  skipped: string[];
  /** For how many milliseconds the server calls it fresh, where it says so. */
  ttlMs?: number;
}

/** The capabilities that have lists. */
export const LIST_GROUPS = ['tools', 'prompts', 'resources'];

const MAX_ITEMS = 20_000;
const MAX_PAGES = 1000;

/** The member that identifies an item of each list. */
export const LIST_KEYS = {
  tools: 'name',
  prompts: 'name',
  resources: 'uri',
  resourceTemplates: 'uriTemplate',
} as const;

export const listMethod = (list: ListName): string =>
  list === 'resourceTemplates' ? 'resources/templates/list' : `${list}/list`;

/** Gathers every page. An item that is malformed, or that `check` throws on, costs only itself. */
export async function readList<List extends ListName>(
  list: List,
  readPage: (params: JsonObject) => Promise<JsonObject>,
  check?: (item: JsonObject) => unknown,
): Promise<Listing<ListItems[List]>> {
  const method = listMethod(list);
  const items = new Map<string, unknown>();
  const skipped: string[] = [];
  const cursors = new Set<string>();
  let params: JsonObject = {};
  let ttlMs = Infinity;
  for (;;) {
    const page = await readPage(params);
    await duePause();
    if (isNumber(page.ttlMs)) ttlMs = Math.min(ttlMs, +page.ttlMs);
    for (const value of asArray(page[list])) {
      const item = asObject(value);
      const key = asText(item[LIST_KEYS[list]]);
      try {
        if (!key) throw new Error(LIST_KEYS[list]);
        check?.(item);
        if (!items.has(key)) items.set(key, item);
      } catch (error) {
        skipped.push(`${key || `#${items.size + skipped.length + 1}`} (${toError(error).message})`);
      }
      if (items.size + skipped.length > MAX_ITEMS) throw protocolError('tooManyItems', { method });
    }
    const cursor = page.nextCursor;
    if (typeof cursor !== 'string' || cursors.has(cursor)) break;
    if (cursors.add(cursor).size >= MAX_PAGES) throw protocolError('tooManyPages', { method });
    params = { cursor };
  }
  return {
    items: [...items.values()] as ListItems[List][],
    skipped,
    ...(ttlMs > 0 && ttlMs < Infinity && { ttlMs }),
  };
}
