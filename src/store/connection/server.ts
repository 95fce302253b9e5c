import { ignore } from '../../base/async.js';
import { maskUrl } from '../../base/secrets.js';
import { asText } from '../../base/values.js';
import type { ExchangeListener } from '../../protocol/client/recorder.js';
import type { Upstream } from '../../protocol/serve/messages.js';
import { sameButForFunctions, sameConfig, type ConnectionConfig } from './config.js';
import type { Connection, ConnectionUser } from './connection.js';
import { join, leave } from './pool.js';
import type { ConnectionState } from './state.js';

export interface ServerSpec {
  /** Tells this server from the playground's others while its config changes. */
  owner: object;
  name?: string;
  config: ConnectionConfig;
}

const IDLE: ConnectionState = { status: 'idle', lists: {} };

// Weak, since nothing says when a playground that has left the page is gone for good.
const everyServer = new Set<WeakRef<Server>>();
const collected = new FinalizationRegistry<WeakRef<Server>>((ref) => everyServer.delete(ref));

/** One of a playground's servers: what the page said of it, and the connection that it uses. */
export class Server implements ConnectionUser {
  /** The same after a reload, and another for another endpoint. */
  key = '';
  connection?: Connection;
  /** The real server, where the endpoint is the bridge of `serve`. Only its page sets this. */
  upstream?: Upstream;
  /** What the last connection listed, so that the form stays while the next one opens. */
  private previous?: Pick<ConnectionState, 'lists' | 'server'>;
  private unsubscribe?: () => void;

  constructor(
    public spec: ServerSpec,
    private readonly onChange: () => void,
    readonly onExchange: ExchangeListener,
    readonly onSignOut: () => unknown,
  ) {
    const ref = new WeakRef(this);
    everyServer.add(ref);
    collected.register(this, ref);
  }

  /** Those of all playgrounds, connected or not, that have this endpoint. */
  static allAt(url: string): Server[] {
    return [...everyServer]
      .flatMap((ref) => ref.deref() ?? [])
      .filter(({ config }) => config.url === url);
  }

  get config(): ConnectionConfig {
    return this.spec.config;
  }

  /** The URL of the server or its snapshot, as it may be shown. The page's own tools have none. */
  get address(): string {
    return maskUrl(this.config.url ?? this.config.snapshot ?? '');
  }

  get state(): ConnectionState {
    const state = this.connection?.state ?? IDLE;
    const standIn = this.previous ?? (state.lists.tools ? undefined : state.recording);
    return standIn ? { ...state, lists: standIn.lists, server: standIn.server } : state;
  }

  /** The part before the slash in `server/tool`. */
  get name(): string {
    return this.spec.name || asText(this.state.server?.info.name);
  }

  /** Takes a new spec, and tells whether that ended the connection. */
  configure(spec: ServerSpec): boolean {
    const before = this.config;
    this.spec = spec;
    if (sameConfig(before, spec.config)) return false;
    if (sameButForFunctions(before, spec.config)) {
      // By then the page has given its other playgrounds their new functions too.
      queueMicrotask(() => this.adoptFunctions());
      return false;
    }
    const isSamePlace = before.url === spec.config.url && before.snapshot === spec.config.snapshot;
    if (isSamePlace && this.connection) this.reconnect();
    else this.disconnect();
    return true;
  }

  /** Joins or opens the connection. `retry` also reopens one that has failed. */
  connect(retry = false): void {
    const connection = (this.connection ??= join(this));
    const follow = () => {
      if (!/^(idle|connecting)$/.test(connection.state.status)) this.previous = undefined;
    };
    this.unsubscribe ??= connection.subscribe(() => {
      follow();
      this.onChange();
    });
    follow();
    const { status } = connection.state;
    if (status === 'idle' || (retry && (status === 'failed' || status === 'unauthorized')))
      void connection.connect();
  }

  disconnect(): void {
    this.unsubscribe?.();
    if (this.connection) leave(this.connection, this);
    this.connection = this.unsubscribe = this.previous = undefined;
  }

  private reconnect(): void {
    const { lists, server } = this.state;
    this.disconnect();
    this.previous = { lists, server };
    this.connect();
  }

  /** New `headers` or `fetch` functions keep the connection, if all who share it have the same. */
  private adoptFunctions(): void {
    const { connection, config } = this;
    if (!connection || sameConfig(connection.config, config)) return;
    if ([...connection.users].every((user) => sameConfig(user.config, config))) {
      connection.config = config;
      connection.retryWithNewHeaders().catch(ignore);
    } else {
      // The others keep the old connection open, so a call that is under way on it goes on.
      this.reconnect();
      this.onChange();
    }
  }
}
