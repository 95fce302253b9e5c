import { stringifyJson } from '../../base/json.js';
import { LIST_OF } from '../../reference/outline/index.js';
import type { Page, Site } from './site.js';

/** A tool's form is of use even where nothing can answer it. */
export const hasPlayground = ({ endpoint }: Site, { kind, examples }: Page): boolean =>
  kind === 'tool' || Boolean(endpoint) || examples.length > 0;

/** The `tool` attribute of a page's box. */
export const subjectOf = ({ kind, name }: Page): string =>
  kind === 'tool' ? name : `${kind === 'prompt' ? kind : 'resource'}:${name}`;

/** One page's share of the snapshot, as JSON text, so that its box loads no other entry. */
export function ownSnapshot({ snapshot }: Site, { kind, definition, examples }: Page): string {
  const { snapshotVersion, server } = snapshot;
  const { name, title, version } = server.info ?? {};
  return stringifyJson({
    snapshotVersion,
    server: { info: { name, title, version } },
    [LIST_OF[kind]]: [definition],
    examples,
  });
}
