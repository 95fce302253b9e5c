import { abortable, ignore, sleep } from '../../base/async.js';
import { toError } from '../../base/errors.js';
import { stringifyJson } from '../../base/json.js';
import { Observable } from '../../base/observable.js';
import { clip } from '../../base/text.js';
import { asText } from '../../base/values.js';
import type { Run } from '../../store/run.js';
import { serverOf } from '../../store/state.js';
import type { Store } from '../../store/store.js';
import { PostMessageTransport, type AppBridge } from '../../vendor/apps-bridge.js';
import { createBridge, plain, type AppRequest } from './bridge.js';
import { contextOf } from './context.js';
import { appError } from './errors.js';
import { readApp } from './resource.js';
import { onLeave, openSandbox } from './sandbox.js';

const KEPT_LINES = 200;
const LINE_LENGTH = 2000;
// An app can time its question so that the button appears under a click meant for the app.
const ARMING_DELAY = 600;
const TEARDOWN_WAIT = 500;

export interface AppQuestion {
  request: AppRequest;
  isArmed: boolean;
  answer: (agreed: boolean) => void;
}

export interface AppState {
  phase: 'loading' | 'shown' | 'closed';
  error?: Error;
  question?: AppQuestion;
  lines: string[];
}

export const LOADING: AppState = { phase: 'loading', lines: [] };

/** The life of one run's app, from reading its resource to removing its frame. */
export class AppSession extends Observable<AppState> {
  frame?: HTMLIFrameElement;
  private readonly container = document.createElement('div');
  private readonly control = new AbortController();
  /** Set once the app has said that it listens. */
  private bridge?: AppBridge;
  private refresh?: () => void;
  private disconnect?: () => unknown;

  constructor(
    parent: Element,
    private readonly store: Store,
    public run: Run,
    uri: string,
    readonly sandbox?: string,
  ) {
    super(LOADING);
    parent.append(this.container);
    this.open(uri).catch((error: unknown) => this.close(toError(error)));
  }

  /** Tells the app what has changed in its run and around it. */
  follow(run: Run): void {
    this.run = run;
    this.refresh?.();
  }

  close(error?: Error): void {
    if (this.state.phase === 'closed') return;
    this.update({ phase: 'closed', error });
    this.control.abort();
    void this.tearDown(error ? undefined : this.bridge);
  }

  private async open(uri: string): Promise<void> {
    const { store, container } = this;
    const { signal } = this.control;
    const server = serverOf(store.state, this.run.entry);
    if (!server) return this.close();
    const { html, csp, hasBorder } = await readApp(store, server, uri, signal);
    const frame = (this.frame = await openSandbox(container, this.sandbox, signal));
    const view = frame.contentWindow;
    if (!view || signal.aborted) return;
    onLeave(frame, () => this.close(appError('appLeft')), signal);
    Object.assign(frame, { part: 'app', className: hasBorder ? 'bordered' : '', hidden: false });
    const swatch = Object.assign(document.createElement('span'), { className: 'swatch' });
    container.append(swatch);

    const bridge = createBridge({
      store,
      serverKey: server.key,
      signal,
      ask: (request, withdrawn) => this.ask(request, withdrawn),
      log: (kind, data) => this.log(kind, data),
    });
    const toolInfo = plain<never>({ tool: this.run.entry.definition });
    const share = () => bridge.setHostContext({ ...contextOf(frame, swatch), toolInfo });
    let sent: unknown;
    const refresh = (this.refresh = () => {
      const { result } = this.run;
      if (!this.bridge || signal.aborted) return;
      share();
      if (result && result !== sent) bridge.sendToolResult(plain(result)).catch(ignore);
      sent = result;
    });
    bridge.addEventListener('initialized', () => {
      this.bridge = bridge;
      sent = undefined;
      bridge.sendToolInput({ arguments: plain(this.run.args) }).catch(ignore);
      refresh();
    });
    bridge.addEventListener('sizechange', ({ height }) => {
      if (height) frame.style.height = `${Math.ceil(height)}px`;
    });
    bridge.addEventListener('requestteardown', () => this.close());
    const resizes = new ResizeObserver(refresh);
    resizes.observe(frame);
    swatch.addEventListener('transitionend', refresh);
    this.disconnect = () => {
      resizes.disconnect();
      return bridge.close();
    };

    await bridge.connect(new PostMessageTransport(view, view));
    // The sandbox page has no app to pass this to yet, so it only sets what `ui/initialize` answers.
    share();
    await bridge.sendSandboxResourceReady({ html, csp: plain(csp) });
    if (!signal.aborted) this.update({ phase: 'shown' });
  }

  /** Gives the app a moment to tidy up, out of sight. */
  private async tearDown(bridge?: AppBridge): Promise<void> {
    const { container, frame } = this;
    if (bridge && frame?.isConnected) {
      frame.hidden = true;
      frame.removeAttribute('part');
      const { state } = this.run;
      if (state === 'failed' || state === 'cancelled')
        bridge.sendToolCancelled({ reason: state }).catch(ignore);
      await bridge.teardownResource({}, { timeout: TEARDOWN_WAIT }).catch(ignore);
    }
    container.remove();
    await this.disconnect?.();
  }

  /** One question at a time, so that none changes while the reader looks at it. */
  private async ask(request: AppRequest, withdrawn: AbortSignal): Promise<boolean> {
    if (this.state.question || withdrawn.aborted) return false;
    const answered = new Promise<boolean>((answer) => {
      const question = { request, answer, isArmed: false };
      const arm = () =>
        this.state.question === question &&
        this.update({ question: { ...question, isArmed: true } });
      this.update({ question });
      sleep(ARMING_DELAY, withdrawn).then(arm, ignore);
    });
    const agreed = await abortable(answered, withdrawn).catch(() => false);
    this.update({ question: undefined });
    return agreed;
  }

  private log(kind: string, data: unknown): void {
    const line = `[${kind}] ${clip(asText(data) || stringifyJson(data), LINE_LENGTH)}`;
    this.updateSoon({ lines: [...this.state.lines.slice(1 - KEPT_LINES), line] });
  }
}
