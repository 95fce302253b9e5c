import { leavesOf, type Leaf } from '../../base/leaves.js';
import { isDistinctive, maskStrings } from '../../base/secrets.js';
import { LISTS, type Snapshot } from '../../protocol/snapshot/format.js';
import type { Credential, Credentials } from '../credentials.js';
import { CliError } from '../errors.js';
import { namedItems } from './names.js';

/** In a list, only these are prose. The rest makes up forms and requests. */
const PROSE = ['title', 'description', 'instructions'];
/** A word under these is the server's or the protocol's vocabulary. */
const VOCABULARY = ['name', 'enum', 'required', 'type', 'role', 'mimeType'];
/** A shorter value is everywhere by chance. */
const SHORTEST = 4;
const SHOWN_DOUBTS = 10;

/** The snapshot as it may be published, with `notes` of it. Throws where only the author can tell. */
export function maskSnapshot(
  snapshot: Snapshot,
  credentials: Credentials,
  notes: string[],
): Snapshot {
  const { all, rulings } = credentials;
  const unknown = rulings.secret.find((name) =>
    all.every(({ candidate }) => candidate.name.toLowerCase() !== name),
  );
  if (unknown !== undefined) throw new CliError('cliUnknownSecret', { name: unknown });
  if (!all.length) return snapshot;

  const sources = new Set<string>();
  const mask = (part: unknown, isList: boolean) =>
    maskStrings(part, (leaf, key) =>
      all.reduce((rest, credential) => {
        if (isList && !PROSE.includes(key) && !credential.isDeclared) return rest;
        const shown = credential.mask(rest, key);
        if (shown !== rest) sources.add(credential.candidate.source);
        return shown;
      }, leaf),
    );
  const masked = { ...snapshot };
  for (const part of ['server', ...LISTS, 'examples'] as const)
    Object.assign(masked, { [part]: mask(snapshot[part], part !== 'examples') });

  const doubts = new Set(all.flatMap((credential) => doubtAbout(credential, masked) ?? []));
  if (doubts.size)
    throw new CliError('cliDoubts', { places: [...doubts].slice(0, SHOWN_DOUBTS).join('\n') });
  for (const source of sources) notes.push(`Masked a credential from ${source}.`);
  return masked;
}

/** Names the first place where a value is left that may be the credential. */
function doubtAbout(credential: Credential, snapshot: Snapshot): string | undefined {
  const { name, source, value, context = '' } = credential.candidate;
  const isWord = !isDistinctive(value);
  if (credential.isDeclared || value.length < SHORTEST) return undefined;
  const openWords = context.toLowerCase().split(/[^a-z\d]+/);
  if (isWord && openWords.includes(value.toLowerCase())) return undefined;
  let first: string | undefined;
  for (const [place, part] of partsOf(snapshot)) {
    for (const leaf of leavesOf(part)) {
      if (!credential.occursIn(leaf.value, leaf.key)) continue;
      if (isWord && isVocabulary(leaf)) return undefined;
      first ??= `  ${place} at ${leaf.pointer} holds the value of ${source}: --secret ${name} or --public ${name}`;
    }
  }
  return first;
}

/** A `name` or `type` inside a result's data is just more data. */
const isVocabulary = ({ key, pointer }: Leaf) =>
  key === undefined || (VOCABULARY.includes(key) && !pointer.includes('/structuredContent/'));

function* partsOf(snapshot: Snapshot): Generator<[place: string, part: unknown]> {
  yield ['the server', snapshot.server];
  yield* namedItems(snapshot);
  for (const [index, example] of snapshot.examples.entries())
    yield [`example ${index + 1}`, example];
}
