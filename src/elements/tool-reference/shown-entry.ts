import { asArray, asObject, asText } from '../../base/values.js';
import type { Example } from '../../protocol/snapshot/format.js';
import { EXAMPLES_KEY } from '../../protocol/versions.js';
import type { OutlineKind } from '../../reference/outline/index.js';
import type { Entry } from '../../store/catalogue.js';

/** An entry of the catalogue, or as much of one as a page's `.tool` gives. */
export type ShownEntry = Pick<Entry, 'list' | 'definition'> & Partial<Entry>;

const KINDS = {
  tools: 'tool',
  prompts: 'prompt',
  resources: 'resource',
  resourceTemplates: 'template',
} as const;

export const kindOf = ({ list }: ShownEntry): OutlineKind => KINDS[list];

/** The examples that came with the entry. Those from a snapshot have their results. */
export const attachedExamples = ({ definition }: ShownEntry): Example[] =>
  asArray(asObject(definition._meta)[EXAMPLES_KEY])
    .map(asObject)
    .map(({ title, resource, arguments: args, result }) => ({
      title: asText(title),
      resource: asText(resource),
      arguments: asObject(args),
      result: asObject(result),
    }));

/** The same for an entry whose list was read again, so that what the reader unfolded stays open. */
export const identityOf = ({ key, definition }: ShownEntry): unknown => key ?? definition.name;
