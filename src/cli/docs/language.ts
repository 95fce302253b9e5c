import { fill, type Params } from '../../base/text.js';
import { coreStrings } from '../../locales/en/core.js';
import { docsStrings } from '../../locales/en/docs.js';
import { installStrings } from '../../locales/en/install.js';
import { translationFor } from '../../locales/index.js';
import type { Strings } from '../../locales/strings.js';
import { outlineStrings } from '../../reference/outline/index.js';
import type { Language } from './options.js';

type Key = keyof Strings | keyof typeof docsStrings;

/** Gives plain text, which a format still has to escape. */
export type Translate = (key: Key, params?: Params) => string;

const DOCS_TRANSLATIONS = {
  en: undefined,
  ja: () => import('../../locales/ja/docs.js'),
  'zh-Hans': () => import('../../locales/zh-hans/docs.js'),
  'zh-Hant': () => import('../../locales/zh-hant/docs.js'),
};

export async function translatorFor(language: Language): Promise<Translate> {
  const texts: Partial<Record<Key, string>> = {
    ...coreStrings,
    ...outlineStrings,
    ...installStrings,
    ...docsStrings,
    ...(await translationFor(language)?.())?.default,
    ...(await DOCS_TRANSLATIONS[language]?.())?.default,
  };
  return (key, params) => (params ? fill(texts[key] ?? key, params) : (texts[key] ?? key));
}
