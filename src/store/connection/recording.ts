import { maskUrl } from '../../base/secrets.js';
import { asObject } from '../../base/values.js';
import { readList } from '../../protocol/client/lists.js';
import { LISTS, type Example, type Snapshot } from '../../protocol/snapshot/format.js';
import { loadSnapshot, replay } from '../../protocol/snapshot/replay.js';
import { MODERN_VERSIONS } from '../../protocol/versions.js';
import { examplesOf } from '../../reference/examples.js';
import { variablesIn } from '../../reference/uri-template.js';
import type { Entry } from '../catalogue.js';
import type { Recording } from './state.js';

async function listsOf(snapshot: Snapshot): Promise<Recording['lists']> {
  const read = async (list: (typeof LISTS)[number]) =>
    [list, await readList(list, () => Promise.resolve({ [list]: snapshot[list] }))] as const;
  return Object.fromEntries(await Promise.all(LISTS.map(read)));
}

function examplesFor({ list, kind, name }: Entry, { examples }: Snapshot): Example[] {
  if (list !== 'resourceTemplates') return examplesOf(kind, name, examples);
  // They were recorded as whole URIs.
  return examplesOf('template', name, examples).map((example) => ({
    ...example,
    arguments: variablesIn(example.resource ?? '', name),
  }));
}

/** A snapshot, as a connection shows it until its server answers, or in its place. */
export async function loadRecording(
  ...request: Parameters<typeof loadSnapshot>
): Promise<Recording> {
  const snapshot = await loadSnapshot(...request);
  if (snapshot.hasMorePages)
    console.warn(`${maskUrl(request[0])} has a "nextCursor", so it lists only some of the tools.`);
  const { info, instructions = '' } = snapshot.server;
  const place = {};
  return {
    description: {
      protocolVersion: MODERN_VERSIONS[0],
      capabilities: {},
      info: asObject(info),
      instructions,
    },
    lists: await listsOf(snapshot),
    examplesOf: (entry) => examplesFor(entry, snapshot),
    transport: replay(snapshot, place),
    place,
  };
}
