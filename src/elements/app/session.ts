import type { AppBridge } from '../../vendor/apps-bridge.js';
import { abortable, ignore, sleep } from '../../base/async.js';
import { toError } from '../../base/errors.js';
import { stringifyJson } from '../../base/json.js';
import { asText } from '../../base/values.js';
import type { Run } from '../../store/run.js';
import type { Store } from '../../store/store.js';
import type { McpElement } from '../legacy/element.js';
import type * as Bridge from './bridge.js';
import { contextOf } from './context.js';
import { appError } from './errors.js';
import { readApp } from './resource.js';
import { onLeave, openSandbox } from './sandbox.js';

const KEPT_LINES = 200;
const LINE_LENGTH = 2000;
// An app can time its question so that the button appears under a click meant for the app.
const ARMING_DELAY = 600;
const TEARDOWN_WAIT = 500;

export interface Question {
  wish: Bridge.Wish;
  isArmed: boolean;
  answer(agreed: boolean): void;
}

/** The life of one run's app, from reading its resource to removing its frame. */
export class AppSession {
  state: 'loading' | 'shown' | 'closed' = 'loading';
  error?: Error;
  question?: Question;
  lines: string[] = [];
  /** Holds the frame. Lit leaves its inside alone, since a frame that is moved loads again. */
  readonly container = document.createElement('div');
  frame?: HTMLIFrameElement;
  private readonly control = new AbortController();
  /** Set once the app has said that it listens. */
  private bridge?: AppBridge;
  private refresh?: () => void;
  private disconnect?: () => unknown;

  constructor(
    private readonly host: McpElement,
    private readonly store: Store,
    public run: Run,
    uri: string,
  ) {
    this.container.style.display = 'contents';
    this.open(uri).catch((error: unknown) => this.close(toError(error)));
  }

  /** Tells the app what has changed in its run and around it. */
  update(run: Run): void {
    this.run = run;
    this.refresh?.();
  }

  close(error?: Error): void {
    if (this.state === 'closed') return;
    this.state = 'closed';
    this.error = error;
    this.control.abort();
    void this.dismiss(error ? undefined : this.bridge);
    this.host.requestUpdate();
  }

  private async open(uri: string): Promise<void> {
    const { host, container, control } = this;
    const { store } = this;
    const { definition } = this.run.entry;
    const server = store.servers.of(this.run.entry);
    if (!server) return this.close();
    const { signal } = control;
    const [{ html, csp, hasBorder }, { createBridge, plain, PostMessageTransport }] =
      await Promise.all([readApp(store, server, uri, signal), import('./bridge.js')]);
    const frame = (this.frame = await openSandbox(
      container,
      store.state.settings.appSandbox,
      signal,
    ));
    const view = frame.contentWindow;
    if (!view || signal.aborted) return;
    onLeave(frame, () => this.close(appError('appLeft')), signal);
    Object.assign(frame, { part: 'app', className: hasBorder ? 'bordered' : '', hidden: false });
    const swatch = Object.assign(document.createElement('span'), { className: 'swatch' });
    container.append(swatch);

    const bridge = createBridge({
      store,
      server,
      signal,
      ask: (wish, withdrawn) => this.ask(wish, withdrawn),
      log: (kind, data) => this.log(kind, data),
    });
    const toolInfo = plain<never>({ tool: definition });
    const share = () => bridge.setHostContext({ ...contextOf(host, frame, swatch), toolInfo });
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
    if (!signal.aborted) this.state = 'shown';
    host.requestUpdate();
  }

  /** Gives the app a moment to tidy up, out of sight, where the browser can move a live frame. */
  private async dismiss(bridge?: AppBridge): Promise<void> {
    const { container, frame } = this;
    const root = this.host.renderRoot as { moveBefore?(node: Node, child: null): void };
    if (bridge && frame?.isConnected) {
      frame.hidden = true;
      frame.removeAttribute('part');
      root.moveBefore?.(frame, null);
      const { state } = this.run;
      if (state === 'failed' || state === 'cancelled')
        bridge.sendToolCancelled({ reason: state }).catch(ignore);
      await bridge.teardownResource({}, { timeout: TEARDOWN_WAIT }).catch(ignore);
    }
    frame?.remove();
    container.replaceChildren();
    await this.disconnect?.();
  }

  /** One question at a time, so that none changes while the reader looks at it. */
  private async ask(wish: Bridge.Wish, withdrawn: AbortSignal): Promise<boolean> {
    const { host } = this;
    if (this.question || withdrawn.aborted) return false;
    const answered = new Promise<boolean>((answer) => {
      const question: Question = (this.question = { wish, answer, isArmed: false });
      sleep(ARMING_DELAY, withdrawn).then(() => {
        question.isArmed = true;
        host.requestUpdate();
      }, ignore);
    });
    host.requestUpdate();
    await host.updateComplete;
    const root = host.shadowRoot;
    const box = root?.querySelector<HTMLElement>('.app-question');
    // An app that the reader is not using may not take the focus, or scroll the page.
    if (root?.activeElement === this.frame) box?.focus();
    const agreed = await abortable(answered, withdrawn).catch(() => false);
    if (box?.matches(':focus-within')) this.frame?.focus();
    this.question = undefined;
    host.requestUpdate();
    return agreed;
  }

  private log(kind: string, data: unknown): void {
    const line = `[${kind}] ${(asText(data) || stringifyJson(data)).slice(0, LINE_LENGTH)}`;
    this.lines = [...this.lines.slice(1 - KEPT_LINES), line];
    this.host.requestUpdate();
  }
}
