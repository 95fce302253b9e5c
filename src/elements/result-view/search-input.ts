import { html } from 'lit';
import { coreStrings } from '../../locales/en/core.js';
import { resultStrings } from '../../locales/en/result.js';
import type { McpElement } from '../legacy/element.js';

export function searchInput(
  host: McpElement,
  query: string,
  onSearch: (query: string) => void,
  onEnter?: () => void,
): unknown {
  const t = host.translator({ ...coreStrings, ...resultStrings });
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
