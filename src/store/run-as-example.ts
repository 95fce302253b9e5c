import { leavesOf } from '../base/leaves.js';
import { PLACEHOLDER } from '../base/secrets/placeholders.js';
import type { Example } from '../protocol/snapshot/format.js';
import { expandTemplate } from '../reference/uri-template.js';
import { withPlaceholders } from './describe-call.js';
import type { Run } from './run.js';
import type { Store } from './store.js';

/**
 * A run as an entry of the examples file, which takes each secret from a variable. The `store`
 * knows the reader's key, which may stand in any argument.
 */
export function exampleOf({ entry, args }: Run, store: Store | undefined): Example {
  const { list, name } = entry;
  const shown = withPlaceholders(store, entry, args);
  if (list === 'resources') return { resource: name };
  if (list === 'resourceTemplates') return { resource: expandTemplate(name, shown) };
  const request = list === 'tools' ? { tool: name } : { prompt: name };
  if (!Object.keys(shown).length) return request;
  // The prefix keeps an argument named `path` from getting the shell's PATH.
  const variables = [...leavesOf(shown)]
    .filter(({ value, key }) => key && value === PLACEHOLDER)
    .map(
      ({ pointer }) => [pointer, `EXAMPLE${pointer.replace(/\W+/g, '_').toUpperCase()}`] as const,
    );
  return {
    ...request,
    arguments: shown,
    ...(variables.length > 0 && { argumentsFromEnv: Object.fromEntries(variables) }),
  };
}
