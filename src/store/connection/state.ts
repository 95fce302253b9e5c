import type { Upstream } from '../../protocol/serve/messages.js';
import type { Example } from '../../protocol/snapshot/format.js';
import type { ReplayPlace } from '../../protocol/snapshot/replay.js';
import type { Challenge } from '../../protocol/transports/http.js';
import type { ServerDescription, Transport } from '../../protocol/types.js';
import type { Entry } from '../catalogue.js';
import type { Lists } from './lists.js';

export type Status = 'idle' | 'connecting' | 'ready' | 'unauthorized' | 'failed';

/** A snapshot that has been read. */
export interface Recording {
  description: ServerDescription;
  lists: Lists;
  /** One entry's examples. Those of a template have `arguments` where their URI tells them. */
  examplesOf(entry: Entry): Example[];
  transport: Transport;
  place: ReplayPlace;
}

export interface ConnectionState {
  status: Status;
  /** What the server says of itself. */
  description?: ServerDescription;
  /** They outlast a failure of the connection, and so does the form that the reader is in. */
  lists: Lists;
  /** Why the server cannot be used. While it can: why a list, a watch or a sign-in failed. */
  error?: Error;
  /** Its lists show until the server has given its own, and its examples after that too. */
  recording?: Recording;
  /** True where a snapshot answers in place of the server. */
  recorded?: boolean;
  /** Set while the server wants credentials, to connect or for a call. */
  challenge?: Challenge;
  /** Set while a sign-in is under way. `link` opens its page where the popup is blocked. */
  signIn?: { link?: string };
  /** True while a list is being read again. */
  refreshing?: boolean;
  /** How often each subscribed resource has changed. */
  subscriptions?: ReadonlyMap<string, number>;
}

/** One of a playground's servers as it stands. Actions name it by its `key`. */
export interface ServerState extends ConnectionState {
  /** The same after a reload, and another for another endpoint. */
  key: string;
  /** The part before the slash in `server/tool`. */
  name: string;
  /** The name that the page gave it, if any. */
  givenName?: string;
  /** The key of a text that is shown in place of its name. */
  label?: 'thisPage';
  /** The URL of the server or its snapshot, as it may be shown. */
  address: string;
  /** Its endpoint, which may hold a secret. */
  url?: string;
  apiKeyHeader?: string;
  /** True once the reader has given a key or has signed in. */
  hasCredentials: boolean;
  /** True while it is reached over HTTP+SSE. */
  usesSse: boolean;
  /** The real server, where the endpoint is the bridge of `serve`. */
  upstream?: Upstream;
}
