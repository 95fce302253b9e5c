import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import { live } from 'lit/directives/live.js';
import { sameItems } from '../../../base/arrays.js';
import type { Diff } from '../../../base/diff/diff.js';
import { clip } from '../../../base/text.js';
import { compareStrings } from '../../../locales/en/compare.js';
import { resultStrings } from '../../../locales/en/result.js';
import { compareRuns, type Comparison } from '../../../store/compare-runs.js';
import type { Run } from '../../../store/run.js';
import { LocalizeController } from '../../controllers/localize.js';
import { define, InternalElement } from '../../element.js';
import { iconButton, ICONS } from '../../ui/buttons.js';
import { renderNote } from '../../ui/notices.js';
import { styles as blockStyles } from '../content/styles.js';
import { Sliced } from '../data/sliced.js';
import { outcomeOf, previewOf } from '../runs/status.js';
import './differences.js';
import { styles } from './styles.js';

export type Pair = readonly [Run, Run];

const SIDES = [
  { side: 'before', label: 'compareBefore' },
  { side: 'after', label: 'compareAfter' },
] as const;

/** Two runs to choose, and how they differ. */
class ComparisonView extends InternalElement {
  static override styles = [blockStyles, styles];

  static override properties: PropertyDeclarations = {
    runs: { attribute: false },
    pair: { attribute: false },
    opener: { attribute: false },
    onPick: { attribute: false },
    found: { state: true },
  };

  declare runs: readonly Run[];
  declare pair: Pair;
  /** Each time that it changes, the comparison takes the focus. */
  declare opener?: Element;
  /** Gets no pair when the reader closes the comparison. */
  declare onPick: (pair?: Pair) => void;
  declare private found?: Comparison;
  private readonly localize = new LocalizeController(this, { ...resultStrings, ...compareStrings });
  private readonly sliced = new Sliced();
  /** What `found` is for. The progress of a run changes none of it. */
  private source: unknown[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.sliced.stop();
    this.source = [];
  }

  protected override willUpdate(): void {
    const source = this.pair.flatMap(({ id, state }) => [id, state]);
    if (!this.isConnected || sameItems(source, this.source)) return;
    this.source = source;
    this.found = undefined;
    this.sliced.run(compareRuns(...this.pair), (found) => (this.found = found));
  }

  protected override render(): unknown {
    const { found } = this;
    const { t } = this.localize;
    const count = found && found.args.count + found.data.count + found.result.count;
    const summary = count ? t('differenceCount', { count }) : t('noDifferences');
    return html`<div
      class="stack"
      part="comparison"
      role="group"
      tabindex="-1"
      aria-label=${t('comparison')}
      @keydown=${this.closeOnEscape}
    >
      <div class="row">
        <strong part="label">${t('comparison')}</strong>
        <span
          class=${found ? 'unseen' : 'muted'}
          role="status"
          .textContent=${found ? summary : t('comparing')}
        ></span>
        <span class="row end">
          ${iconButton('button', ICONS.remove, t('closeComparison'), () => this.onPick())}
        </span>
      </div>
      <div class="choices">${this.renderChoice(0)}${this.renderChoice(1)}</div>
      ${found && this.renderFound(found)}
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('opener')) this.querySelector<HTMLElement>('[part~=comparison]')?.focus();
  }

  private readonly closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    this.onPick();
  };

  private renderChoice(index: 0 | 1): unknown {
    const { pair } = this;
    const { t } = this.localize;
    const { side, label } = SIDES[index];
    const runs = this.runs.toReversed();
    const onChange = ({ target }: Event) => {
      const run = runs[(target as HTMLSelectElement).selectedIndex] ?? pair[index];
      this.onPick(index ? [pair[0], run] : [run, pair[1]]);
    };
    const describe = (run: Run) =>
      [
        new Date(run.time).toLocaleTimeString(),
        `${run.entry.id} ${clip(previewOf(run), 60)}`,
        t(outcomeOf(run)),
      ].join(' · ');
    const renderOption = (run: Run) =>
      html`<option .selected=${live(run === pair[index])} .textContent=${describe(run)}></option>`;
    return html`<label>
      <span class="side ${side}">${t(label)}</span>
      <select class="control" part="compared-run" @change=${onChange}>
        ${runs.map(renderOption)}
      </select>
    </label>`;
  }

  private renderFound({ args, data, result, omitsArguments, omitsResults }: Comparison): unknown {
    const { t } = this.localize;
    const list = (label: string, diff: Diff) =>
      html`<mcp-internal-differences .label=${label} .diff=${diff}></mcp-internal-differences>`;
    return [
      list(t('compareArguments'), args),
      omitsArguments ? renderNote(t('argumentsNotCompared')) : nothing,
      data.count ? list(t('compareData'), data) : nothing,
      omitsResults ? renderNote(t('resultsNotCompared')) : nothing,
      result.count || !(omitsResults || data.count) ? list(t('compareResult'), result) : nothing,
    ];
  }
}

define({ 'mcp-internal-comparison': ComparisonView });
