import { html, nothing, type PropertyDeclarations } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { literalPattern } from '../../../base/text.js';
import { define } from '../../element.js';
import type { Match } from '../../ui/text-blocks.js';
import { Piece } from '../piece.js';
import { searchInput, searchStatus } from './search-input.js';
import { styles } from './styles.js';

type OnMatch = (match: Match | undefined) => void;

/** Finds words in a text that is too long for the browser's own search to see all of. */
class TextSearch extends Piece {
  static override styles = styles;

  static override properties: PropertyDeclarations = {
    query: { state: true },
    match: { state: true },
  };

  declare text: string;
  declare onMatch: OnMatch;
  declare private query?: string;
  declare private match?: Match;

  protected override render(): unknown {
    const { query = '', match } = this;
    const { t } = this.localize;
    const next = () => this.find(query, (match?.index ?? -1) + 1);
    return [
      searchInput(t, query, (typed) => this.find(typed, 0), next),
      searchStatus(query && !match ? t('notFound') : ''),
      match
        ? html`<button class="quiet" part="button" @click=${next}>${t('nextMatch')}</button>`
        : nothing,
    ];
  }

  private find(query: string, from: number): void {
    const pattern = Object.assign(literalPattern(query, 'gi'), { lastIndex: from });
    // A failed search rewinds the pattern, so the second one starts over from the top.
    const found = query && (pattern.exec(this.text) ?? (from && pattern.exec(this.text)));
    this.query = query;
    this.match = found ? { index: found.index, length: query.length } : undefined;
    this.onMatch(this.match);
  }
}

define({ 'mcp-internal-text-search': TextSearch });

export const renderTextSearch = (text: string, onMatch: OnMatch): unknown =>
  keyed(
    text,
    html`<mcp-internal-text-search .text=${text} .onMatch=${onMatch}></mcp-internal-text-search>`,
  );
