import type { Secrets } from '../base/secrets.js';
import { needsLocalNetworkClick } from '../protocol/diagnosis/local-network.js';
import { protocolError } from '../protocol/errors.js';
import type { Upstream } from '../protocol/serve/messages.js';
import type { Exchange, Message } from '../protocol/types.js';
import type { Connection } from './connection/connection.js';
import { Server, type ServerSpec } from './connection/server.js';
import type { Status } from './connection/state.js';
import { storeError } from './errors.js';

/** Marks the exchanges of a playground's request, without keeping it alive in a shared log. */
export interface RequestOwner {
  playground: symbol;
  /** Characters of JSON in the requests and their answers. */
  size: number;
}

export interface ServerEvents {
  change(): void;
  /** A connection was closed. `wasRemoved` where the server is no longer the playground's. */
  close(key: string, wasRemoved: boolean): void;
  /** The reader has signed out of a server, here or in another playground. */
  signOut(key: string): void;
  message(message: Message, direction: Exchange['direction'], server: string): void;
  /** The wire log has changed. */
  traffic(): void;
}

const STATUS_ORDER: Status[] = ['ready', 'connecting', 'unauthorized', 'failed'];

/** A playground's servers, kept in step with what the page declares. */
export class Servers {
  all: readonly Server[] = [];
  started = false;
  private readonly playground = Symbol();

  constructor(private readonly events: ServerEvents) {}

  /** The best status among them. */
  get status(): Status {
    const main = this.all.filter(({ spec }) => !spec.isAuxiliary);
    const statuses = (main.length ? main : this.all).map(({ status }) => status);
    return STATUS_ORDER.find((status) => statuses.includes(status)) ?? 'idle';
  }

  /** True once no list is on its way. */
  get settled(): boolean {
    return this.all.every(
      ({ status, connection }) => status !== 'connecting' && !connection?.state.refreshing,
    );
  }

  /** Why no server can be used. */
  get error(): Error {
    return (
      this.all.map(({ state }) => state.error).find(Boolean) ??
      (this.all.length ? protocolError('closed') : storeError('noServer'))
    );
  }

  /** What has been sent to each of them in confidence. */
  get secrets(): Secrets[] {
    return this.all.flatMap(({ connection }) => connection?.client?.secrets ?? []);
  }

  /** How many exchanges have left the log to make room. */
  get droppedExchanges(): number {
    return this.all.reduce((sum, { connection }) => sum + (connection?.log.dropped ?? 0), 0);
  }

  /** The exchanges of this playground, and those that all users of a connection share. */
  get log(): Exchange[] {
    return this.all
      .flatMap(
        ({ connection }) => connection?.log.entries.filter((exchange) => this.owns(exchange)) ?? [],
      )
      .sort((a, b) => a.time - b.time);
  }

  get(key: string): Server | undefined {
    return this.all.find((server) => server.key === key);
  }

  connectionOf(key: string): Connection | undefined {
    return this.get(key)?.connection;
  }

  newOwner(): RequestOwner {
    return { playground: this.playground, size: 0 };
  }

  configure(specs: readonly ServerSpec[]): void {
    const before = this.all;
    const keys = new Set<string>();
    this.all = specs.map((spec) => {
      const server = before.find((each) => each.spec.owner === spec.owner) ?? this.create(spec);
      const { key, config } = server;
      const isClosed = server.configure(spec);
      server.key = `${spec.name ?? ''}@${server.address}`;
      // One endpoint may be declared twice, with other headers.
      while (keys.has(server.key)) server.key += '+';
      keys.add(server.key);
      const wasRemoved = key !== '' && (key !== server.key || config.url !== spec.config.url);
      if (isClosed || wasRemoved) this.events.close(key, wasRemoved);
      return server;
    });
    for (const server of before) if (!this.all.includes(server)) this.release(server, true);
    this.connectUnasked();
  }

  /** Connects to each server that needs no click, now and when the page changes them. */
  start(): void {
    this.started = true;
    this.connectUnasked();
  }

  /** Connects to one server or to all, also where it has failed or needs a click. */
  connect(key?: string): void {
    this.started = true;
    for (const server of this.all) if (!key || server.key === key) server.connect(true);
    this.changed();
  }

  /** Connects afresh to a server that is connected, or has tried to be. */
  reconnect(key: string): void {
    void this.connectionOf(key)?.connect();
  }

  /** Reads a server's lists again. */
  refresh(key: string): void {
    this.connectionOf(key)?.refresh();
  }

  /** Names the real server behind the first, which is then the bridge of `serve`. */
  useUpstream(upstream: Upstream): void {
    const [server] = this.all;
    if (!server || server.upstream === upstream) return;
    server.upstream = upstream;
    this.changed();
  }

  /** Reads the lists that have expired. Call it when the reader does something. */
  revalidate(): void {
    for (const { connection } of this.all) connection?.revalidate();
  }

  disconnect(): void {
    this.started = false;
    for (const server of this.all) this.release(server, false);
    this.changed();
  }

  private connectUnasked(): void {
    for (const server of this.all) {
      const { connectsAtOnce, config } = server.spec;
      if (connectsAtOnce || (this.started && !needsLocalNetworkClick(config.url ?? '')))
        server.connect();
    }
    this.changed();
  }

  private create(spec: ServerSpec): Server {
    const server: Server = new Server(
      spec,
      () => this.changed(),
      (exchange, message) => this.observe(server, exchange, message),
      () => this.all.includes(server) && this.events.signOut(server.key),
    );
    return server;
  }

  private observe(server: Server, exchange: Exchange, message?: Message): void {
    if (!this.owns(exchange)) return;
    this.events.traffic();
    if (!message) return;
    const isAnswer = message !== exchange.message;
    if (isAnswer && exchange.owner) (exchange.owner as RequestOwner).size += exchange.size;
    this.events.message(
      message,
      isAnswer === (exchange.direction === 'sent') ? 'received' : 'sent',
      server.name,
    );
  }

  /** Joining or leaving a connection changes the log too. */
  private changed(): void {
    this.events.traffic();
    this.events.change();
  }

  private release(server: Server, wasRemoved: boolean): void {
    server.disconnect();
    this.events.close(server.key, wasRemoved && !server.spec.mayReturn);
  }

  private owns({ owner }: Exchange): boolean {
    return !owner || (owner as RequestOwner).playground === this.playground;
  }
}
