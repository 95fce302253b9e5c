import { escapePattern } from '../base/text.js';
import { asArray, asObject, asText, type JsonObject } from '../base/values.js';
import { LIST_KEYS, type ListName } from '../protocol/client/lists.js';
import { storeError } from './errors.js';
import type { Server } from './server.js';

export type EntryKind = 'tool' | 'resource' | 'prompt';

/** A tool, prompt, resource or resource template of one server. */
export class Entry {
  /** What the page calls it: its name, or `server/name` where servers share the name. */
  id: string;
  /** A tool's or prompt's name, or a resource's URI or template. */
  readonly name: string;
  /** Its name, unless that reads as another server's. */
  readonly shortName: string;

  constructor(
    readonly server: Server,
    readonly list: ListName,
    /** As the server sent it, so no member can be relied on. */
    readonly definition: JsonObject,
    servers: Server[],
  ) {
    const name = (this.name = asText(definition[LIST_KEYS[list]]));
    // A tool called "wiki/search" must not pass for the "search" of a server called "wiki".
    const poses = servers.some((other) => other !== server && name.startsWith(`${other.name}/`));
    this.id = this.shortName = poses ? this.qualifiedName : name;
  }

  get kind(): EntryKind {
    return this.list === 'tools' ? 'tool' : this.list === 'prompts' ? 'prompt' : 'resource';
  }

  /** Stays the same when the list is read again. */
  get key(): string {
    return `${this.server.id} ${this.list} ${this.name}`;
  }

  get qualifiedName(): string {
    return `${this.server.name}/${this.name}`;
  }

  get title(): string {
    return titleOf(this.definition);
  }

  get description(): string {
    return asText(this.definition.description);
  }

  /** Whether `_meta.ui.visibility` lets a model or an MCP App use the tool. */
  visibleTo(caller: 'model' | 'app'): boolean {
    const { visibility } = asObject(asObject(this.definition._meta).ui);
    return visibility == null || asArray(visibility).includes(caller);
  }
}

export const titleOf = ({ title, annotations, name }: JsonObject): string =>
  asText(title) || asText(asObject(annotations).title) || asText(name);

export const isDestructive = ({ annotations }: JsonObject): boolean =>
  asObject(annotations).destructiveHint === true;

export type Catalogue = Record<EntryKind, Entry[]>;

export const splitWords = (text = ''): string[] => text.split(/\s+/).filter(Boolean);

const globPattern = (glob: string) => glob.split('*').map(escapePattern).join('.*');

/** Every entry of the servers, without the tools that the `allowed` names and wildcards leave out. */
export function buildCatalogue(servers: Server[], allowed?: string): Catalogue {
  const globs = splitWords(allowed);
  const pattern =
    allowed !== undefined && new RegExp(`^(${globs.map(globPattern).join('|')})$`, 's');
  // Only a glob with a slash speaks of servers: `get*` must not allow all tools of "getaway".
  const qualified = new RegExp(
    `^(${globs
      .filter((glob) => glob.includes('/'))
      .map(globPattern)
      .join('|')})$`,
    's',
  );
  const gather = (...lists: ListName[]) => {
    const entries = servers
      .flatMap((server) =>
        lists.flatMap((list) =>
          (server.state.lists[list]?.items ?? []).map(
            (item) => new Entry(server, list, item, servers),
          ),
        ),
      )
      .filter(
        (entry) =>
          !pattern ||
          entry.list !== 'tools' ||
          pattern.test(entry.id) ||
          qualified.test(entry.qualifiedName),
      );
    if (servers.length < 2) return entries;
    const counts = new Map<string, number>();
    for (const { name } of entries) counts.set(name, (counts.get(name) ?? 0) + 1);
    for (const entry of entries) if (counts.get(entry.name) !== 1) entry.id = entry.qualifiedName;
    return entries;
  };
  return {
    tool: gather('tools'),
    resource: gather('resources', 'resourceTemplates'),
    prompt: gather('prompts'),
  };
}

/** The one tool that `name` or `server/name` means, or the error that says why there is none. */
export function findTool(tools: Entry[], name: string): Entry | Error {
  let found = tools.filter((tool) => tool.shortName === name);
  if (!found.length) found = tools.filter((tool) => tool.qualifiedName === name);
  if (found.length > 1)
    return storeError('ambiguousTool', { name, names: found.map(({ id }) => id).join(', ') });
  return found[0] ?? storeError('unknownTool', { name });
}
