import { html, nothing } from 'lit';
import { coreStrings } from '../../locales/en/core.js';
import type { Dictionary } from '../../locales/strings.js';
import type { Catalogue, EntryKind } from '../../store/catalogue.js';
import { PARTS } from '../parts.js';

export interface Layout {
  /** Undefined where a single tool is shown. */
  catalogue?: Catalogue;
  tab: EntryKind;
  onTab(kind: EntryKind): void;
  dictionary: Dictionary;
}

const KINDS = ['tool', 'resource', 'prompt'] as const;

function renderSidebar(catalogue: Catalogue, layout: Layout) {
  const kinds = KINDS.filter((kind) => kind === 'tool' || catalogue[kind].length);
  const tab = kinds.includes(layout.tab) ? layout.tab : 'tool';
  const renderTab = (kind: EntryKind) =>
    html`<button
      class="quiet"
      part=${kind === tab ? 'tab tab-selected' : 'tab'}
      aria-pressed=${kind === tab}
      @click=${() => layout.onTab(kind)}
    >
      ${layout.dictionary[`${kind}s`] ?? coreStrings[`${kind}s`]}
    </button>`;
  return html`<div part="sidebar">
    ${kinds.length > 1 ? html`<div class="row wrap" part="tabs">${kinds.map(renderTab)}</div>` : nothing}
    <mcp-tool-list
      class="list"
      part="tool-list"
      exportparts=${PARTS}
      ?hidden=${tab !== 'tool'}
    ></mcp-tool-list>
    ${tab === 'resource' ? html`<mcp-resource-list class="list" part="resource-list" exportparts=${PARTS}></mcp-resource-list>` : nothing}
    ${tab === 'prompt' ? html`<mcp-prompt-list class="list" part="prompt-list" exportparts=${PARTS}></mcp-prompt-list>` : nothing}
  </div>`;
}

export const renderStatus = (hidden = false) =>
  html`<mcp-server-status
    part="server-status"
    exportparts=${PARTS}
    ?hidden=${hidden}
  ></mcp-server-status>`;

/** The ready-made layout, from the same public elements that an author's own would use. */
export const renderLayout = (layout: Layout) =>
  html`<div part="frame">
    ${renderStatus()}
    <slot></slot>
    <div part="body">
      ${layout.catalogue ? renderSidebar(layout.catalogue, layout) : nothing}
      <div part="main">
        <mcp-tool-form part="tool-form" exportparts=${PARTS}></mcp-tool-form>
        <mcp-result-view part="result-view" exportparts=${PARTS}></mcp-result-view>
      </div>
    </div>
    <mcp-wire-log part="wire-log" exportparts=${PARTS}></mcp-wire-log>
  </div>`;
