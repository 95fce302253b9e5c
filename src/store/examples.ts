import type { Example } from '../protocol/snapshot/format.js';
import type { Entry } from './catalogue.js';
import type { Store } from './store.js';

/** An entry's examples in its server's snapshot, whether that answers or the server does. */
export const recordedExamples = (store: Store | undefined, entry: Entry): Example[] =>
  store?.servers.of(entry)?.state.recording?.examplesOf(entry) ?? [];
