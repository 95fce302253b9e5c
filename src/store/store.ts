import { abortable, ignore, sleep } from '../base/async.js';
import { hasCode, toError } from '../base/errors.js';
import { parseTypedJson, stringifyJson } from '../base/json.js';
import { Observable, trim } from '../base/observable.js';
import { sameJson, type JsonObject } from '../base/values.js';
import { needsLocalNetworkClick } from '../protocol/diagnosis/local-network.js';
import { protocolError } from '../protocol/errors.js';
import type { Exchange, Message } from '../protocol/types.js';
import type { perform } from './calls/perform.js';
import { buildCatalogue, findTool, type Entry } from './catalogue.js';
import type { Status } from './connection/connection.js';
import { storeError } from './errors.js';
import { checkPageTool, type PageTool, type RegisteredTool } from './page-tools/page-tool.js';
import type { CallOptions, Origin, Run, Ticket } from './run.js';
import { Server } from './server.js';
import type { DraftHolder, Settings, StoreEvents, StoreState } from './state.js';

const HISTORY_LIMITS = { count: 50, size: 64 * 2 ** 20 };
const STATUS_ORDER: Status[] = ['ready', 'connecting', 'unauthorized', 'failed'];
// How long a bare name waits for slower servers, which might have a tool of that name too.
const AMBIGUITY_WAIT = 2000;
let nextId = 0;

const copyOf = (args: JsonObject) => parseTypedJson(stringifyJson(args)) as JsonObject;

/** All that one playground knows. Elements call its actions, and draw its snapshots. */
export class Store extends Observable<StoreState> {
  readonly id = nextId++;
  settings: Settings = { servers: [], timeout: 60 };
  readonly pageTools = new Map<string, RegisteredTool>();
  private readonly drafts = new Map<string, DraftHolder>();
  private readonly transport = async () =>
    (await import('./page-tools/transport.js')).pageTransport(this.pageTools);
  private started = false;
  /** How often an endpoint has changed. */
  private moves = 0;
  /** A tool's name from the page, or the entry that the reader picked. */
  private wanted?: string | Entry;
  private pendingArgs?: unknown;
  private complaint?: Error;
  private sources: unknown[] = [];
  private readonly reported = new WeakSet<Error>();
  private timer?: ReturnType<typeof setTimeout>;

  /** `loadCalls` brings the code that runs calls, which a list alone does not need. */
  constructor(
    private readonly events: StoreEvents,
    private readonly loadCalls: () => Promise<{ perform: typeof perform }>,
  ) {
    super({
      status: 'idle',
      servers: [],
      catalogue: buildCatalogue([]),
      runs: [],
      droppedRuns: 0,
      fills: 0,
      traffic: 0,
    });
  }

  configure(settings = this.settings): void {
    this.settings = settings;
    const before = this.state.servers;
    const page = {
      owner: this,
      name: 'page',
      config: { timeout: settings.timeout, transport: this.transport },
    };
    const specs: Settings['servers'] = this.pageTools.size
      ? [...settings.servers, page]
      : settings.servers;
    const servers = specs.map((spec) => {
      const known = before.find((server) => server.spec.owner === spec.owner);
      const moved = known?.spec.config.url !== spec.config.url;
      if (known?.configure(spec)) this.dropRuns(known, moved);
      if (known && moved) this.moves++;
      const server: Server =
        known ??
        new Server(
          spec,
          () => this.derive(),
          (exchange, message) => this.observe(server, exchange, message),
        );
      return server;
    });
    for (const server of before) if (!servers.includes(server)) this.release(server);
    this.state = { ...this.state, servers };
    for (const server of servers) {
      if (server.isPage || (this.started && !needsLocalNetworkClick(server.spec.config.url ?? '')))
        server.connect();
    }
    this.derive();
  }

  /** Connects to each server that needs no click. */
  start(): void {
    this.started = true;
    this.configure();
  }

  /** Connects to every server. Rejects if none can be used. */
  async connect(): Promise<void> {
    this.begin();
    await this.until(() => this.settled);
    if (this.state.status !== 'ready') throw this.connectionError;
  }

  /** Begins to connect, also where a server has failed or needs a click. */
  begin(servers = this.state.servers): void {
    this.started = true;
    for (const server of servers) server.connect(true);
    this.derive();
  }

  /** Shows why something that the page was asked to open cannot be opened. */
  complain(selectionError: Error): void {
    this.complaint = selectionError;
    this.derive();
  }

  disconnect(): void {
    this.started = false;
    for (const server of this.state.servers) this.release(server);
    this.derive();
  }

  select(wanted: string | Entry | undefined, reopened?: number): void {
    // Arguments that waited for a missing tool are not for the one that takes its place.
    if (this.state.selectionError) this.pendingArgs = undefined;
    this.wanted = wanted;
    this.complaint = undefined;
    this.state = { ...this.state, reopened };
    this.derive();
  }

  /** Puts arguments into an entry's form, or into that of the selection once there is one. */
  fill(args: unknown, entry?: Entry): void {
    if (entry) this.draft(entry).args = args;
    else this.pendingArgs = args;
    this.state = { ...this.state, fills: this.state.fills + 1 };
    this.derive();
  }

  draft({ key }: Entry): DraftHolder {
    const holder = this.drafts.get(key) ?? {};
    this.drafts.set(key, holder);
    return holder;
  }

  registerTool(tool: PageTool, signal?: AbortSignal): void {
    const registered = checkPageTool(tool, this.pageTools.has(tool.name));
    if (signal?.aborted) return;
    const changed = () => {
      this.configure();
      const { connection } = this.state.servers.find(({ isPage }) => isPage) ?? {};
      if (connection?.client) void connection.refresh('tools');
    };
    this.pageTools.set(tool.name, registered);
    // A framework removes a tool and registers it again at once, which must not end its call or draft.
    signal?.addEventListener(
      'abort',
      () => this.pageTools.delete(tool.name) && queueMicrotask(changed),
    );
    changed();
  }

  /** Runs an entry, or the tool of that name, if the gate lets it. */
  async call(target: string | Entry, given: JsonObject, options: CallOptions): Promise<JsonObject> {
    let entry = typeof target === 'string' ? undefined : target;
    try {
      // A copy, so that what is checked is what is sent.
      const args = copyOf(given);
      const { moves } = this;
      const loading = this.loadCalls();
      loading.catch(ignore);
      entry ??= await this.resolve(target as string, options.signal);
      const calls = await loading;
      // The call was meant for the servers as they were when it was asked for.
      if (moves !== this.moves) throw protocolError('closed');
      const result = await calls.perform(this, entry, args, options);
      this.events.result(entry, args, result);
      return result;
    } catch (thrown) {
      const error = toError(thrown);
      const cancelled =
        error.name === 'AbortError' || options.signal?.aborted || hasCode(error, 'closed');
      if (!cancelled) this.events.error(error, entry?.server, entry?.name ?? (target as string));
      throw thrown;
    }
  }

  /** Lets the page see a tool call, and stop it. */
  announce(entry: Entry, args: JsonObject, origin: Origin): boolean {
    return entry.kind !== 'tool' || this.events.call(entry, copyOf(args), origin);
  }

  /** Adds or replaces a run. With `soon`, a flood of changes is drawn at most once a frame. */
  putRun(run: Run, soon: boolean): void {
    const runs = [...this.state.runs];
    const index = runs.findIndex(({ id }) => id === run.id);
    const isNew = index < 0 && run.state === 'running';
    if (index < 0 && !isNew) return;
    runs[isNew ? runs.length : index] = run;
    const isOld = ({ state, id }: Run) => state !== 'running' && id !== run.id;
    // An app that polls must not push out the reader's runs, its own among them.
    const droppedRuns =
      this.state.droppedRuns +
      trim(runs, HISTORY_LIMITS, (each) => each.origin === 'app' && isOld(each)) +
      trim(runs, HISTORY_LIMITS, isOld);
    this.state = {
      ...this.state,
      runs,
      droppedRuns,
      ...(isNew && run.origin !== 'app' && { reopened: undefined }),
    };
    if (soon) this.updateSoon();
    else this.update();
  }

  /** Whether an exchange of a shared connection belongs in this playground's log. */
  owns({ owner }: Exchange): boolean {
    return !owner || (owner as Ticket).store === this.id;
  }

  /** True once no list is on its way. */
  private get settled(): boolean {
    return this.state.servers.every(({ isPage, state: { status, lists, error } }) =>
      isPage && status === 'ready' && !error
        ? sameJson(
            lists.tools?.items.map(({ name }) => name),
            [...this.pageTools.keys()],
          )
        : status !== 'connecting',
    );
  }

  private get connectionError(): Error {
    const { servers } = this.state;
    return (
      servers.find(({ state }) => state.error)?.state.error ??
      (servers.length ? protocolError('closed') : storeError('noServer'))
    );
  }

  private async resolve(name: string, signal?: AbortSignal): Promise<Entry> {
    const find = () => findTool(this.state.catalogue.tool, name);
    if (hasCode(find(), 'unknownTool')) this.begin();
    await this.until(() => this.settled || !hasCode(find(), 'unknownTool'), signal);
    if (!this.settled)
      await abortable(
        Promise.race([this.until(() => this.settled), sleep(AMBIGUITY_WAIT)]),
        signal,
      );
    const found = find();
    if (found instanceof Error) throw this.state.status === 'ready' ? found : this.connectionError;
    return found;
  }

  private release(server: Server): void {
    server.disconnect();
    this.dropRuns(server, false);
  }

  private dropRuns(server: Server, forget: boolean): void {
    const { runs } = this.state;
    for (const run of runs) if (run.entry.server === server) run.cancel();
    if (forget)
      this.state = { ...this.state, runs: runs.filter(({ entry }) => entry.server !== server) };
  }

  private observe(server: Server, exchange: Exchange, message?: Message): void {
    if (!this.owns(exchange)) return;
    const isAnswer = message !== exchange.message;
    if (message && isAnswer && exchange.owner) (exchange.owner as Ticket).size += exchange.size;
    if (message)
      this.events.message(
        message,
        isAnswer === (exchange.direction === 'sent') ? 'received' : 'sent',
        server,
      );
    this.state = { ...this.state, traffic: this.state.traffic + 1 };
    this.updateSoon();
  }

  private updateSoon(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.update();
    }, 16);
  }

  /** Works out all that follows from the servers' states and the selection. */
  private derive(): void {
    const { servers } = this.state;
    const sources = [
      this.settings.tools,
      ...servers.flatMap(({ name, state }) => [name, state.lists]),
    ];
    const changed =
      sources.length !== this.sources.length ||
      sources.some((source, index) => source !== this.sources[index]);
    const catalogue = changed ? buildCatalogue(servers, this.settings.tools) : this.state.catalogue;
    this.sources = sources;

    const remote = servers.filter(({ isPage }) => !isPage);
    const status =
      STATUS_ORDER.find((each) =>
        (remote.length ? remote : servers).some(({ state }) => state.status === each),
      ) ?? 'idle';
    const { wanted } = this;
    const found =
      typeof wanted === 'string'
        ? findTool(catalogue.tool, wanted)
        : wanted &&
          catalogue[wanted.kind].find(
            ({ name, key }) => name === wanted.name && key === wanted.key,
          );
    const selected = found instanceof Error ? undefined : found;
    if (selected && this.pendingArgs !== undefined) {
      this.draft(selected).args = this.pendingArgs;
      this.pendingArgs = undefined;
    }
    const selectionError =
      found instanceof Error && status === 'ready' && this.settled ? found : this.complaint;
    this.update({ status, catalogue, selected, selectionError, servers: [...servers] });
    for (const server of servers) {
      const { error } = server.state;
      if (!error || this.reported.has(error)) continue;
      this.reported.add(error);
      this.events.error(error, server);
    }
  }
}
