import { ignore, sleep } from '../../base/async.js';
import { valueAt } from '../../base/values.js';
import type { Client } from '../../protocol/client/client.js';
import type { Slot } from '../../schema/draft/slot.js';
import type { Entry } from '../../store/catalogue.js';

const TYPING_PAUSE = 150;

/** The server's suggestions for the argument of a prompt or template that is being typed. */
export class Completions {
  private current?: { key: string; pointer: string; values: string[] };
  private control?: AbortController;

  constructor(private readonly onChange: () => void) {}

  valuesFor(entry: Entry | undefined, { pointer }: Slot): string[] {
    const { current } = this;
    return current?.pointer === pointer && current.key === entry?.key ? current.values : [];
  }

  request(entry: Entry | undefined, slot: Slot, client?: Client): void {
    if (
      !entry ||
      entry.kind === 'tool' ||
      !valueAt(client?.server.capabilities, ['completions']) ||
      slot.parent?.parent
    )
      return;
    this.control?.abort();
    const { signal } = (this.control = new AbortController());
    const others =
      slot.parent?.members().filter(({ name, draft }) => name !== slot.name && draft.text) ?? [];
    const params = {
      ref:
        entry.kind === 'prompt'
          ? { type: 'ref/prompt', name: entry.name }
          : { type: 'ref/resource', uri: entry.name },
      argument: { name: slot.name, value: slot.draft.text ?? '' },
      context: {
        arguments: Object.fromEntries(others.map(({ name, draft }) => [name, draft.text])),
      },
    };
    sleep(TYPING_PAUSE, signal)
      .then(async () => {
        this.current = {
          key: entry.key,
          pointer: slot.pointer,
          values: (await client?.complete(params, { signal })) ?? [],
        };
        this.onChange();
      })
      .catch(ignore); // Suggestions are a courtesy, and the wire log shows a failure.
  }
}
