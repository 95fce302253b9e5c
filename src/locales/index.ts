import type { Strings } from './strings.js';

export type { Strings };

/** Replacements for English texts. */
export type Dictionary = Partial<Strings> & Partial<Record<string, string>>;

const LANGUAGES: [RegExp, () => Promise<{ default: Strings }>][] = [];

/** The dictionary for a language tag. English needs none: each part of the code brings its own. */
export const loadDictionary = (language: string): Promise<{ default: Strings }> | undefined =>
  LANGUAGES.find(([tag]) => tag.test(language))?.[1]();
