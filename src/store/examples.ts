import type { Example } from '../protocol/snapshot/format.js';
import { examplesOf } from '../reference/examples.js';
import type { Entry } from './catalogue.js';
import type { Store } from './store.js';

/** An entry's examples in its server's snapshot, whether that answers or the server does. */
export function recordedExamples(store: Store | undefined, entry: Entry): Example[] {
  const { examples = [] } = store?.servers.of(entry)?.state.recording ?? {};
  return examplesOf(
    entry.list === 'resourceTemplates' ? 'template' : entry.kind,
    entry.name,
    examples,
  );
}
