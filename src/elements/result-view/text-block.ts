import { html, nothing } from 'lit';
import { parseJson } from '../../base/json.js';
import { LONGEST_MARKDOWN, mayBeMarkdown } from '../../reference/markdown/detect.js';
import type { McpElement } from '../legacy/element.js';
import { loadRichBlocks } from '../legacy/loaders.js';
import { renderTabs } from '../ui/buttons.js';
import { longText, SHORT_TEXT } from '../ui/long-text.js';
import { renderMarkdown } from '../ui/prose.js';
import { Block, type BlockParts } from './block.js';
import type { DataBlock } from './data-block.js';
import type { TextSearch } from './text-search.js';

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
  private search?: TextSearch;

  constructor(
    host: McpElement,
    private readonly text: string,
    label?: string,
    mimeType = '',
  ) {
    super(host, label);
    const isMarkdown = mimeType
      ? /markdown/.test(mimeType) && text.length <= LONGEST_MARKDOWN
      : mayBeMarkdown(text);
    this.raw = text.length > PARSED_UNASKED || !/markdown/.test(mimeType);
    this.format =
      text.length > PARSED_UNASKED && looksLikeJson(text)
        ? 'json'
        : isMarkdown
          ? 'markdown'
          : undefined;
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
    const formatted = format === 'markdown' && !raw && renderMarkdown(text);
    const rich = !formatted && text.length > SHORT_TEXT && host.need(loadRichBlocks);
    const search = rich && (this.search ??= new rich.TextSearch(host, text)).render();
    return {
      controls: (tabs ?? text.length > SHORT_TEXT) && [tabs, search || nothing],
      buttons: this.exportButtons(this.extension, () => text),
      body: formatted
        ? html`<div class="padded" tabindex="0" role="group" aria-label=${t('resultData')}>
            ${formatted}
          </div>`
        : longText(text, t('resultData'), this.search?.match),
    };
  }
}
