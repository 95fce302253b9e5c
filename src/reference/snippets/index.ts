import { curl } from './curl.js';
import { fetchSnippet } from './fetch.js';
import { python } from './python.js';
import { typescript } from './typescript.js';

export type { CallDescription } from './call.js';

/** Writes a call as code, by the name of each language's tab. */
export const SNIPPETS = { curl, fetch: fetchSnippet, TypeScript: typescript, Python: python };
