import { ignore } from '../../base/async.js';
import { maskUrl } from '../../base/secrets.js';
import { asText } from '../../base/values.js';
import type { ExchangeListener } from '../../protocol/client/recorder.js';
import type { Upstream } from '../../protocol/serve/messages.js';
import { sameButForFunctions, sameConfig, type ConnectionConfig } from './config.js';
import type { Connection, ConnectionUser } from './connection.js';
import { join, leave } from './pool.js';
import type { ConnectionState, ServerState, Status } from './state.js';

export interface ServerSpec {
  /** Tells this server from the playground's others while its config changes. */
  owner: object;
  name?: string;
  label?: ServerState['label'];
  config: ConnectionConfig;
  /** Connecting costs nothing, so it does not wait for the playground to start. */
  connectsAtOnce?: boolean;
  /** Its status is the playground's only where there is no other server. */
  isAuxiliary?: boolean;
  /** It comes and goes, so its runs and its selection wait for its return. */
  mayReturn?: boolean;
}

type Listed = Pick<ConnectionState, 'lists' | 'description'>;

const IDLE: ConnectionState = { status: 'idle', lists: {} };

// Weak, since nothing says when a playground that has left the page is gone for good.
const everyServer = new Set<WeakRef<Server>>();
const collected = new FinalizationRegistry<WeakRef<Server>>((ref) => everyServer.delete(ref));

/** One of a playground's servers: what the page said of it, and the connection that it uses. */
export class Server implements ConnectionUser {
  key = '';
  connection?: Connection;
  upstream?: Upstream;
  /** What the last connection listed, so that the form stays while the next one opens. */
  private previous?: Listed;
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

  get address(): string {
    return maskUrl(this.config.url ?? this.config.snapshot ?? '');
  }

  get status(): Status {
    return (this.connection?.state ?? IDLE).status;
  }

  get name(): string {
    return this.spec.name || asText(this.listed.description?.info.name);
  }

  get state(): ServerState {
    const { key, name, address, upstream, spec, config, connection } = this;
    const live = connection?.state ?? IDLE;
    const { lists, description } = this.listed;
    return {
      ...live,
      lists,
      description,
      key,
      name,
      givenName: spec.name,
      label: spec.label,
      address,
      url: config.url,
      apiKeyHeader: config.apiKeyHeader,
      hasCredentials: Boolean(connection?.credentials.present),
      usesSse: Boolean(
        config.url && !live.recorded && connection?.client && !connection.client.route.url,
      ),
      upstream,
    };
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
    if (isSamePlace && this.connection) this.rejoin();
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

  /** Until the server has listed its tools, its last connection or its snapshot stands in. */
  private get listed(): Listed {
    const live = this.connection?.state ?? IDLE;
    return this.previous ?? (live.lists.tools ? live : (live.recording ?? live));
  }

  private rejoin(): void {
    const { lists, description } = this.listed;
    this.disconnect();
    this.previous = { lists, description };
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
      this.rejoin();
      this.onChange();
    }
  }
}
