import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { ignore } from '../../base/async.js';
import { errorsFrom } from '../../base/errors.js';
import type { JsonObject } from '../../base/values.js';
import { callsStrings } from '../../locales/en/calls.js';
import type { FormModel } from '../../schema/draft/form-model.js';
import { maySkipValidation } from '../../store/calls/context.js';
import { isDestructive, type Entry } from '../../store/catalogue.js';
import type { Run } from '../../store/run.js';
import type { PlaygroundState } from '../../store/state.js';
import type { Store } from '../../store/store.js';
import { McpCallEvent } from '../events/call.js';
import { renderConfirmation } from '../ui/confirmation.js';
import type { FormContext } from './form-context.js';
import type { FormPurpose, FormTool } from './types.js';

const LABELS = {
  tool: 'run',
  resource: 'read',
  prompt: 'getPrompt',
  approve: 'approve',
  answer: 'submitAnswer',
} as const;

interface Host extends ReactiveElement, FormContext {
  readonly tool?: FormTool;
  readonly purpose?: FormPurpose;
}

/** The entry's call that is under way. An app's calls are the app's own to show. */
export const runningCall = (state?: PlaygroundState, entry?: Entry): Run | undefined =>
  state?.runs.findLast(
    (run) => run.state === 'running' && run.origin !== 'app' && run.entry.key === entry?.key,
  );

/** Takes a form from a click on Run to its call: checks, confirmation and the buttons for them. */
export class Submission implements ReactiveController {
  /** What is being checked, confirmed or handed to the store. */
  private pending?: FormModel;
  /** What validation last refused, though it could be sent as it is. */
  private refused?: FormModel;
  /** The open confirmation: what it is for, and how to answer it. */
  private asking?: { model: FormModel; decide: (approved: boolean) => void };

  constructor(private readonly host: Host) {
    host.addController(this);
  }

  get isAsking(): boolean {
    return this.asking?.model === this.host.model;
  }

  /** A confirmation lapses once the form holds something else than what it was asked for. */
  hostUpdated(): void {
    if (!this.isAsking) this.asking?.decide(false);
  }

  hostDisconnected(): void {
    this.asking?.decide(false);
  }

  async submit(skipValidation = false): Promise<void> {
    const { host } = this;
    const { model, entry, store } = host;
    if (this.pending === model || runningCall(store?.state, entry)) return;
    this.pending = model;
    try {
      const { value, issues } = skipValidation ? model.read() : await model.check();
      // The reader went on typing, or picked another tool, while the validator was loading.
      if (host.model !== model) return;
      this.refused = value && issues.length ? model : undefined;
      host.requestUpdate();
      host.showErrors(issues);
      if (value && !issues.length) {
        await (entry && store
          ? this.call(store, entry, value, skipValidation)
          : this.handOver(value));
      } else if (entry) {
        store?.skip(entry, value ?? {}, 'reader', errorsFrom(callsStrings)('invalidFields'));
      }
    } catch (error) {
      host.fail(error);
    } finally {
      if (this.pending === model) this.pending = undefined;
    }
  }

  render(): unknown {
    const decide = this.isAsking && this.asking?.decide;
    const { t, entry, store, model, purpose } = this.host;
    // The clicked button is about to go, and the focus must not go with it.
    const thenFocusRun = (act: () => void) => {
      act();
      this.host.focusField('', '[part~=run]');
    };
    if (decide) return renderConfirmation(t, (approved) => thenFocusRun(() => decide(approved)));
    const running = runningCall(store?.state, entry);
    const cancel = () => thenFocusRun(() => running && store?.cancel(running.id));
    const use = purpose?.kind ?? entry?.kind ?? 'tool';
    const offersAnyway =
      this.refused === model && !model.root && entry && store && maySkipValidation(store, entry);
    const sendAnyway = html`<button
      type="button"
      part="send-anyway"
      @click=${() => this.submit(true)}
    >
      ${t('sendAnyway')}
    </button>`;
    return html`<button
        class="primary"
        part=${use === 'approve' ? 'confirm' : 'run'}
        aria-keyshortcuts="Control+Enter Meta+Enter"
        aria-disabled=${Boolean(running)}
      >
        ${t(LABELS[use])}
      </button>
      ${running && html`<button type="button" part="cancel" @click=${cancel}>${t('cancel')}</button>`}
      ${offersAnyway ? sendAnyway : nothing}`;
  }

  /** Resolves once the call has begun or been refused. From then on the result view shows it. */
  private async call(store: Store, entry: Entry, args: JsonObject, skipValidation: boolean) {
    const { model } = this.host;
    const confirm = () => this.confirm(model);
    const call = store.call(entry, args, { origin: 'reader', skipValidation, confirm });
    const waiting = new AbortController();
    await Promise.race([call.result.catch(ignore), store.until(() => call.run, waiting.signal)]);
    waiting.abort();
  }

  private async handOver(args: JsonObject): Promise<void> {
    const { tool, purpose, model } = this.host;
    if (purpose) return purpose.submit(args);
    if (!tool || (isDestructive({ ...tool }) && !(await this.confirm(model)))) return;
    const { host: publicElement } = this.host.getRootNode() as ShadowRoot;
    publicElement.dispatchEvent(new McpCallEvent(tool.name, args, 'reader'));
  }

  private async confirm(model: FormModel): Promise<boolean> {
    if (model !== this.host.model || !this.host.isConnected) return false;
    return new Promise((resolve) => {
      const decide = (approved: boolean) => {
        this.asking = undefined;
        this.host.requestUpdate();
        resolve(approved);
      };
      this.asking?.decide(false);
      this.asking = { model, decide };
      this.host.focusField('', '[part~=cancel]');
    });
  }
}
