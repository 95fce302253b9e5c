import type { Strings } from './strings.js';

const TRANSLATIONS = {
  ja: () => import('./ja/index.js'),
  'zh-Hans': () => import('./zh-hans/index.js'),
  'zh-Hant': () => import('./zh-hant/index.js'),
};

/** Imports the dictionary for a language tag. English needs none: each feature brings its own. */
export function translationFor(
  language: string,
): (() => Promise<{ default: Strings }>) | undefined {
  if (/^ja\b/i.test(language)) return TRANSLATIONS.ja;
  if (/^zh[-_](hant|tw|hk|mo)/i.test(language)) return TRANSLATIONS['zh-Hant'];
  return /^zh/i.test(language) ? TRANSLATIONS['zh-Hans'] : undefined;
}
