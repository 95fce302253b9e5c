import { parseJson, stringifyJson } from '../../base/json.js';
import { asText } from '../../base/values.js';
import { LIST_KEYS } from '../../protocol/client/lists.js';
import {
  LISTS,
  parseSnapshot,
  type Example,
  type Snapshot,
} from '../../protocol/snapshot/format.js';
import { LEGACY_VERSIONS } from '../../protocol/versions.js';
import type { CallDescription } from '../../reference/snippets/index.js';
import type { Connection } from '../connection.js';
import type { Credentials } from '../credentials.js';
import { CliError } from '../errors.js';
import { readRequiredFile } from '../files.js';
import { capture } from '../record/capture.js';
import { readExamples } from '../record/examples.js';
import { NOUNS } from '../record/names.js';

export interface Source {
  snapshot: Snapshot;
  /** How a snippet is to talk to the server. */
  route: Pick<CallDescription, 'version' | 'hasSession' | 'sse'>;
  /** What the author should know, though it stops nothing. */
  notes: string[];
}

/** Most servers of either era answer this, whether or not they keep sessions. */
const usualRoute = (version: string = LEGACY_VERSIONS[0]) => ({
  version,
  hasSession: true,
  sse: false,
});

export async function savedSource({
  snapshot: file,
  protocol,
}: {
  snapshot: string;
  protocol?: string;
}): Promise<Source> {
  const snapshot = parseSnapshot(await readRequiredFile(file), file);
  // The reference would lack tools, and a run would remove the pages that they have.
  if (snapshot.hasMorePages) throw new CliError('cliPartialList', { file });
  const notes: string[] = [];
  // As in the element, an item needs a name, and the first of that name counts.
  for (const list of LISTS) {
    const names = new Set<string>();
    snapshot[list] = snapshot[list].filter((item, index) => {
      const name = asText(item[LIST_KEYS[list]]);
      if (name && !names.has(name)) return names.add(name);
      const flaw = name ? `repeats ${stringifyJson(name)}` : `has no ${LIST_KEYS[list]}`;
      notes.push(`Left out ${NOUNS[list]} ${index + 1}, which ${flaw}.`);
      return false;
    });
  }
  return { snapshot, route: usualRoute(protocol), notes };
}

export async function liveSource(
  { examples: file, check }: { examples?: string; check: boolean },
  connection: Connection,
  credentials: Credentials,
): Promise<Source> {
  const examples = await readExamples(file);
  file ??= '';
  if (check && examples.some(({ varies }) => varies))
    throw new CliError('cliVaryingPages', { file });
  const { snapshot, notes, client } = await capture(connection, examples, file, credentials);
  const { route, server } = client;
  return {
    // Read back, so that typed numbers are spelled as a recorded file would give them.
    snapshot: { ...snapshot, examples: parseJson(stringifyJson(snapshot.examples)) as Example[] },
    route: connection.target.url
      ? { version: server.protocolVersion, hasSession: route.hasSession, sse: !route.url }
      : usualRoute(connection.target.protocol),
    notes,
  };
}
