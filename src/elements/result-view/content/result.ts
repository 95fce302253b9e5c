import { html, nothing, type PropertyDeclarations } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { isLongerThan } from '../../../base/json-length.js';
import { stringifyJson } from '../../../base/json.js';
import { asText, type JsonObject } from '../../../base/values.js';
import { LazyModule } from '../../controllers/lazy-module.js';
import { define } from '../../element.js';
import { gradually } from '../../ui/gradual.js';
import { longText, longTextStyles } from '../../ui/long-text.js';
import { renderLoadFailure } from '../../ui/notices.js';
import { proseStyles, renderProse } from '../../ui/prose.js';
import { Piece } from '../piece.js';
import { blocksOf, type Block, type TextBlock } from './blocks.js';
import { renderFrame } from './frame.js';
import { loadViewers } from './load-viewers.js';
import { PARSED_UNASKED } from './readings.js';
import { styles } from './styles.js';
import './text.js';

const BLOCKS_PER_FRAME = 20;
// A block of two characters takes dozens of nodes, so more of them than this wait for a click.
const BLOCKS_PER_CLICK = 1000;

const rawTextOf = (block: Exclude<Block, TextBlock>): string =>
  block.kind === 'media'
    ? block.data
    : ((block.kind === 'data' ? block.text : undefined) ?? stringifyJson(block.value));

/** Writing out such a value would take about as long as its viewer takes to load. */
const isSlowToWrite = (block: Block) =>
  block.kind === 'data' && !block.text && isLongerThan(PARSED_UNASKED, block.value);

/** The blocks of one result, for life: no view, scroll position or search carries over to the next. */
class ResultView extends Piece {
  static override styles = [styles, longTextStyles, proseStyles];

  static override properties: PropertyDeclarations = {
    result: { attribute: false },
    limit: { state: true },
  };

  declare result: JsonObject;
  declare private limit: number;
  private blocks: Block[] = [];
  private readonly viewers = new LazyModule(this, () =>
    this.blocks.some(({ kind }) => kind !== 'text') ? loadViewers : undefined,
  );

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    this.blocks = blocksOf(this.result);
    this.limit = BLOCKS_PER_CLICK;
  }

  protected override render(): unknown {
    const { result, blocks, limit } = this;
    const { t } = this.localize;
    const description = result.messages ? asText(result.description) : '';
    return [
      html`<div class="stack" part=${result.isError === true ? 'result result-error' : 'result'}>
        ${description ? html`<div class="muted" part="note" dir="auto">${renderProse(description)}</div>` : nothing}
        ${
          blocks.length
            ? gradually(blocks, blocks.slice(0, limit), BLOCKS_PER_FRAME, (block) =>
                this.renderBlock(block),
              )
            : html`<p class="muted" part="empty">${t('emptyResult')}</p>`
        }
        ${blocks.length > limit ? this.renderMore(blocks.length - limit) : nothing}
      </div>`,
      renderLoadFailure(this.localize.value, this.viewers),
    ];
  }

  private renderMore(count: number): unknown {
    return html`<button part="more" @click=${() => (this.limit += BLOCKS_PER_CLICK)}>
      <span .textContent=${this.localize.t('moreBlocks', { count })}></span>
    </button>`;
  }

  private renderBlock(block: Block): unknown {
    if (block.kind === 'text') return html`<mcp-internal-text .block=${block}></mcp-internal-text>`;
    const raw = () =>
      renderFrame({
        label: block.label,
        body: longText(rawTextOf(block), this.localize.t('resultData')),
      });
    const { value: viewers, failed } = this.viewers;
    if (viewers) return viewers.renderViewer(block);
    return isSlowToWrite(block) && !failed
      ? html`<div class="skeleton" part="skeleton"></div>`
      : html`<div class="stand-in">${guard([block], raw)}</div>`;
  }
}

define({ 'mcp-internal-result': ResultView });
