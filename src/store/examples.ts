import type { Example } from '../protocol/snapshot/format.js';
import type { Entry } from './catalogue.js';
import { serverOf, type PlaygroundState } from './state.js';

/** An entry's examples in its server's snapshot, whether that answers or the server does. */
export const recordedExamples = (state: PlaygroundState | undefined, entry: Entry): Example[] =>
  serverOf(state, entry)?.recording?.examplesOf(entry) ?? [];
