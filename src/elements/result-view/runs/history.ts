import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Run } from '../../../store/run.js';
import { currentRun } from '../../../store/state.js';
import type { Store } from '../../../store/store.js';
import { StoreController } from '../../controllers/store.js';
import { define } from '../../element.js';
import { iconButton, ICONS } from '../../ui/buttons.js';
import { Piece } from '../piece.js';
import { effectOf, outcomeOf, previewOf } from './status.js';

/** The runs, newest first. */
class History extends Piece {
  private readonly playground = new StoreController(this, ({ runs, selected, selection }) => [
    runs,
    selected,
    selection.runId,
  ]);

  protected override render(): unknown {
    const { store } = this.playground;
    if (!store) return nothing;
    const { runs, droppedRuns: count } = store.state;
    const shown = currentRun(store.state);
    return html`${repeat(
      runs.toReversed(),
      ({ id }) => id,
      (run) => this.renderRow(store, run, run === shown),
    )}
    ${count ? html`<p class="muted" part="note" .textContent=${this.localize.t('historyDropped', { count })}></p>` : nothing}`;
  }

  private renderRow(store: Store, run: Run, isShown: boolean): unknown {
    const { entry, args } = run;
    const { t } = this.localize;
    const { settings, selected } = store.state;
    // A box that shows one tool stays with it.
    const isReachable = !settings.tool || entry.key === selected?.key;
    const outcome = outcomeOf(run);
    const status = [t(outcome), effectOf(this.localize.value, run)].filter(Boolean).join(' · ');
    const reuse = () => {
      store.select(entry, run.id);
      store.fill(args, entry);
    };
    return html`<div class="row">
      <button
        class="quiet"
        part="history-entry"
        aria-pressed=${isShown}
        ?disabled=${!isReachable}
        @click=${() => store.select(entry, run.id)}
      >
        <code translate="no">${entry.id}</code>
        <span class="clip preview" translate="no">${previewOf(run).slice(0, 120)}</span>
        <span
          class=${run.error || outcome === 'toolError' ? 'danger' : ''}
          .textContent=${status}
        ></span>
        <span>${new Date(run.time).toLocaleTimeString()}</span>
      </button>
      ${iconButton('reuse', ICONS.reuse, t('reuseArguments'), reuse, !isReachable)}
    </div>`;
  }
}

define({ 'mcp-internal-history': History });
