import { abortable, childController, ignore, sleep } from '../../base/async.js';
import { hasCode, toError } from '../../base/errors.js';
import { copyJson } from '../../base/json.js';
import type { JsonObject } from '../../base/values.js';
import { perhapsRan, protocolError } from '../../protocol/errors.js';
import type { ElicitResult } from '../../protocol/types.js';
import { findTool, type Entry } from '../catalogue.js';
import { storeError } from '../errors.js';
import { nextId, type Run } from '../run.js';
import type { ActiveCall, Call, CallContext, CallOptions } from './context.js';

// How long a bare name waits for slower servers, which might have a tool of that name too.
const AMBIGUITY_WAIT = 2000;

/** A list alone needs neither the gate nor the validator. */
const loadPerform = () => import('./perform.js');

/** The calls of one playground that have not ended. */
export class Calls {
  private readonly active = new Map<number, ActiveCall>();

  constructor(
    private readonly context: CallContext,
    private readonly onRun: (run: Run, soon?: boolean) => void,
  ) {}

  start(target: string | Entry, args: JsonObject, options: CallOptions): Call {
    const call: ActiveCall = {
      id: nextId(),
      control: childController(options.signal),
      answers: new Map(),
      entry: typeof target === 'string' ? undefined : target,
      putRun: (run, soon) => {
        call.run = run;
        if (this.active.has(call.id)) this.onRun(run, soon);
      },
    };
    this.active.set(call.id, call);
    const result = this.complete(
      call,
      typeof target === 'string' ? target : target.name,
      args,
      options,
    );
    result.catch(ignore);
    return {
      id: call.id,
      result,
      get run() {
        return call.run;
      },
    };
  }

  cancel(id: number): void {
    this.active.get(id)?.control.abort();
  }

  answer(questionId: number, result: ElicitResult): void {
    for (const { answers } of this.active.values()) answers.get(questionId)?.(result);
  }

  /** Ends the calls to a server. Where it `isGone`, so do those that may have been meant for it. */
  close(serverKey: string, isGone: boolean): void {
    for (const { id, entry, run, control } of this.active.values()) {
      if (entry ? entry.server.key !== serverKey : !isGone) continue;
      const closed = protocolError('closed');
      control.abort(
        run && !run.awaitsSignIn && entry?.kind === 'tool' ? perhapsRan(closed) : closed,
      );
      if (isGone) this.active.delete(id);
    }
  }

  private async complete(call: ActiveCall, name: string, given: JsonObject, options: CallOptions) {
    const { context } = this;
    const { signal } = call.control;
    try {
      // A copy, so that what is checked is what is sent.
      const args = copyJson(given);
      const loading = loadPerform().catch(ignore);
      const entry = (call.entry ??= await this.findTool(name, signal));
      const code = await loading;
      if (!code) throw storeError('loadFailed');
      const result = await code.perform(context, call, entry, args, options);
      context.events.result(entry, args, result);
      return result;
    } catch (thrown) {
      const error = toError(thrown);
      if (!signal.aborted && error.name !== 'AbortError' && !hasCode(error, 'closed'))
        context.events.error(error, call.entry?.server.name, call.entry?.name ?? name);
      throw thrown;
    } finally {
      this.active.delete(call.id);
      call.control.abort();
    }
  }

  /** Connects if need be, and waits for the lists that might have the name. */
  private async findTool(name: string, signal: AbortSignal): Promise<Entry> {
    const { context } = this;
    const { servers } = context;
    const find = () => findTool(context.state.catalogue.tool, name);
    if (hasCode(find(), 'unknownTool')) servers.connect();
    await context.until(() => servers.settled || !hasCode(find(), 'unknownTool'), signal);
    if (!servers.settled && servers.all.length > 1)
      await abortable(
        Promise.race([context.until(() => servers.settled), sleep(AMBIGUITY_WAIT)]),
        signal,
      );
    const found = find();
    if (found instanceof Error) throw servers.status === 'ready' ? found : servers.error;
    return found;
  }
}
