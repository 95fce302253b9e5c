import type { Strings } from './strings.js';

export type { Strings };

/** Replacements for English texts. */
export type Dictionary = Partial<Strings> & Partial<Record<string, string>>;

/** The dictionary for a language tag. English needs none: each part of the code brings its own. */
export function loadDictionary(language: string): Promise<{ default: Strings }> | undefined {
  if (/^ja\b/i.test(language)) return import('./ja.js');
  if (/^zh[-_](hant|tw|hk|mo)/i.test(language)) return import('./zh-hant.js');
  return /^zh/i.test(language) ? import('./zh-hans.js') : undefined;
}
