import { stringifyJson } from '../../base/json.js';
import { LIST_KEYS } from '../../protocol/client/lists.js';
import { LISTS, type Snapshot } from '../../protocol/snapshot/format.js';

export const NOUNS = {
  tools: 'tool',
  prompts: 'prompt',
  resources: 'resource',
  resourceTemplates: 'resource template',
};

/** Each listed item, with what a message calls it, such as `tool "add"`. */
export function* namedItems(snapshot: Snapshot): Generator<[name: string, item: object]> {
  for (const list of LISTS) {
    for (const item of snapshot[list])
      yield [`${NOUNS[list]} ${stringifyJson(item[LIST_KEYS[list]])}`, item];
  }
}
