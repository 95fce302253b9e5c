import { html, nothing } from 'lit';
import type { JsonObject } from '../../base/values.js';
import { maySkipValidation } from '../../store/calls/gate.js';
import { isDestructive } from '../../store/catalogue.js';
import { McpCallEvent } from '../events/call.js';
import type { FormView } from './form.js';

/** Takes a form from a click on Run to its call: checks, confirmation and the buttons for them. */
export class Submission {
  /** Answers the open confirmation. */
  private decide?: (approved: boolean) => void;
  private checking = false;
  /** The edit count at which validation last refused arguments that could be sent as they are. */
  private refusedAt?: number;

  constructor(private readonly view: FormView) {}

  get asking(): boolean {
    return Boolean(this.decide);
  }

  withdraw(): void {
    this.decide?.(false);
  }

  async submit(skipValidation = false): Promise<void> {
    const { view } = this;
    const { host, model, entry, edits } = view;
    if (this.checking || this.decide || this.running) return;
    this.checking = true;
    view.fail(undefined);
    try {
      const { value, issues } = skipValidation ? model.read() : await model.check();
      // The reader went on typing, or picked another tool, while the validator was loading.
      if (view.edits !== edits) return;
      this.refusedAt = value && issues.length ? edits : undefined;
      view.showIssues(issues);
      if (!value || issues.length) return;
      await (entry ? this.call(value, skipValidation) : this.handOver(value));
    } catch (error) {
      view.fail(error);
    } finally {
      this.checking = false;
      host.requestUpdate();
    }
  }

  render(): unknown {
    const { view, running, decide } = this;
    const { t, entry, host, model } = view;
    const cancel = (act: () => void) =>
      html`<button type="button" part="cancel" @click=${() => this.refocus(act)}>
        ${t('cancel')}
      </button>`;
    if (decide) {
      // A double click on Run must not land on the button that takes its place.
      return html`<div
        class="notice row wrap asking"
        part="note"
        role="alertdialog"
        aria-labelledby="question"
        @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && this.refocus(() => decide(false))}
      >
        <span id="question">${t('confirmDestructive')}</span>
        ${cancel(() => decide(false))}
        <button
          type="button"
          class="primary"
          part="confirm"
          @click=${() => this.refocus(() => decide(true))}
        >
          ${t('confirmRun')}
        </button>
      </div>`;
    }
    const use = host.purpose?.kind ?? entry?.kind ?? 'tool';
    const label = (
      {
        tool: 'run',
        resource: 'read',
        prompt: 'getPrompt',
        approve: 'approve',
        answer: 'submitAnswer',
      } as const
    )[use];
    const offersAnyway =
      this.refusedAt === view.edits &&
      model.json !== undefined &&
      entry?.kind === 'tool' &&
      host.store &&
      maySkipValidation(host.store, entry);
    return html`<button
        class="primary"
        part=${use === 'approve' ? 'confirm' : 'run'}
        aria-keyshortcuts="Control+Enter Meta+Enter"
        aria-disabled=${Boolean(running)}
      >
        ${t(label)}
      </button>
      ${running ? cancel(() => host.store?.cancel(running.id)) : nothing}
      ${offersAnyway ? html`<button type="button" part="send-anyway" @click=${() => this.submit(true)}>${t('sendAnyway')}</button>` : nothing}`;
  }

  private get running() {
    const { entry, host } = this.view;
    return (
      entry &&
      host.store?.state.runs.findLast(
        (run) => run.state === 'running' && run.origin !== 'app' && run.entry.key === entry.key,
      )
    );
  }

  /** Resolves once the call has begun or been refused. From then on the result view tells its story. */
  private async call(args: JsonObject, skipValidation: boolean): Promise<void> {
    const { entry, host, model } = this.view;
    const { store } = host;
    if (!entry || !store) return;
    const waiting = new AbortController();
    const call = store
      .call(entry, args, { origin: 'reader', skipValidation, confirm: () => this.confirm(model) })
      .result.catch(() => undefined);
    const hasBegun = () =>
      store.state.runs.some(
        (run) => run.state === 'running' && run.origin === 'reader' && run.entry === entry,
      );
    await Promise.race([call, store.until(hasBegun, waiting.signal)]);
    waiting.abort();
  }

  private async handOver(args: JsonObject): Promise<void> {
    const { host, model } = this.view;
    const { tool, purpose } = host;
    if (purpose) return purpose.submit(args);
    if (!tool || (isDestructive({ ...tool }) && !(await this.confirm(model)))) return;
    host.dispatchEvent(new McpCallEvent(tool.name, args, 'reader'));
  }

  private async confirm(model: unknown): Promise<boolean> {
    if (model !== this.view.model) return false;
    return new Promise((resolve) => {
      this.decide = (approved) => {
        this.decide = undefined;
        resolve(approved);
      };
      this.focus('cancel');
    });
  }

  /** The clicked button is about to go, and the focus must not go with it. */
  private refocus(act: () => void): void {
    act();
    this.focus('run');
  }

  private focus(part: string): void {
    const { host } = this.view;
    host.renderNow();
    host.renderRoot.querySelector<HTMLElement>(`[part=${part}]`)?.focus();
  }
}
