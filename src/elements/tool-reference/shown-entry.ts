import type { OutlineKind } from '../../reference/outline/index.js';
import type { Entry } from '../../store/catalogue.js';

/** An entry of the catalogue, or as much of one as a page's `.tool` gives. */
export type ShownEntry = Entry | Pick<Entry, 'list' | 'definition'>;

const KINDS = {
  tools: 'tool',
  prompts: 'prompt',
  resources: 'resource',
  resourceTemplates: 'template',
} as const;

export const kindOf = ({ list }: ShownEntry): OutlineKind => KINDS[list];

/** The same for an entry whose list was read again, so that what the reader unfolded stays open. */
export const identityOf = (entry: ShownEntry): unknown =>
  'key' in entry ? entry.key : entry.definition.name;
