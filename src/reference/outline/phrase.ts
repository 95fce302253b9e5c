import type { Params } from '../../base/text.js';
import type { formStrings } from '../../locales/en/form.js';
import type { referenceStrings } from '../../locales/en/reference.js';
import type { schemaStrings } from '../../locales/en/schema.js';

type OutlineKey = keyof (typeof formStrings & typeof referenceStrings & typeof schemaStrings);

/** A text that is not yet in any language: its key, and what fills its places. */
export interface Phrase<Key extends OutlineKey = OutlineKey> {
  key: Key;
  params?: Record<string, string | number | Phrase<Key>>;
}

export type Translate<Key extends OutlineKey = OutlineKey> = (key: Key, params?: Params) => string;

/** A phrase as plain text. It may quote a server's names and values. */
export function say<Key extends OutlineKey>(
  { key, params }: Phrase<Key>,
  t: Translate<NoInfer<Key>>,
): string {
  if (!params) return t(key);
  const places = Object.entries(params).map(
    ([name, value]) => [name, typeof value === 'object' ? say(value, t) : value] as const,
  );
  return t(key, Object.fromEntries(places));
}
