import { childController, ignore } from '../../base/async.js';
import { hasCode, toError } from '../../base/errors.js';
import { copyJson } from '../../base/json.js';
import type { JsonObject } from '../../base/values.js';
import { perhapsRan, protocolError } from '../../protocol/errors.js';
import type { ElicitResult } from '../../protocol/types.js';
import { findTool, type Entry } from '../catalogue.js';
import { storeError } from '../errors.js';
import { mayBeRunning, newRun, nextId, stoppedRun, type Run } from '../run.js';
import type { ActiveCall, Call, CallContext, CallOptions } from './context.js';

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

  /** Ends the calls to a server. If it `wasRemoved`, so do those that may have been meant for it. */
  close(serverKey: string, wasRemoved: boolean): void {
    for (const { id, entry, run, control } of this.active.values()) {
      if (entry ? entry.server.key !== serverKey : !wasRemoved) continue;
      const closed = protocolError('closed');
      control.abort(run && mayBeRunning(run) ? perhapsRan(closed) : closed);
      if (wasRemoved) this.active.delete(id);
    }
  }

  private async complete(call: ActiveCall, name: string, given: JsonObject, options: CallOptions) {
    const { context } = this;
    const { signal } = call.control;
    try {
      // A copy, so that what is checked is what is sent.
      const args = copyJson(given);
      if (!call.entry && hasCode(findTool(context.state.catalogue.tool, name), 'unknownTool'))
        context.servers.connect();
      const code = await loadPerform().catch(ignore);
      if (code) return await code.perform(context, call, name, args, options);
      const failure = storeError('loadFailed');
      if (call.entry)
        call.putRun(stoppedRun(newRun(call.id, call.entry, args, options.origin), failure));
      throw failure;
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
}
