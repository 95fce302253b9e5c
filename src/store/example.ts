import type { Example } from '../protocol/snapshot/format.js';
import { inputSchemaOf } from '../reference/input-schema.js';
import { expandTemplate } from '../reference/uri-template.js';
import type { Server } from './connection/server.js';
import { withPlaceholders } from './describe-call.js';
import type { Run } from './run.js';

/**
 * A run as an entry of the examples file, with a placeholder for each secret. The run's `server`
 * knows the reader's key, which may stand in any argument.
 */
export function exampleOf({ entry, args }: Run, server: Server | undefined): Example {
  const { list, name } = entry;
  const shown = withPlaceholders(inputSchemaOf(entry), args, server);
  if (list === 'resources') return { resource: name };
  if (list === 'resourceTemplates') return { resource: expandTemplate(name, shown) };
  const request = list === 'tools' ? { tool: name } : { prompt: name };
  return Object.keys(shown).length ? { ...request, arguments: shown } : request;
}
