import type { Client } from '../../protocol/client/client.js';
import type { ServerStatus, Setup, Update } from '../../protocol/serve/messages.js';
import type { Connection } from '../connection.js';
import type { Credentials } from '../credentials.js';
import { explain } from '../errors.js';
import { say, warn } from '../terminal.js';
import { Activity } from './activity.js';
import { Bridge } from './bridge.js';
import { Output } from './output.js';
import { describeUpstream } from './upstream.js';

type Tab = (update: Update) => void;

/** Runs the server, and keeps the tabs up to date on how it is doing and what it has written. */
export class Workbench {
  readonly bridge: Bridge;
  readonly activity = new Activity();
  private readonly output: Output;
  private readonly tabs = new Set<Tab>();
  private status: ServerStatus;

  constructor(
    readonly setup: Setup,
    private readonly connection: Connection,
    private readonly credentials: Credentials,
  ) {
    const upstream = describeUpstream(connection.target, credentials);
    this.status = { state: 'starting', generation: Date.now(), processStart: 0, upstream };
    this.output = new Output(credentials, this.activity, (lines) => this.send({ lines }));
    this.bridge = new Bridge(connection, {
      onStart: (opening) => void this.followStart(opening),
      onEnd: (error) => this.fail(error),
    });
    connection.listeners = {
      onStderr: (stream) => this.output.read(stream),
      onStrayLine: (line) => this.output.add('output', `[stdout, not MCP] ${line}`),
    };
  }

  /** Returns the function that removes the tab again. */
  addTab(tab: Tab): () => void {
    this.tabs.add(tab);
    tab({ setup: this.setup, status: this.status, lines: this.output.lines });
    return () => this.tabs.delete(tab);
  }

  restart(reason?: string): void {
    const verb = this.connection.target.url ? 'Reconnecting' : 'Restarting';
    this.note(reason ? `${verb}: ${reason}.` : `${verb}.`);
    this.status = { ...this.status, generation: this.status.generation + 1 };
    const opening = this.bridge.restart();
    opening.catch((error: unknown) => this.bridge.isCurrent(opening) && warn(explain(error)));
  }

  /** Says something in the terminal and in the page. */
  note(text: string): void {
    say(text);
    this.output.add('note', text);
  }

  private async followStart(opening: Promise<Client>): Promise<void> {
    const start = Date.now();
    this.change({ state: 'starting' });
    try {
      const { route } = await this.activity.followStart(opening);
      if (!this.bridge.isCurrent(opening)) return;
      const upstream = describeUpstream(this.connection.target, this.credentials, route);
      this.output.add('note', `Ready in ${Date.now() - start} ms.`);
      this.change({ state: 'running', upstream });
    } catch (error) {
      if (this.bridge.isCurrent(opening)) this.fail(error);
    }
  }

  private fail(error: unknown): void {
    this.output.add('failure', explain(error));
    this.change({ state: 'failed', processStart: this.output.processStart });
  }

  private change(change: Partial<ServerStatus>): void {
    this.status = { ...this.status, ...change };
    this.send({ status: this.status });
  }

  private send(update: Update): void {
    for (const tab of this.tabs) tab(update);
  }
}
