import type { CallDescription } from './call.js';
import { curl } from './curl.js';
import { fetchSnippet } from './fetch.js';
import { snippetNames } from './language.js';
import { pipe } from './pipe.js';
import { python } from './python.js';
import { typescript } from './typescript.js';

export type { CallDescription } from './call.js';

const WRITERS = { curl, fetch: fetchSnippet, Shell: pipe, TypeScript: typescript, Python: python };

/** The functions that write a call to this server as code, by the name of each one's tab. */
export const snippetsFor = (
  server?: Pick<CallDescription, 'command'>,
): Record<string, (call: CallDescription) => string> =>
  Object.fromEntries(snippetNames(server).map((name) => [name, WRITERS[name]]));

/** Those for a server with a URL. */
export const SNIPPETS = snippetsFor();
