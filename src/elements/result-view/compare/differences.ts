import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { Change, Diff, Place } from '../../../base/diff/diff.js';
import { clip } from '../../../base/text.js';
import { pointerTo } from '../../../base/values.js';
import { compareStrings } from '../../../locales/en/compare.js';
import { LocalizeController } from '../../controllers/localize.js';
import { define, InternalElement } from '../../element.js';
import { renderNote } from '../../ui/notices.js';
import { excerptOf } from './excerpt.js';

const PAGE_SIZE = 25;
const LONGEST_KEY = 80;

/** The differences in one part of two runs, a page at a time. */
class Differences extends InternalElement {
  static override properties: PropertyDeclarations = {
    diff: { attribute: false },
    label: { attribute: false },
    first: { state: true },
  };

  declare diff: Diff;
  declare label: string;
  /** The index of the first change on show. */
  declare private first: number;
  private readonly localize = new LocalizeController(this, compareStrings);

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('diff')) this.first = 0;
  }

  protected override render(): unknown {
    const { first, label } = this;
    const { changes, count } = this.diff;
    const { t } = this.localize;
    const shown = changes.slice(first, first + PAGE_SIZE);
    const isAtEnd = first + PAGE_SIZE >= changes.length;
    const unlisted = t('differencesUnlisted', { count: changes.length.toLocaleString() });
    return html`<div class="stack differences">
      <div class="row wrap">
        <strong part="label" .textContent=${label}></strong>
        <span
          class="muted"
          .textContent=${count ? t('differenceCount', { count: count.toLocaleString() }) : t('noDifferences')}
        ></span>
      </div>
      ${
        count
          ? html`<div part="block">
              <ul aria-label=${label} tabindex="0">
                ${shown.map((change) => this.renderChange(change))}
              </ul>
            </div>`
          : nothing
      }
      ${count > PAGE_SIZE ? this.renderPager(isAtEnd) : nothing}
      ${isAtEnd && count > changes.length ? renderNote(unlisted) : nothing}
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('first') || changed.has('diff')) this.querySelector('ul')?.scrollTo(0, 0);
  }

  private renderPager(isAtEnd: boolean): unknown {
    const { first, diff } = this;
    const { t } = this.localize;
    // Not `disabled`, which would drop the focus on the last page.
    const turn = (label: string, step: number, isOff: boolean) =>
      html`<button
        class="quiet"
        part="more"
        aria-disabled=${isOff}
        @click=${() => isOff || (this.first = first + step)}
      >
        ${label}
      </button>`;
    const range = t('differencesShown', {
      from: (first + 1).toLocaleString(),
      to: Math.min(first + PAGE_SIZE, diff.changes.length).toLocaleString(),
      count: diff.count.toLocaleString(),
    });
    return html`<div class="row wrap">
      <span class="muted" role="status" .textContent=${range}></span>
      <span class="row end">
        ${turn(t('previousDifferences'), -PAGE_SIZE, !first)}
        ${turn(t('nextDifferences'), PAGE_SIZE, isAtEnd)}
      </span>
    </div>`;
  }

  private renderChange(change: Change): unknown {
    return html`<li part="difference">
      <div class="place" dir="ltr" translate="no" .textContent=${this.pathTo(change.place)}></div>
      ${this.renderSide(change, 'before')}${this.renderSide(change, 'after')}
    </li>`;
  }

  private renderSide(change: Change, side: 'before' | 'after'): unknown {
    if (change[side] === undefined) return nothing;
    const [start, marked, end] = excerptOf(change, side);
    const isPartial = marked && (start || end);
    const mark = isPartial ? html`<mark part="difference-mark">${marked}</mark>` : marked;
    const label = this.localize.t(side === 'before' ? 'compareBefore' : 'compareAfter');
    return html`<div class="side ${side}" part="difference-${side}" dir="ltr">
      <span class="unseen">${label}</span><code translate="no">${start}${mark}${end}</code>
    </div>`;
  }

  /** A JSON Pointer, which starts afresh inside a text. */
  private pathTo(place?: Place): string {
    if (!place) return '';
    const { parent, key, within } = place;
    const outer = this.pathTo(parent) + (within && parent ? ' › ' : '');
    return within === 'lines'
      ? outer + this.localize.t('differenceLine', { line: +key + 1 })
      : pointerTo(outer, clip(String(key), LONGEST_KEY));
  }
}

define({ 'mcp-internal-differences': Differences });
