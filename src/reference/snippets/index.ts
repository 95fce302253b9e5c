import type { CallDescription } from './call.js';
import { curl } from './curl.js';
import { fetchSnippet } from './fetch.js';
import { pipe } from './pipe.js';
import { python } from './python.js';
import { typescript } from './typescript.js';

export type { CallDescription } from './call.js';

/** Writes a call as code, by the name of each language's tab. */
export const SNIPPETS = { curl, fetch: fetchSnippet, TypeScript: typescript, Python: python };

/** Those that can reach the server: one that speaks stdio has no URL to fetch. */
export const snippetsFor = (
  server?: Pick<CallDescription, 'command'>,
): Record<string, (call: CallDescription) => string> =>
  server?.command ? { Shell: pipe, TypeScript: typescript, Python: python } : SNIPPETS;
