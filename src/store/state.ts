import type { Exchange } from '../protocol/types.js';
import type { Catalogue, Entry } from './catalogue.js';
import type { ServerSpec } from './connection/server.js';
import type { ServerState, Status } from './connection/state.js';
import type { Drafts } from './drafts.js';
import type { History } from './history.js';
import type { Run } from './run.js';
import type { PageSelection, Selection } from './selection.js';
import type { SourceNote } from './steps/note.js';

/** What the page has declared. The members are the playground's properties of those names. */
export interface Settings extends PageSelection {
  /** The playground's own server, which may have no address, and then its `<mcp-server>`s. */
  servers: readonly ServerSpec[];
  tools?: string;
  /** As JSON text. */
  groups?: string;
  /** As JSON text. */
  argsFrom?: string;
  permissions?: string;
  editableEndpoint?: boolean;
  compact?: boolean;
  share?: boolean;
  appSandbox?: string;
}

/** One snapshot of all that a playground knows. */
export interface PlaygroundState extends History {
  status: Status;
  catalogue: Catalogue;
  selected?: Entry;
  /** Why the tool that the page or a link named is not selected. */
  selectionError?: Error;
  /** True from when the playground may connect until it disconnects. @internal */
  started: boolean;
  /** @internal */
  settings: Settings;
  /** A URL that the reader typed in place of the playground's own. @internal */
  typedEndpoint?: string;
  /** @internal */
  servers: readonly ServerState[];
  /** @internal */
  selection: Selection;
  /** @internal */
  drafts: Drafts;
  /** What the selection's form says of the arguments in `args-from`. @internal */
  sourceNotes?: readonly SourceNote[];
  /** The wire log, oldest first. An exchange changes in place, and the array is then new. @internal */
  log: readonly Exchange[];
  /** How many older exchanges have made room. @internal */
  droppedExchanges: number;
}

/** The server that lists an entry, while it is the playground's. */
export const serverOf = (
  state: PlaygroundState | undefined,
  entry: Entry | undefined,
): ServerState | undefined => state?.servers.find(({ key }) => key === entry?.server.key);

/** The reader's latest call, sent or not. */
export const lastCall = ({ runs }: PlaygroundState): Run | undefined =>
  runs.findLast(({ origin }) => origin === 'reader');

/** An app shows its own calls, and a script hears of its own refusals. Both are in the history. */
const takesTheView = ({ origin, state }: Run) =>
  origin !== 'app' && !(origin === 'script' && state === 'refused');

/** The run to show beside the selection: the one that the reader reopened, or else its latest. */
export function currentRun(state: PlaygroundState): Run | undefined {
  const { runs, selected, selection, settings } = state;
  const { tool } = settings;
  const own = runs.filter(({ entry }) =>
    selected ? entry.key === selected.key : !tool || tool === entry.id || tool === entry.name,
  );
  return own.find(({ id }) => id === selection.runId) ?? own.findLast(takesTheView);
}
