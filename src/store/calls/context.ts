import type { JsonObject } from '../../base/values.js';
import type { ElicitResult } from '../../protocol/types.js';
import type { Entry } from '../catalogue.js';
import type { PageTools } from '../page-tools/page-tools.js';
import type { Origin, Run } from '../run.js';
import type { Servers } from '../servers.js';
import type { PlaygroundState } from '../state.js';

export interface CallOptions {
  origin: Origin;
  signal?: AbortSignal;
  /** Asks the reader, where the call needs approval. Without it, such a call is declined. */
  confirm?: () => Promise<boolean>;
  /** "Send anyway". It counts only for the reader, and only for a remote tool. @internal */
  skipValidation?: boolean;
}

/** A call that has been asked for. */
export interface Call {
  /** The id of its run. */
  readonly id: number;
  /** Its run as it stands, once the gate has decided. */
  readonly run?: Run;
  /** Rejects unless the server answers. The run then says why, so nobody has to listen. */
  readonly result: Promise<JsonObject>;
}

/** What the page hears of calls. Pages log it, so the passwords among `args` are masked. */
export interface CallEvents {
  /** Returning false stops the call. */
  call(entry: Entry, args: JsonObject, origin: Origin): boolean;
  result(entry: Entry, args: JsonObject, result: JsonObject): void;
  error(error: Error, server?: string, name?: string): void;
}

/** What calls need of their store. */
export interface CallContext {
  readonly state: PlaygroundState;
  readonly servers: Servers;
  readonly pageTools: PageTools;
  readonly events: CallEvents;
  until(holds: () => unknown, signal?: AbortSignal): Promise<void>;
}

/** The side of a call that is no data: how to stop it, answer its questions and keep its run. */
export interface ActiveCall {
  readonly id: number;
  readonly control: AbortController;
  readonly answers: Map<number, (result: ElicitResult) => void>;
  /** Undefined while a name waits for the lists. */
  entry?: Entry;
  run?: Run;
  /** `soon` is for changes that come in floods. */
  putRun(run: Run, soon?: boolean): void;
}

/** A server checks its arguments for itself. The page's tools rely on the gate. */
export const maySkipValidation = ({ pageTools }: CallContext, entry: Entry): boolean =>
  entry.kind === 'tool' && !pageTools.serves(entry);
