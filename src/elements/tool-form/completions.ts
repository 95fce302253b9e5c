import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { ignore, sleep } from '../../base/async.js';
import { valueAt } from '../../base/values.js';
import { complete } from '../../protocol/client/complete.js';
import type { FormModel } from '../../schema/draft/form-model.js';
import type { FormNode } from '../../schema/draft/node.js';
import type { Entry } from '../../store/catalogue.js';
import type { Server } from '../../store/connection/server.js';
import type { Store } from '../../store/store.js';

const TYPING_PAUSE = 150;

interface Host extends ReactiveControllerHost {
  readonly entry?: Entry;
  readonly store?: Store;
  readonly server?: Server;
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
    const client = server?.connection?.client;
    const isOffered = valueAt(client?.server.capabilities, ['completions']);
    if (!client || !entry || entry.kind === 'tool' || !isOffered || parent?.parent) return;
    this.control?.abort();
    const { signal } = (this.control = new AbortController());
    const { [name]: value = '', ...others } = model.read().value ?? {};
    const texts = Object.entries(others).filter(([, other]) => typeof other === 'string');
    const params = {
      ref:
        entry.kind === 'prompt'
          ? { type: 'ref/prompt', name: entry.name }
          : { type: 'ref/resource', uri: entry.name },
      argument: { name, value },
      context: { arguments: Object.fromEntries(texts) },
    };
    sleep(TYPING_PAUSE, signal)
      .then(async () => {
        const values = await complete(client, params, { signal, owner: store?.servers.newOwner() });
        this.current = { key: entry.key, name, values };
        this.host.requestUpdate();
      })
      .catch(ignore); // Suggestions are a courtesy, and the wire log shows a failure.
  }
}
