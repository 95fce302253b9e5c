import type { OutputLine } from '../../protocol/serve/messages.js';
import type { CallOptions } from '../calls/context.js';
import { relisted } from '../catalogue.js';
import type { Run } from '../run.js';
import type { Store } from '../store.js';
import type { ServeLink } from './link.js';

/** Has the store meet each new process as a new server. Returns the function that ends this. */
export function followRestarts(link: ServeLink, store: Store): () => void {
  let { status: before } = link.state;
  const follow = () => {
    const { status } = link.state;
    const [server] = store.state.servers;
    if (!server || !status) return;
    store.servers.useUpstream(status.upstream);
    const isRestarted = before && status.generation !== before.generation;
    const isBack = status.state === 'running' && before?.state !== 'running';
    before = status;
    // At once: the handshake waits in `serve`, and connecting later would cut off a call that does too.
    if (isRestarted || (isBack && server.status === 'failed')) store.servers.reconnect(server.key);
  };
  follow();
  return link.subscribe(follow);
}

/** Sends a run's arguments again, to its entry as the server now lists it, unless some are missing. */
export async function runAgain(store: Store, run: Run, confirm: CallOptions['confirm']) {
  await store.until(() => store.state.status !== 'connecting');
  const entry = relisted(store.state.catalogue, run.entry) ?? run.entry;
  store.select(entry);
  if (!run.lacksArguments && run.error?.code !== 'invalidFields')
    await store.call(entry, run.args, { origin: 'reader', confirm }).result;
}

/** What the server wrote while it was answering this run. */
export function outputOf({ entry, time, duration, state }: Run, lines: OutputLine[]) {
  const end = state === 'running' ? Infinity : time + (duration ?? -Infinity);
  return lines.filter(
    ({ kind, calls }) =>
      kind === 'output' &&
      calls.some(
        ({ sent, name = entry.name }) => time <= sent && sent <= end && name === entry.name,
      ),
  );
}
