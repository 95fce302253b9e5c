import { sameItems } from '../base/arrays.js';
import { oncePerFrame } from '../base/async.js';
import { Observable } from '../base/observable.js';
import type { JsonObject } from '../base/values.js';
import type { ElicitResult, Exchange, Message } from '../protocol/types.js';
import type { Draft } from '../schema/draft/draft.js';
import { Calls } from './calls/calls.js';
import type { Call, CallEvents, CallOptions } from './calls/context.js';
import { buildCatalogue, type Catalogue, type Entry, type Source } from './catalogue.js';
import { typedConfig } from './connection/config.js';
import { withArguments, withDraft } from './drafts.js';
import { afterSignOut, withoutServer, withRun } from './history.js';
import { PageTools, PAGE_SERVER_KEY } from './page-tools/page-tools.js';
import { newRun, nextId, stoppedRun, type Origin, type Run } from './run.js';
import { resolveSelection, selectionAfter, selectionOf } from './selection.js';
import { Servers } from './servers.js';
import type { PlaygroundState, Settings } from './state.js';

/** What the store tells the page, besides its state. */
export interface StoreEvents extends CallEvents {
  message(message: Message, direction: Exchange['direction'], server: string): void;
}

/** All that one playground knows. Elements call its actions, and draw its snapshots. */
export class Store extends Observable<PlaygroundState> {
  /** @internal */
  readonly events: StoreEvents;
  /** @internal */
  readonly servers = new Servers({
    change: () => this.derive(),
    close: (key, wasRemoved) => this.closeServer(key, wasRemoved),
    signOut: (key) => this.forgetAnswers(key),
    message: (message, direction, server) => this.events.message(message, direction, server),
    traffic: oncePerFrame(() => {
      const { log, droppedExchanges } = this.servers;
      this.update({ log, droppedExchanges });
    }),
  });
  /** @internal */
  readonly pageTools = new PageTools(() => this.listPageTools());
  private readonly calls = new Calls(this, (run, soon) => this.putRun(run, soon));
  private readonly signOutListeners = new Set<(serverKey: string) => void>();
  private readonly reported = new WeakSet<Error>();
  /** What the catalogue was built from. */
  private sources: unknown[] = [];

  /** @internal */
  constructor(events: StoreEvents) {
    super({
      status: 'idle',
      started: false,
      settings: { servers: [] },
      servers: [],
      catalogue: buildCatalogue([]),
      selection: {},
      drafts: new Map(),
      runs: [],
      droppedRuns: 0,
      log: [],
      droppedExchanges: 0,
    });
    this.events = events;
  }

  /** Connects to every server. Rejects if none can be used. */
  async connect(): Promise<void> {
    this.servers.connect();
    await this.until(() => this.servers.settled);
    if (this.state.status !== 'ready') throw this.servers.error;
  }

  /** Selects an entry, or the tool of that name, and with `runId` one of its runs. */
  select(target: string | Entry | undefined, runId?: number): void {
    const { settings, selection, selectionError } = this.state;
    // Arguments that waited for a missing tool are not for the one that takes its place.
    const args = selectionError ? undefined : selection.args;
    const wanted = selectionOf(settings.tool ?? target);
    this.servers.revalidate();
    this.derive({ selection: { ...wanted, args, runId } });
  }

  /** Puts arguments into an entry's form, or into that of the selection once there is one. */
  fill(args: string | JsonObject, entry?: Entry): void {
    const { drafts, selection } = this.state;
    if (entry) this.update({ drafts: withArguments(drafts, entry, args) });
    else this.derive({ selection: { ...selection, args } });
  }

  /** Runs an entry, or the tool of that name, if the gate lets it. */
  call(target: string | Entry, args: JsonObject, options: CallOptions): Call {
    return this.calls.start(target, args, options);
  }

  cancel(runId: number): void {
    this.calls.cancel(runId);
  }

  /** Answers one of a run's `questions`. */
  answer(questionId: number, result: ElicitResult): void {
    this.calls.answer(questionId, result);
  }

  /** Keeps what the reader has typed into an entry's form. @internal */
  edit(entry: Entry, draft: Draft): void {
    this.update({ drafts: withDraft(this.state.drafts, entry.key, draft) });
  }

  /** Shows where the arguments in `args-from` stand. @internal */
  noteSources(sourceNotes: PlaygroundState['sourceNotes']): void {
    this.update({ sourceNotes });
  }

  /** Records a call that stopped before the gate: refused for `error`, or else declined. @internal */
  skip(entry: Entry, args: JsonObject, origin: Origin, error?: Error): void {
    this.putRun(stoppedRun(newRun(nextId(), entry, args, origin), error ?? 'declined'));
  }

  /** Takes what an earlier load of the page has kept. @internal */
  restore(kept: Partial<PlaygroundState>): void {
    this.stage(kept);
    this.derive();
  }

  /** Takes what the page has declared. It may be the same as before. @internal */
  configure(settings: Settings): void {
    const { selection, selectionError, settings: before, typedEndpoint } = this.state;
    const waiting = selectionError ? { ...selection, args: undefined } : selection;
    const next = selectionAfter(waiting, before, settings);
    const keepsEndpoint = settings.editableEndpoint && ownUrl(settings) === ownUrl(before);
    this.stage({
      settings,
      selection: next === waiting ? selection : next,
      typedEndpoint: keepsEndpoint ? typedEndpoint : undefined,
    });
    this.configureServers();
  }

  /** Connects to a URL that the reader typed, in place of the playground's own. @internal */
  useEndpoint(url: string): void {
    this.stage({ typedEndpoint: url });
    this.configureServers();
    this.servers.connect();
  }

  /** Calls `listener` whenever the reader signs out of a server, or forgets its key. @internal */
  onSignOut(listener: (serverKey: string) => void): void {
    this.signOutListeners.add(listener);
  }

  /** Shows why what a link asked for cannot be opened. @internal */
  rejectLink(error: Error): void {
    this.derive({ selection: { ...this.state.selection, error } });
  }

  private configureServers(): void {
    const { settings, typedEndpoint } = this.state;
    const declared = settings.servers
      .map((spec, index) =>
        !index && typedEndpoint
          ? { ...spec, config: typedConfig(spec.config, typedEndpoint) }
          : spec,
      )
      .filter(({ config }) => config.url ?? config.snapshot ?? config.transport);
    this.servers.configure([
      ...declared,
      ...this.pageTools.specs(settings.servers[0]?.config.timeout),
    ]);
  }

  private listPageTools(): void {
    this.configureServers();
    this.servers.refresh(PAGE_SERVER_KEY);
  }

  private closeServer(key: string, wasRemoved: boolean): void {
    this.calls.close(key, wasRemoved);
    if (!wasRemoved) return;
    const { selection, selected, settings } = this.state;
    // The tool of that name on the next server starts afresh, with the page's arguments at most.
    const again = { name: selection.name, args: selection.key ? undefined : settings.args };
    this.stage({
      ...withoutServer(this.state, key),
      selection: selected?.server.key === key ? again : selection,
    });
  }

  private forgetAnswers(serverKey: string): void {
    this.calls.close(serverKey, true);
    this.update(afterSignOut(this.state, serverKey));
    for (const listener of this.signOutListeners) listener(serverKey);
  }

  private putRun(run: Run, soon = false): void {
    const { runs, selection } = this.state;
    const takesOver =
      selection.runId && run.origin !== 'app' && !runs.some(({ id }) => id === run.id);
    const change = {
      ...withRun(this.state, run),
      selection: takesOver ? { ...selection, runId: undefined } : selection,
    };
    if (soon) this.updateSoon(change);
    else this.update(change);
  }

  /** Publishes a change, with all that follows from it and from the servers' states. */
  private derive({ selection } = { selection: this.state.selection }): void {
    const { status, started, settled, all } = this.servers;
    const servers = all.map(({ state }) => state);
    const catalogue = this.catalogueOf(servers);
    const found = resolveSelection(selection, catalogue);
    const selected = found instanceof Error ? undefined : found;
    let { drafts } = this.state;
    if (selected && selection.args !== undefined) {
      drafts = withArguments(drafts, selected, selection.args);
      selection = { ...selection, args: undefined };
    }
    const selectionError =
      found instanceof Error && status === 'ready' && settled ? found : selection.error;
    this.update({
      status,
      started,
      servers,
      catalogue,
      selection,
      selected,
      selectionError,
      drafts,
    });
    for (const { name, error } of servers) {
      if (!error || this.reported.has(error)) continue;
      this.reported.add(error);
      this.events.error(error, name);
    }
  }

  private catalogueOf(sources: readonly Source[]): Catalogue {
    const { catalogue, settings } = this.state;
    const before = this.sources;
    this.sources = [
      settings.tools,
      ...sources.flatMap(({ key, name, lists }) => [key, name, lists]),
    ];
    return sameItems(before, this.sources) ? catalogue : buildCatalogue(sources, settings.tools);
  }
}

const ownUrl = ({ servers }: Settings) => servers[0]?.config.url;
