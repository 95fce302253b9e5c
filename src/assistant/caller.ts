import { abortable } from '../base/async.js';
import { detailsOf, toError } from '../base/errors.js';
import { stringifyJson } from '../base/json.js';
import { MASK, withoutSecrets, type Secrets } from '../base/secrets.js';
import { isContainer, sameJson, type JsonObject } from '../base/values.js';
import { protocolError } from '../protocol/errors.js';
import type { Call } from '../store/calls/context.js';
import { checkCall, needsApproval } from '../store/calls/gate.js';
import type { Entry } from '../store/catalogue.js';
import { serverOf } from '../store/state.js';
import type { Store } from '../store/store.js';
import { resultText } from './prompt.js';
import type { Approval, CallStep, ShowStep } from './turn.js';

/** What the model is told of a call. */
export interface Outcome {
  text: string;
  isError: boolean;
}

export interface CallerOptions {
  show: ShowStep;
  signal: AbortSignal;
  /** Asks the reader even about a tool that may run unasked. */
  alwaysAsk?: boolean;
}

export const failure = (text: string): Outcome => ({ text, isError: true });

const textsIn = (value: unknown): string[] =>
  isContainer(value)
    ? Object.values(value).flatMap(textsIn)
    : typeof value === 'string'
      ? [value]
      : [];

/** Takes a model's calls to the reader and through the store's gate. */
export class Caller {
  /** The tools that the reader lets run unasked, by key, as they were at that moment. */
  private readonly grants = new Map<string, { entry: Entry; url?: string }>();

  constructor(
    private readonly store: Store,
    private readonly secrets: Secrets,
  ) {}

  get allowed(): Entry[] {
    return [...this.grants.values()].map(({ entry }) => entry);
  }

  revoke({ key }: Entry): void {
    this.grants.delete(key);
  }

  async call(entry: Entry, proposed: JsonObject, { show, signal, alwaysAsk }: CallerOptions) {
    const { store } = this;
    const connection = store.servers.connectionOf(entry.server.key);
    const change = show<CallStep>({
      kind: 'call',
      name: entry.id,
      entry,
      args: proposed,
      state: 'running',
    });
    let note = '';
    let call: Call | undefined;
    try {
      await checkCall(store, entry, proposed, { origin: 'model' });
      let args = proposed;
      let approved = this.isAllowed(entry);
      if (alwaysAsk || (!approved && needsApproval(store, entry, 'model'))) {
        const decision = new Promise<Approval | undefined>((decide) =>
          change({ state: 'proposed', decide }),
        );
        const approval = await abortable(decision, signal);
        change({ state: approval ? 'running' : 'declined', decide: undefined });
        if (!approval) {
          store.skip(entry, proposed, 'model');
          return failure('The reader declined this call. Do not try it again.');
        }
        // The reader said yes to the server as it was when the call was proposed.
        if (connection !== store.servers.connectionOf(entry.server.key))
          throw protocolError('closed');
        if (approval.always) this.allow(entry);
        ({ args } = approval);
        approved = true;
        if (!sameJson(args, proposed)) {
          const shown = this.hideSecrets(entry, args);
          note = `The reader changed the arguments to ${stringifyJson(shown)}.\n`;
          change({ args: shown });
        }
      }
      const confirm = () => Promise.resolve(approved);
      call = store.call(entry, args, { origin: 'model', signal, confirm });
      change({ runId: call.id });
      const result = await call.result;
      const isError = result.isError === true;
      change({ state: isError ? 'failed' : 'done' });
      return { text: note + resultText(result), isError };
    } catch (thrown) {
      const error = toError(thrown);
      const { state, mayHaveRun } = call?.run ?? {};
      if (signal.aborted || (state === 'cancelled' && !detailsOf(error).mayHaveRun)) {
        change({ state: 'stopped', decide: undefined, mayHaveRun });
        return failure(
          `${note}This call was stopped. It ${mayHaveRun ? 'may have' : 'did not'} run.`,
        );
      }
      if (!call) store.skip(entry, proposed, 'model', error);
      change({ state: state === 'failed' || mayHaveRun ? 'failed' : 'refused', error });
      return failure(note + error.message);
    }
  }

  /** A key that a server was given must not reach the model by way of a message or a description. */
  learnServerSecrets(): void {
    for (const secrets of this.store.servers.secrets) this.secrets.addAll(secrets);
  }

  private allow(entry: Entry): void {
    this.grants.set(entry.key, { entry, url: serverOf(this.store.state, entry)?.url });
  }

  /** A tool that has changed since, or has moved to another server, is asked about again. */
  private isAllowed(entry: Entry): boolean {
    const { key, definition } = entry;
    const known = this.grants.get(key);
    return (
      known !== undefined &&
      known.url === serverOf(this.store.state, entry)?.url &&
      sameJson(known.entry.definition, definition)
    );
  }

  /** A password that the reader typed into the form is for the tool alone, even if it is echoed. */
  private hideSecrets({ definition }: Entry, args: JsonObject): JsonObject {
    const shown = withoutSecrets(definition.inputSchema, args, MASK);
    const plain = new Set(textsIn(shown));
    for (const text of textsIn(args)) if (!plain.has(text)) this.secrets.add(text);
    return shown;
  }
}
