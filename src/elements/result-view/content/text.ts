import { html, nothing, type PropertyDeclarations } from 'lit';
import { LONGEST_MARKDOWN, mayBeMarkdown } from '../../../reference/markdown/detect.js';
import { LazyModule } from '../../controllers/lazy-module.js';
import { define } from '../../element.js';
import { iconButton } from '../../ui/buttons.js';
import { longText, SHORT_TEXT } from '../../ui/long-text.js';
import { renderLoadFailure } from '../../ui/notices.js';
import { renderMarkdown } from '../../ui/prose.js';
import { renderTabs } from '../../ui/tabs.js';
import type { Match } from '../../ui/text-blocks.js';
import { Piece } from '../piece.js';
import type { DataBlock, TextBlock } from './blocks.js';
import { exportButtons, fileName, renderFrame } from './frame.js';
import { loadViewers } from './load-viewers.js';
import { prefersFormatted, rememberFormatted } from './preference.js';
import { decode, parseAsWritten } from './readings.js';

type View = 'viewFormatted' | 'viewDecoded' | 'viewRaw';

const TREE_ICON = 'M3 3h10M5 3v10h8M5 8h8';

/** A text as its own characters, with its other readings a click away. It shows one block for life. */
class TextView extends Piece {
  static override properties: PropertyDeclarations = {
    block: { attribute: false },
    views: { state: true },
    view: { state: true },
    data: { state: true },
    match: { state: true },
    isUnfolded: { state: true },
  };

  declare block: TextBlock;
  declare private views: View[];
  declare private view: View;
  /** The text as JSON, once the reader has asked for that. */
  declare private data?: DataBlock;
  declare private match?: Match;
  declare private isUnfolded?: boolean;
  private decoded = '';
  private readonly viewers = new LazyModule(this, () =>
    this.data || this.block.text.length > SHORT_TEXT ? loadViewers : undefined,
  );

  private get isDeclaredMarkdown(): boolean {
    return /^text\/(x-)?markdown\b/i.test(this.block.mimeType ?? '');
  }

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    const { text, mimeType, isJson } = this.block;
    const decoded = isJson || /json/.test(mimeType ?? '') ? undefined : decode(text);
    this.decoded = decoded?.text ?? text;
    const isMarkdown =
      !isJson &&
      text.length <= LONGEST_MARKDOWN &&
      (mimeType ? this.isDeclaredMarkdown : mayBeMarkdown(this.decoded));
    const isDecoded = this.decoded !== text;
    this.views = [
      ...(isMarkdown || isJson ? (['viewFormatted'] as const) : []),
      ...(isDecoded ? (['viewDecoded'] as const) : []),
      'viewRaw',
    ];
    if (isMarkdown && prefersFormatted(this.isDeclaredMarkdown)) this.view = 'viewFormatted';
    else this.view = isDecoded && decoded?.isCertain ? 'viewDecoded' : 'viewRaw';
  }

  protected override render(): unknown {
    if (!this.block.isFolded) return this.renderBlock();
    const onToggle = ({ target }: Event) => (this.isUnfolded = (target as HTMLDetailsElement).open);
    return html`<details @toggle=${onToggle}>
      <summary class="muted" part="more">${this.localize.t('alsoAsText')}</summary>
      ${this.isUnfolded ? this.renderBlock() : nothing}
    </details>`;
  }

  private renderBlock(): unknown {
    const { block, view, views, data, viewers } = this;
    if (data && viewers.value) return viewers.value.renderViewer(data);
    const { t } = this.localize;
    const text = view === 'viewRaw' ? block.text : this.decoded;
    const isFormatted = view === 'viewFormatted';
    const tabs = views.length > 1 && renderTabs(views, view, t, (picked) => this.pick(picked));
    const isLong = text.length > SHORT_TEXT && !isFormatted;
    const search = isLong && viewers.value?.renderTextSearch(text, (match) => (this.match = match));
    const isJson = block.isJson ?? /json/.test(block.mimeType ?? '');
    const extension = isJson ? 'json' : isFormatted || this.isDeclaredMarkdown ? 'md' : 'txt';
    return [
      renderFrame({
        label: block.label,
        controls: (tabs || isLong) && [tabs || nothing, search || nothing],
        buttons: [
          block.tree &&
            iconButton('button', TREE_ICON, t('viewTree'), () => (this.data = block.tree)),
          exportButtons(t, fileName(block.label, extension), () => text),
        ],
        body: isFormatted
          ? html`<div
              class="padded"
              translate="no"
              tabindex="0"
              role="group"
              aria-label=${t('resultData')}
            >
              ${renderMarkdown(text)}
            </div>`
          : longText(text, t('resultData'), this.match),
      }),
      renderLoadFailure(this.localize.value, viewers),
    ];
  }

  private pick(view: View): void {
    const { text, label, isJson } = this.block;
    if (!isJson) {
      if (this.views.includes('viewFormatted'))
        rememberFormatted(this.isDeclaredMarkdown, view === 'viewFormatted');
      this.view = view;
      this.match = undefined;
    } else if (view === 'viewFormatted') {
      const value = parseAsWritten(text);
      if (value) this.data = { kind: 'data', label, value, text };
      else this.views = ['viewRaw'];
    }
  }
}

define({ 'mcp-internal-text': TextView });
