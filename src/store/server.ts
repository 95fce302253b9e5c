import { ignore } from '../base/async.js';
import { asText } from '../base/values.js';
import type { ExchangeListener } from '../protocol/client/rpc.js';
import { sameButForFunctions, sameConfig, type ConnectionConfig } from './connection/config.js';
import { Connection, type ConnectionState } from './connection/connection.js';

/** A browser allows six HTTP/1.1 connections to a host, so a stream for each playground would starve the page. */
const pool = new Set<Connection>();

const IDLE: ConnectionState = { status: 'idle', lists: {} };

export interface ServerSpec {
  /** Tells this server from the playground's others while its config changes. */
  owner: object;
  name?: string;
  config: ConnectionConfig;
}

let nextId = 0;

/** One playground's hold on a server. */
export class Server {
  readonly id = nextId++;
  connection?: Connection;
  private leave?: () => void;

  constructor(
    public spec: ServerSpec,
    private readonly onChange: () => void,
    private readonly onExchange: ExchangeListener,
  ) {}

  get state(): ConnectionState {
    return this.connection?.state ?? IDLE;
  }

  get isPage(): boolean {
    return Boolean(this.spec.config.transport);
  }

  /** The part before the slash in `server/tool`. */
  get name(): string {
    return this.spec.name || asText(this.state.server?.info.name);
  }

  /** Takes a new spec, and tells whether it means another connection. */
  configure(spec: ServerSpec): boolean {
    const { connection } = this;
    const before = this.spec.config;
    this.spec = spec;
    if (sameConfig(before, spec.config)) return false;
    if (connection?.listeners.size === 1 && sameButForFunctions(before, spec.config)) {
      connection.config = spec.config;
      connection.retryWithNewHeaders().catch(ignore);
      return false;
    }
    this.disconnect();
    return true;
  }

  /** Joins or opens the connection. `retry` also reopens one that has failed. */
  connect(retry = false): void {
    const { config } = this.spec;
    if (!this.connection) {
      const shared = [...pool].find((other) => sameConfig(other.config, config));
      const connection = (this.connection = shared ?? new Connection(config));
      const unsubscribe = connection.subscribe(this.onChange);
      if (!this.isPage) pool.add(connection);
      connection.listeners.add(this.onExchange);
      this.leave = () => {
        unsubscribe();
        connection.listeners.delete(this.onExchange);
        if (connection.listeners.size) return;
        pool.delete(connection);
        connection.close();
      };
    }
    const { status } = this.state;
    if (status === 'idle' || (retry && (status === 'failed' || status === 'unauthorized')))
      void this.connection.connect();
  }

  disconnect(): void {
    this.leave?.();
    this.connection = this.leave = undefined;
  }
}
