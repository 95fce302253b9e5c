import { ignore, sleep } from '../../base/async.js';
import { Observable } from '../../base/observable.js';
import { openToken } from '../../protocol/serve/handover.js';
import {
  mergeLines,
  SENT_HEADER,
  type OutputLine,
  type Update,
} from '../../protocol/serve/messages.js';

const RETRY_MILLISECONDS = 400;

export interface LinkState extends Update {
  token: string;
  lines: OutputLine[];
  /** Nothing answers at this port, or else a run of `serve` whose token this page cannot get. */
  trouble?: 'away' | 'refused';
}

/** The page's line to `serve`, which it follows from one run to the next. */
export class ServeLink extends Observable<LinkState> {
  constructor(token: string, lines: OutputLine[]) {
    super({ token, lines });
    void this.follow();
  }

  readonly headers = () => ({ Authorization: `Bearer ${this.state.token}` });

  readonly fetch: typeof fetch = (url, init) => {
    const headers = new Headers(init?.headers);
    headers.set(SENT_HEADER, String(Date.now()));
    return fetch(url, { ...init, headers });
  };

  /** Resolves to the answer's text, and rejects with it where that is a refusal. */
  async post(path: '/restart' | '/examples', body?: string): Promise<string> {
    const response = await fetch(path, { method: 'POST', headers: this.headers(), body });
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    return text;
  }

  private async follow(): Promise<void> {
    for (;;) {
      if (!this.state.trouble) await this.listen().catch(ignore);
      await this.renewToken();
      if (this.state.trouble === 'refused' && !this.state.setup) return;
      await sleep(this.state.trouble ? RETRY_MILLISECONDS : 0);
    }
  }

  /** Resolves when the socket has closed. */
  private listen(): Promise<unknown> {
    return new Promise((resolve) => {
      const socket = new WebSocket(`ws://${location.host}/`, this.state.token);
      socket.onclose = resolve;
      socket.onmessage = ({ data }: MessageEvent<string>) => {
        const { lines, ...rest } = JSON.parse(data) as Update;
        this.update({ ...rest, ...(lines && { lines: mergeLines(this.state.lines, lines) }) });
      };
    });
  }

  private async renewToken(): Promise<void> {
    const challenge = { host: location.host, nonce: crypto.randomUUID() };
    const sealed = await fetch(`/handover?nonce=${challenge.nonce}`)
      .then((response) => response.arrayBuffer())
      .catch(ignore);
    const key = this.state.setup?.key;
    const token = sealed && key && (await openToken(sealed, key, challenge).catch(ignore));
    this.update(token ? { token, trouble: undefined } : { trouble: sealed ? 'refused' : 'away' });
  }
}
