import { ignore, sleep } from '../base/async.js';
import type { JsonObject } from '../base/values.js';
import { isVisibleTo, type Entry } from '../store/catalogue.js';
import type { Store } from '../store/store.js';
import type { ModelTool } from './models/types.js';
import { PortableNames } from './portable-names.js';
import { portableSchema } from './portable-schema.js';
import { cut } from './prompt.js';
import {
  prepareShortlist,
  SHORTLIST_SIZE,
  type Match,
  type Shortlist,
} from './shortlist/shortlist.js';

// No real tool has this name, and its portable form is `search_tools`.
const SEARCH = 'search\0tools';
// Where there are more tools than a model is shown, the search takes one of the places.
const PLACES = SHORTLIST_SIZE - 1;
const LONGEST_DESCRIPTION = 2000;
const SLOW_SERVER_WAIT = 3000;
// Holds 300 names of the length that public servers average.
const NAMES_CHARACTERS = 6500;
const RANKED_TOOLS = 300;

/** The tools that a model may use: how they are found, and how they look to it. */
export class Toolbox {
  private entries = new Map<string, Entry>();
  private readonly names = new PortableNames();
  private source?: readonly Entry[];
  private shortlist?: Promise<Shortlist>;

  constructor(private readonly store: Store) {}

  get size(): number {
    return this.current.size;
  }

  /** Whether there are too many tools to show them all. */
  get isSearchable(): boolean {
    return this.size > SHORTLIST_SIZE;
  }

  get searchName(): string {
    return this.names.of(SEARCH);
  }

  /** Waits for the servers' lists, though not for long once there are some tools. */
  async ready(signal: AbortSignal): Promise<void> {
    const { store } = this;
    const some = (status: string) => store.state.servers.some((s) => s.status === status);
    if (some('idle')) store.connect().catch(ignore);
    const isComplete = () => store.servers.settled;
    await store.until(() => !some('connecting') || store.state.catalogue.tool.length, signal);
    if (isComplete()) return;
    await Promise.race([store.until(isComplete, signal), sleep(SLOW_SERVER_WAIT, signal)]);
  }

  async match(text: string, previous?: string, limit?: number): Promise<Match[]> {
    const entries = this.current;
    this.shortlist ??= prepareShortlist(
      [...entries].map(([id, entry]) => ({
        ...entry.definition,
        name: id,
        triggers: this.store.pageTools.get(entry)?.triggers ?? [],
      })),
    );
    return (await this.shortlist)(text, { previous, limit });
  }

  /** The ids of all tools that a message may mean, likeliest first. */
  async rank(text: string, previous?: string): Promise<string[]> {
    // A short list keeps places for triggers, so it is not just the start of a long one.
    const lists = [PLACES, RANKED_TOOLS].map((limit) => this.match(text, previous, limit));
    return [...new Set((await Promise.all(lists)).flat().map(({ name }) => name))];
  }

  /** The ids of the tools that a model's query names, or else of those that match it. */
  async search(query: string): Promise<string[]> {
    const named = query.split(/[\s,"'`]+/).map((word) => this.byName(word)?.id);
    const isOnlyNames = named.every(Boolean);
    const matches = isOnlyNames ? [] : await this.match(query, '', PLACES);
    const ids = [...named, ...matches.map(({ name }) => name)].filter((id) => id !== undefined);
    return [...new Set(ids)].slice(0, PLACES);
  }

  byId(id: string): Entry | undefined {
    return this.current.get(id);
  }

  /** The tool that a model means by this name. */
  byName(name: string): Entry | undefined {
    return this.current.get(this.names.original(name) ?? name);
  }

  /** The tools that a model is shown in full. */
  offer(ranking: string[]): Entry[] {
    return this.inOrder(ranking).slice(0, this.isSearchable ? PLACES : SHORTLIST_SIZE);
  }

  /** What a model is told of the tools that are not on offer: their names, as far as they fit. */
  otherNames(ranking: string[]): string {
    if (!this.isSearchable) return '';
    const others = this.inOrder(ranking).slice(PLACES);
    const names = [];
    let room = NAMES_CHARACTERS;
    for (const { id } of others) {
      const name = this.names.of(id);
      if ((room -= name.length + 1) < 0) break;
      names.push(name);
    }
    const missing = others.length - names.length;
    const heading = `More tools exist. To use one, first call ${this.searchName} with its name as the query:`;
    return `${heading}\n${names.join(' ')}${missing ? `\n(and ${missing} more)` : ''}`;
  }

  describe(entries: Entry[]): ModelTool[] {
    const tools = entries.map(({ id, title, description, definition }) => ({
      name: this.names.of(id),
      description: cut(description || title, LONGEST_DESCRIPTION),
      inputSchema: portableSchema(definition.inputSchema).schema,
    }));
    return this.isSearchable ? [...tools, this.searchTool] : tools;
  }

  /** A model's arguments, under the names that the tool knows. */
  argumentsFor({ definition }: Entry, args: JsonObject): JsonObject {
    return portableSchema(definition.inputSchema).restore(args);
  }

  /** What the model reads after a search. */
  report(found: string[]): string {
    return found.length
      ? `You can now call: ${found.map((id) => this.names.of(id)).join(', ')}.`
      : 'Nothing matches. Try the name of a tool, or words in the language of the names.';
  }

  /** Every tool: the ranked ones first, and the others as they are listed. */
  private inOrder(ranking: string[]): Entry[] {
    const entries = this.current;
    return [...new Set([...ranking, ...entries.keys()])].flatMap((id) => entries.get(id) ?? []);
  }

  private get searchTool(): ModelTool {
    const query = { type: 'string', description: 'The name of a tool, or a few English keywords.' };
    return {
      name: this.searchName,
      description: `Searches all ${this.size} tools, and makes the best matches callable. Use it whenever no tool here fits the request.`,
      inputSchema: { type: 'object', properties: { query }, required: ['query'] },
    };
  }

  private get current(): Map<string, Entry> {
    const { tool: source } = this.store.state.catalogue;
    if (source !== this.source) {
      const visible = source.filter((entry) => isVisibleTo(entry, 'model'));
      this.entries = new Map(visible.map((entry) => [entry.id, entry]));
      this.names.reserve([...this.entries.keys()]);
      this.source = source;
      this.shortlist = undefined;
    }
    return this.entries;
  }
}
