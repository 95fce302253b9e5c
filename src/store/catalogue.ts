import { namePattern, splitWords } from '../base/text.js';
import { asArray, asObject, asText, type JsonObject } from '../base/values.js';
import { LIST_KEYS, type ListName } from '../protocol/client/lists.js';
import { storeError } from './errors.js';

export const ENTRY_KINDS = ['tool', 'resource', 'prompt'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** A tool, prompt, resource or resource template of one server, as plain data. */
export interface Entry {
  /** Stays the same when the list is read again, and after a reload. */
  key: string;
  kind: EntryKind;
  list: ListName;
  /** A tool's or prompt's name, or a resource's URI or template. */
  name: string;
  /** What the page calls it: its name, or `server/name` where the name alone is not enough. */
  id: string;
  /** Its name, unless that reads as another server's. @internal */
  shortName: string;
  title: string;
  description: string;
  server: { key: string; name: string };
  /** As the server sent it, so no member can be relied on. */
  definition: JsonObject;
}

export type Catalogue = Readonly<Record<EntryKind, readonly Entry[]>>;

/** What one server lists. */
export interface Source {
  key: string;
  name: string;
  lists: Partial<Record<ListName, { items: readonly object[] }>>;
}

const LISTS: Record<EntryKind, ListName[]> = {
  tool: ['tools'],
  resource: ['resources', 'resourceTemplates'],
  prompt: ['prompts'],
};

export const titleOf = ({ title, annotations, name }: JsonObject): string =>
  asText(title) || asText(asObject(annotations).title) || asText(name);

export const qualifiedName = ({ server, name }: Entry): string => `${server.name}/${name}`;

export const isDestructive = ({ annotations }: JsonObject): boolean =>
  asObject(annotations).destructiveHint === true;

/** Whether `_meta.ui.visibility` lets a model or an MCP App use the tool. */
export function isVisibleTo({ definition }: Entry, caller: 'model' | 'app'): boolean {
  const { visibility } = asObject(asObject(definition._meta).ui);
  return visibility == null || asArray(visibility).includes(caller);
}

/** Tells whether an entry is among space-separated names, in which `*` is a wildcard. */
export function matcherFor(names: string): (entry: Entry) => boolean {
  const globs = splitWords(names);
  const bare = namePattern(globs);
  // Only a glob with a slash speaks of servers: `get*` must not allow all tools of "getaway".
  const qualified = namePattern(globs.filter((glob) => glob.includes('/')));
  return (entry) => bare.test(entry.id) || qualified.test(qualifiedName(entry));
}

function entriesOf(source: Source, kind: EntryKind, sources: readonly Source[]): Entry[] {
  const server = { key: source.key, name: source.name };
  const otherPrefixes = sources.filter((other) => other !== source).map(({ name }) => `${name}/`);
  return LISTS[kind].flatMap((list) => {
    const prefix = `${server.key} ${list} `;
    return (source.lists[list]?.items ?? []).map((item) => {
      const definition = item as JsonObject;
      const name = asText(definition[LIST_KEYS[list]]);
      // A tool called "wiki/search" must not pass for the "search" of a server called "wiki".
      const id = otherPrefixes.some((other) => name.startsWith(other))
        ? `${server.name}/${name}`
        : name;
      const [title, description] = [titleOf(definition), asText(definition.description)];
      return {
        key: prefix + name,
        kind,
        list,
        name,
        id,
        shortName: id,
        title,
        description,
        server,
        definition,
      };
    });
  });
}

function qualifySharedNames(entries: Entry[]): Entry[] {
  const counts = new Map<string, number>();
  for (const { name } of entries) counts.set(name, (counts.get(name) ?? 0) + 1);
  return entries.map((entry) =>
    counts.get(entry.name) === 1 ? entry : { ...entry, id: qualifiedName(entry) },
  );
}

/** Every entry of the servers, without the tools that `allowed` leaves out. */
export function buildCatalogue(sources: readonly Source[], allowed?: string): Catalogue {
  const gather = (kind: EntryKind) => {
    let entries = sources.flatMap((source) => entriesOf(source, kind, sources));
    if (kind === 'tool' && allowed !== undefined) entries = entries.filter(matcherFor(allowed));
    return sources.length > 1 ? qualifySharedNames(entries) : entries;
  };
  return { tool: gather('tool'), resource: gather('resource'), prompt: gather('prompt') };
}

/** The one tool that `name` or `server/name` means, or the error that says why there is none. */
export function findTool(tools: readonly Entry[], name: string): Entry | Error {
  let found = tools.filter((tool) => tool.shortName === name);
  if (!found.length) found = tools.filter((tool) => qualifiedName(tool) === name);
  if (found.length > 1)
    return storeError('ambiguousTool', { name, names: found.map(({ id }) => id).join(', ') });
  return found[0] ?? storeError('unknownTool', { name });
}

/** What an attribute or an address calls an entry: `NAME`, `prompt:NAME` or `resource:URI`. */
export const anchorOf = ({ kind, id }: Entry): string => (kind === 'tool' ? id : `${kind}:${id}`);

/** The tool that `name` means, or else the prompt or resource with that anchor. */
export function findEntry({ tool, prompt, resource }: Catalogue, name: string): Entry | Error {
  const found = findTool(tool, name);
  if (!(found instanceof Error)) return found;
  return [...prompt, ...resource].find((entry) => anchorOf(entry) === name) ?? found;
}

/** An entry as it is listed now, if it still is. */
export const relisted = (catalogue: Catalogue, { kind, name, key }: Entry): Entry | undefined =>
  catalogue[kind].find((other) => other.name === name && other.key === key);
