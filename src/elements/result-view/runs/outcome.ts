import { html, nothing, type PropertyDeclarations } from 'lit';
import { stringifyJson } from '../../../base/json.js';
import { sameJson } from '../../../base/values.js';
import { inputSchemaOf } from '../../../reference/input-schema.js';
import { argumentsOf } from '../../../schema/draft/form-model.js';
import type { Run } from '../../../store/run.js';
import { serverOf, type PlaygroundState } from '../../../store/state.js';
import { StoreController } from '../../controllers/store.js';
import { define } from '../../element.js';
import { copyButton } from '../../ui/copy-button.js';
import { Piece } from '../piece.js';
import { effectOf, outcomeOf, previewOf } from './status.js';

const CALLERS = {
  reader: 'runArguments',
  script: 'scriptArguments',
  model: 'modelArguments',
  app: 'appArguments',
} as const;

const formatDuration = (milliseconds: number) =>
  milliseconds < 1000 ? `${milliseconds} ms` : `${(milliseconds / 1000).toFixed(1)} s`;

/** Whether the form has moved on from a run. One that nobody has touched says nothing of a script's. */
function isEarlier({ selected, drafts }: PlaygroundState, run: Run): boolean {
  const { args, origin, lacksArguments } = run;
  if (!selected) return false;
  if (lacksArguments) return true;
  const draft = drafts.get(selected.key);
  if (!draft && origin !== 'reader') return false;
  return !sameJson(argumentsOf(inputSchemaOf(selected), draft), args);
}

/** How a run stands, and with which arguments. Of the result view, a keystroke redraws only this. */
class Outcome extends Piece {
  static override properties: PropertyDeclarations = { run: { attribute: false } };

  declare run: Run;
  private readonly playground = new StoreController(
    this,
    ({ selected, selection, drafts, settings, servers }) => [
      servers,
      settings.compact,
      selected,
      selection.runId,
      selected && drafts.get(selected.key),
    ],
  );

  protected override render(): unknown {
    const { run } = this;
    const { store, state } = this.playground;
    const { t } = this.localize;
    if (!state) return nothing;
    const outcome = outcomeOf(run);
    const earlier = isEarlier(state, run);
    const hasForm = Boolean(state.selected);
    const isTyped = hasForm && run.origin === 'reader' && state.selection.runId !== run.id;
    const showsArguments = earlier || (!isTyped && previewOf(run) !== '{}');
    // An error says this itself.
    const effect = run.error?.details?.mayHaveRun ? '' : effectOf(this.localize.value, run);
    const renderCancel = () =>
      html`<button class="quiet" part="cancel" @click=${() => store?.cancel(run.id)}>
        ${t('cancel')}
      </button>`;
    // A page's translator replaces text nodes, so a text that changes is set whole.
    return html`<div class="row wrap ${earlier ? 'earlier' : outcome}" part="outcome">
        <strong .textContent=${t(outcome)}></strong>
        ${earlier ? html`<span class="badge" part="badge earlier">${t('earlierRun')}</span>` : nothing}
        ${hasForm ? nothing : html`<code class="muted" translate="no">${run.entry.id}</code>`}
        ${run.recorded ? html`<span class="badge" part="badge">${t('recorded')}</span>` : nothing}
        ${effect ? html`<span>${effect}</span>` : nothing}
        <span class="muted" .textContent=${this.detail}></span>
        ${run.state === 'running' && !hasForm ? renderCancel() : nothing}
        ${run.result && !state.settings.compact ? this.renderCopyExample() : nothing}
      </div>
      ${
        showsArguments
          ? html`<p class="muted" part="run-arguments" tabindex="0">
              ${t(CALLERS[run.origin])} <code dir="ltr" translate="no">${previewOf(run)}</code>
            </p>`
          : nothing
      }`;
  }

  /** Copies the run as an entry of the examples file. */
  private renderCopyExample(): unknown {
    const { run } = this;
    const text = async () => {
      const { exampleOf } = await import('../../../store/run-as-example.js');
      return stringifyJson(exampleOf(run, this.playground.store), 2);
    };
    const look = { part: 'copy-example', label: this.localize.t('copyExample'), showsLabel: true };
    return html`<span class="row end">${copyButton(text, look)}</span>`;
  }

  private get detail(): string {
    const { state, awaitsSignIn, progress, recorded, duration } = this.run;
    const { t } = this.localize;
    if (state !== 'running')
      return recorded || duration === undefined ? '' : formatDuration(duration);
    if (serverOf(this.playground.state, this.run.entry)?.status === 'connecting')
      return t('statusConnecting');
    if (awaitsSignIn) return t(this.run.usesKey ? 'awaitsKey' : 'awaitsSignIn');
    const task = progress?.taskStatus && t('taskStatus', { status: progress.taskStatus });
    return [task, progress?.message].filter(Boolean).join(' · ');
  }
}

define({ 'mcp-internal-outcome': Outcome });
