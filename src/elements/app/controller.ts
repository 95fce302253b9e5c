import type { ReactiveController, ReactiveElement } from 'lit';
import type { Run } from '../../store/run.js';
import type { Store } from '../../store/store.js';
import { appUriOf } from './app-uri.js';
import { AppSession, LOADING, type AppState } from './session.js';

interface Host extends ReactiveElement {
  readonly run?: Run;
  readonly store?: Store;
}

/** Keeps a session open for the app of its host's run. It acts after the host has drawn. */
export class AppController implements ReactiveController {
  /** Lit leaves its inside alone, since a frame that is moved loads again. */
  readonly frames = Object.assign(document.createElement('div'), { className: 'app-frames' });
  private session?: AppSession;

  constructor(private readonly host: Host) {
    host.addController(this);
  }

  /** Undefined where the run has no app to show. */
  get state(): AppState | undefined {
    return this.uri ? (this.current?.state ?? LOADING) : undefined;
  }

  get frame(): HTMLIFrameElement | undefined {
    return this.session?.frame;
  }

  hostUpdated(): void {
    const { host, uri, current } = this;
    const { run, store } = host;
    if (run) current?.follow(run);
    if (!current || !uri) this.close();
    if (this.session || !uri || !run || !store) return;
    const session = (this.session = new AppSession(this.frames, store, run, uri, this.sandbox));
    session.subscribe(() => session === this.session && host.requestUpdate());
    // A session whose server is gone has closed already.
    if (session.state !== LOADING) host.requestUpdate();
  }

  hostDisconnected(): void {
    this.close();
  }

  private get uri(): string | undefined {
    const { run, store, isConnected } = this.host;
    const hasPassedGate = run?.state === 'done' || (run?.state === 'running' && !run.awaitsServer);
    return hasPassedGate && store && isConnected ? appUriOf(run.entry) : undefined;
  }

  private get sandbox(): string | undefined {
    return this.host.store?.state.settings.appSandbox;
  }

  /** The open session, unless it belongs to another run or sandbox. */
  private get current(): AppSession | undefined {
    const { session, host, sandbox } = this;
    return session?.run.id === host.run?.id && session?.sandbox === sandbox ? session : undefined;
  }

  private close(): void {
    const { session } = this;
    this.session = undefined;
    session?.close();
  }
}
