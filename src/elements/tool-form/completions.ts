import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { ignore, sleep } from '../../base/async.js';
import { valueAt } from '../../base/values.js';
import type { FormModel } from '../../schema/draft/form-model.js';
import type { FormNode } from '../../schema/draft/node.js';
import type { Entry } from '../../store/catalogue.js';
import { suggestValues } from '../../store/completions.js';
import type { ServerState } from '../../store/connection/state.js';
import type { Store } from '../../store/store.js';

const TYPING_PAUSE = 150;

interface Host extends ReactiveControllerHost {
  readonly entry?: Entry;
  readonly store?: Store;
  readonly server?: ServerState;
  readonly model: FormModel;
}

/** The server's suggestions for the argument of a prompt or template that is being typed. */
export class Completions implements ReactiveController {
  private current?: { key: string; name: unknown; values: string[] };
  private control?: AbortController;

  constructor(private readonly host: Host) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.control?.abort();
  }

  valuesFor({ name }: FormNode): string[] | undefined {
    const { current } = this;
    return current?.name === name && current.key === this.host.entry?.key
      ? current.values
      : undefined;
  }

  request({ name, parent }: FormNode): void {
    const { entry, store, server, model } = this.host;
    const isOffered = valueAt(server?.description?.capabilities, ['completions']);
    if (!store || !entry || entry.kind === 'tool' || !isOffered || parent?.parent) return;
    this.control?.abort();
    const { signal } = (this.control = new AbortController());
    const args = model.read().value ?? {};
    sleep(TYPING_PAUSE, signal)
      .then(async () => {
        const values = await suggestValues(store, entry, String(name), args, signal);
        this.current = { key: entry.key, name, values };
        this.host.requestUpdate();
      })
      .catch(ignore); // Suggestions are a courtesy, and the wire log shows a failure.
  }
}
