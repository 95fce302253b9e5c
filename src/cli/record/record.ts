import { hasCode } from '../../base/errors.js';
import { stringifyJson } from '../../base/json.js';
import {
  LISTS,
  parseSnapshot,
  snapshotError,
  type Snapshot,
} from '../../protocol/snapshot/format.js';
import { MAX_MESSAGE_BYTES } from '../../protocol/transports/body.js';
import type { Connection } from '../connection.js';
import type { Credentials } from '../credentials.js';
import { CliError } from '../errors.js';
import { readTextFile, replaceFile } from '../files.js';
import type { RecordOptions } from '../options.js';
import { count, listOf, say, warn } from '../terminal.js';
import { capture } from './capture.js';
import { differences } from './differences.js';
import { readExamples } from './examples.js';
import { NOUNS } from './names.js';

const SHOWN_DIFFERENCES = 50;

/** Writes or checks a snapshot. Resolves to the exit code. */
export async function record(
  options: RecordOptions,
  connection: Connection,
  credentials: Credentials,
): Promise<number> {
  const { out, check, examples: examplesFile } = options;
  // All that can be refused without the server is refused before an example runs.
  const examples = await readExamples(examplesFile);
  const saved = await readSaved(options);
  const hasUnlistedExamples = examplesFile === undefined && Boolean(saved?.examples.length);
  if (hasUnlistedExamples && !check) throw new CliError('cliWouldLoseExamples', { file: out });

  const { snapshot, notes } = await capture(connection, examples, examplesFile ?? '', credentials);
  const text = `${stringifyJson(snapshot, 2)}\n`;
  if (Buffer.byteLength(text) > MAX_MESSAGE_BYTES)
    throw snapshotError('snapshotTooLarge', { url: out });
  // Reading it as a page would shows that a page can.
  const current = parseSnapshot(text, out);
  for (const note of new Set(notes)) warn(note);

  if (check && saved) {
    if (hasUnlistedExamples) warn('The examples were not run. Pass --examples to check them too.');
    const found = differences(hasUnlistedExamples ? { ...saved, examples: [] } : saved, current);
    return report(found, out);
  }
  await replaceFile(out, text);
  const sizes = LISTS.map((list) => count(current[list].length, NOUNS[list]));
  say(`Wrote ${out}: ${sizes.join(', ')} and ${count(examples.length, 'example')}.`);
  return 0;
}

async function readSaved({ out, check }: RecordOptions): Promise<Snapshot | undefined> {
  const text = await readTextFile(out);
  if (check && text === undefined) throw new CliError('cliNothingToCheck', { file: out });
  if (check) return parseSnapshot(text ?? '', out);
  if (!text?.trim()) return undefined;
  if (!text.includes('"snapshotVersion"')) throw new CliError('cliNotOurs', { file: out });
  try {
    return parseSnapshot(text, out);
  } catch (error) {
    // Recording again is how a damaged snapshot, such as one with a merge conflict, is mended.
    if (hasCode(error, 'snapshotTooNew')) throw error;
    return undefined;
  }
}

function report(found: string[], out: string): number {
  if (!found.length) {
    say(`${out} matches the server.`);
    return 0;
  }
  warn(`${out} no longer matches the server:\n${listOf(found, SHOWN_DIFFERENCES, 'difference')}`);
  warn('Run the same command without --check to update it.');
  if (found.some((line) => /^~ example .* at \/result/.test(line)))
    warn(
      'If a value differs on every call, list it in its example, as in "varies": ["/ticket/id"]. "varies": true leaves out the whole result.',
    );
  return 1;
}
