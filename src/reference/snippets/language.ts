import type { CodeLanguage } from '../highlight.js';
import type { CallDescription } from './call.js';

const LANGUAGES: Record<string, CodeLanguage> = {
  JSON: 'json',
  curl: 'shell',
  Shell: 'shell',
  Python: 'python',
};

/** The tabs whose code can reach a server. One that speaks stdio has no URL to fetch. */
export const snippetNames = (server?: Pick<CallDescription, 'command'>) =>
  server?.command
    ? (['Shell', 'TypeScript', 'Python'] as const)
    : (['curl', 'fetch', 'TypeScript', 'Python'] as const);

/** How to colour the snippet in the tab of that name. */
export const snippetLanguage = (name: string): CodeLanguage => LANGUAGES[name] ?? 'javascript';
