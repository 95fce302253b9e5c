import { html, nothing } from 'lit';
import { literalPattern } from '../../base/text.js';
import { resultStrings } from '../../locales/en/result.js';
import type { McpElement } from '../legacy/element.js';
import type { Match } from '../ui/text-blocks.js';
import { searchInput } from './search-input.js';

/** Finds words in a text that is too long for the browser's own search to see all of. */
export class TextSearch {
  match?: Match;
  private query = '';

  constructor(
    private readonly host: McpElement,
    private readonly text: string,
  ) {}

  render(): unknown {
    const { host, query, match } = this;
    const t = host.translator(resultStrings);
    const next = () => this.find(this.query, (this.match?.index ?? -1) + 1);
    return [
      searchInput(host, query, (typed) => this.find(typed, 0), next),
      html`<span class="muted" part="note" role="status"
        >${query && !match ? t('notFound') : ''}</span
      >`,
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
