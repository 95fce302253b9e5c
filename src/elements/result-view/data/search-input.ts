import { html } from 'lit';
import type { TranslateResult } from '../piece.js';

export function searchInput(
  t: TranslateResult,
  query: string,
  onSearch: (query: string) => void,
  onEnter?: () => void,
): unknown {
  const onKey = ({ key, isComposing }: KeyboardEvent) =>
    key === 'Enter' && !isComposing && onEnter?.();
  return html`<input
    class="control"
    part="find"
    type="search"
    aria-label="${t('search')}: ${t('resultData')}"
    placeholder=${t('search')}
    .value=${query}
    @input=${({ target }: Event) => onSearch((target as HTMLInputElement).value)}
    @keydown=${onKey}
  />`;
}

export const searchStatus = (text: string): unknown =>
  html`<span class="muted" part="note" role="status" .textContent=${text}></span>`;
