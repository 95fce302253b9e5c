import type { CodeLanguage } from '../highlight.js';

const LANGUAGES: Record<string, CodeLanguage> = {
  JSON: 'json',
  curl: 'shell',
  Shell: 'shell',
  Python: 'python',
};

/** How to colour the snippet in the tab of that name. */
export const snippetLanguage = (name: string): CodeLanguage => LANGUAGES[name] ?? 'javascript';
