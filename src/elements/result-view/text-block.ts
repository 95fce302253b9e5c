import { html, nothing } from 'lit';
import { parseJson } from '../../json/text.js';
import { literalPattern } from '../entry-list/search.js';
import { renderTabs } from '../shared/buttons.js';
import type { McpElement } from '../shared/element.js';
import { loadMarkdown, loadRichBlocks } from '../shared/loaders.js';
import { longText, SHORT_TEXT, type Match } from '../shared/long-text.js';
import { LONGEST_MARKDOWN, looksLikeMarkdown } from '../shared/prose.js';
import { Block, type BlockParts } from './block.js';
import type { DataBlock } from './data-block.js';

/** Longer JSON in a text shows raw, and is parsed when the reader asks for that. */
export const PARSED_UNASKED = 1_000_000;

export const looksLikeJson = (text: string): boolean =>
  /^\s{0,99}[[{]/.test(text) && /[\]}]\s*$/.test(text.slice(-100));

export function tryParse(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

/** Text: plain, Markdown or JSON, always with the raw text a click away. */
export class TextBlock extends Block {
  private format?: 'markdown' | 'json';
  private raw: boolean;
  private readonly extension: string;
  private data?: DataBlock;
  private query = '';
  private match?: Match;

  constructor(
    host: McpElement,
    private readonly text: string,
    label?: string,
    mimeType = '',
  ) {
    super(host, label);
    const isMarkdown = mimeType
      ? /markdown/.test(mimeType) && text.length <= LONGEST_MARKDOWN
      : looksLikeMarkdown(text);
    this.raw = text.length > PARSED_UNASKED;
    this.format = this.raw && looksLikeJson(text) ? 'json' : isMarkdown ? 'markdown' : undefined;
    this.extension =
      /json/.test(mimeType) || this.format === 'json' ? 'json' : isMarkdown ? 'md' : 'txt';
  }

  override render(): unknown {
    const rich =
      this.format === 'json' && !this.raw && !this.data && this.host.need(loadRichBlocks);
    if (rich) {
      const value = tryParse(this.text);
      if (value === undefined) this.format = undefined;
      else this.data = new rich.DataBlock(this.host, value, this.label, this.text);
    }
    return this.data?.render() ?? super.render();
  }

  protected parts(): BlockParts {
    const { host, t, text, format, raw } = this;
    const pick = (view: string) => {
      this.raw = view === 'viewRaw';
      host.requestUpdate();
    };
    const tabs =
      format &&
      renderTabs(['viewFormatted', 'viewRaw'], raw ? 'viewRaw' : 'viewFormatted', t, pick);
    const formatted =
      format === 'markdown' && !raw && host.need(loadMarkdown)?.markdown(host, text);
    const search = !formatted && text.length > SHORT_TEXT && this.renderSearch();
    return {
      controls: (tabs || search) && [tabs, search || nothing],
      buttons: this.exportButtons(this.extension, () => text),
      body: formatted
        ? html`<div class="padded" tabindex="0" role="group" aria-label=${t('resultData')}>
            ${formatted}
          </div>`
        : longText(host, text, t('resultData'), this.match),
    };
  }

  private renderSearch(): unknown {
    const { t, query, match } = this;
    const next = () => this.find(this.query, (this.match?.index ?? -1) + 1);
    return [
      this.searchInput(query, (typed) => this.find(typed, 0), next),
      html`<span class="muted" role="status">${query && !match ? t('notFound') : ''}</span>`,
      match
        ? html`<button class="quiet" part="button" @click=${next}>${t('nextMatch')}</button>`
        : nothing,
    ];
  }

  private find(query: string, from: number): void {
    const pattern = Object.assign(literalPattern(query, 'gi'), { lastIndex: from });
    // A failed search rewinds the pattern, so the second one starts over from the top.
    const found = query
      ? (pattern.exec(this.text) ?? (from ? pattern.exec(this.text) : null))
      : null;
    this.query = query;
    this.match = found ? { index: found.index, length: query.length } : undefined;
    this.host.requestUpdate();
  }
}
