import type { PlaygroundState } from '../../store/state.js';

/** What decides which runs there are, and which of them is on show. */
export const watchRuns = ({ runs, selected, selection }: PlaygroundState): unknown[] => [
  runs,
  selected,
  selection.runId,
];
