import { asObject } from '../../base/values.js';
import { readList } from '../../protocol/client/lists.js';
import { LISTS, type Snapshot } from '../../protocol/snapshot/format.js';
import { loadSnapshot, replay } from '../../protocol/snapshot/replay.js';
import { MODERN_VERSIONS } from '../../protocol/versions.js';
import type { Recording } from './state.js';

async function listsOf(snapshot: Snapshot): Promise<Recording['lists']> {
  const read = async (list: (typeof LISTS)[number]) =>
    [list, await readList(list, () => Promise.resolve({ [list]: snapshot[list] }))] as const;
  return Object.fromEntries(await Promise.all(LISTS.map(read)));
}

/** A snapshot, as a connection shows it until its server answers, or in its place. */
export async function loadRecording(
  ...request: Parameters<typeof loadSnapshot>
): Promise<Recording> {
  const snapshot = await loadSnapshot(...request);
  const { info, instructions = '' } = snapshot.server;
  return {
    server: {
      protocolVersion: MODERN_VERSIONS[0],
      capabilities: {},
      info: asObject(info),
      instructions,
    },
    lists: await listsOf(snapshot),
    examples: snapshot.examples,
    transport: replay(snapshot),
  };
}
