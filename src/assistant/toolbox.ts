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
const LONGEST_DESCRIPTION = 2000;
const SLOW_SERVER_WAIT = 3000;
const SAMPLE_SIZE = 12;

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
    const some = (status: string) => store.state.servers.some((s) => s.state.status === status);
    if (some('idle')) store.connect().catch(ignore);
    const isComplete = () => store.servers.settled;
    await store.until(() => !some('connecting') || store.state.catalogue.tool.length, signal);
    if (isComplete()) return;
    await Promise.race([store.until(isComplete, signal), sleep(SLOW_SERVER_WAIT, signal)]);
  }

  async match(text: string, previous: string): Promise<Match[]> {
    const entries = this.current;
    this.shortlist ??= prepareShortlist(
      [...entries].map(([id, entry]) => ({
        ...entry.definition,
        name: id,
        triggers: this.store.pageTools.get(entry)?.triggers ?? [],
      })),
    );
    return (await this.shortlist)(text, { previous });
  }

  byId(id: string): Entry | undefined {
    return this.current.get(id);
  }

  /** The tool that a model means by this name. */
  byName(name: string): Entry | undefined {
    return this.current.get(this.names.original(name) ?? name);
  }

  /** All tools where they are few. Otherwise the first of `ids`, and the search for the rest. */
  offer(ids: string[]): Entry[] {
    const wanted = new Set(this.isSearchable ? ids : [...ids, ...this.current.keys()]);
    const entries = [...wanted].flatMap((id) => this.byId(id) ?? []);
    return entries.slice(0, SHORTLIST_SIZE - Number(this.isSearchable));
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
  report(found: Entry[]): string {
    const list = (entries: Entry[]) => entries.map(({ id }) => this.names.of(id)).join(', ');
    if (found.length) return `You can now call: ${list(found)}.`;
    const stride = Math.ceil(this.size / SAMPLE_SIZE);
    const sample = [...this.current.values()].filter((_, index) => index % stride === 0);
    return `Nothing matches. Try other words, in the language of these names: ${list(sample)}.`;
  }

  private get searchTool(): ModelTool {
    const query = { type: 'string', description: 'A few keywords, usually in English.' };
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
