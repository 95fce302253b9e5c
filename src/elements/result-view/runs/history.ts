import { css, html, nothing, type PropertyDeclarations } from 'lit';
import { compareStrings } from '../../../locales/en/compare.js';
import type { Run } from '../../../store/run.js';
import { currentRun } from '../../../store/state.js';
import type { Store } from '../../../store/store.js';
import { LazyModule } from '../../controllers/lazy-module.js';
import { StoreController } from '../../controllers/store.js';
import { define } from '../../element.js';
import { iconButton, ICONS } from '../../ui/buttons.js';
import { renderLoadFailure, renderNote } from '../../ui/notices.js';
import { repeat } from '../../ui/repeat.js';
import type { Pair } from '../compare/comparison.js';
import { Piece } from '../piece.js';
import { watchRuns } from '../watch.js';
import { effectOf, outcomeOf, previewOf } from './status.js';

const COMPARE_ICON = 'M8 2v7M4.5 5.5h7M4.5 13h7';

const loadComparison = () => import('../compare/comparison.js');

/** What a run is compared with at first: the run on show, or else its nearest, of the same entry if possible. */
function counterpartOf(run: Run, runs: readonly Run[], shown?: Run): Run {
  const index = runs.indexOf(run);
  const others = [shown ?? [], runs.slice(0, index).reverse(), runs.slice(index)]
    .flat()
    .filter((other) => other !== run);
  return others.find(({ entry }) => entry.key === run.entry.key) ?? others[0] ?? run;
}

/** The runs, newest first, and the comparison of two of them. */
class History extends Piece {
  static override styles = css`
    .history-rows {
      max-height: 14em;
      overflow: auto;
    }
    button.quiet[part~='history-entry'] {
      flex: 1;
      flex-wrap: wrap;
      row-gap: 0;
      justify-content: start;
      text-align: start;
      min-width: 0;
      outline-offset: -2px;
    }
    .preview {
      flex: 1 1 4em;
    }
  `;

  static override properties: PropertyDeclarations = { comparedIds: { state: true } };

  declare private comparedIds?: number[];
  /** The button that opened the comparison. */
  private opener?: HTMLElement;
  private readonly comparison = new LazyModule(this, () => this.compared && loadComparison);
  private readonly playground = new StoreController(this, watchRuns);

  /** Undefined again once either has left the history. */
  private get compared(): Pair | undefined {
    const runs = this.playground.state?.runs ?? [];
    const [first, second] = this.comparedIds?.map((id) => runs.find((run) => run.id === id)) ?? [];
    return first && second && [first, second];
  }

  protected override render(): unknown {
    const { store } = this.playground;
    if (!store) return nothing;
    const { runs, droppedRuns: count } = store.state;
    const shown = currentRun(store.state);
    const { comparison } = this;
    return html`<div class="history-rows">
        ${repeat(
          runs.toReversed(),
          ({ id }) => id,
          (run) => this.renderRow(store, run, run === shown),
        )}
        ${count ? renderNote(this.localize.t('historyDropped', { count })) : nothing}
      </div>
      ${comparison.value && this.renderComparison(runs)}
      ${renderLoadFailure(this.localize.value, comparison)}`;
  }

  private renderComparison(runs: readonly Run[]): unknown {
    return html`<mcp-internal-comparison
      .runs=${runs}
      .pair=${this.compared}
      .opener=${this.opener}
      .onPick=${this.compare}
    ></mcp-internal-comparison>`;
  }

  private readonly compare = (pair?: Pair): void => {
    this.comparedIds = pair?.map(({ id }) => id);
    if (!pair) this.opener?.focus();
  };

  private renderCompare({ state }: Store, run: Run): unknown {
    if (state.runs.length < 2) return nothing;
    const label = this.localize.value.with(compareStrings).t('compare');
    return iconButton('compare', COMPARE_ICON, label, ({ currentTarget }) => {
      const other = counterpartOf(run, state.runs, currentRun(state));
      this.opener = currentTarget as HTMLElement;
      this.compare(
        state.runs.indexOf(other) < state.runs.indexOf(run) ? [other, run] : [run, other],
      );
    });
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
      ${this.renderCompare(store, run)}
      ${iconButton('reuse', ICONS.reuse, t('reuseArguments'), reuse, !isReachable)}
    </div>`;
  }
}

define({ 'mcp-internal-history': History });
