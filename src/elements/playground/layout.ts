import { html, nothing } from 'lit';
import { define } from '../element.js';
import { EntryList } from '../entry-list/entry-list.js';
import { McpPromptList } from '../entry-list/prompt-list.js';
import { McpResourceList } from '../entry-list/resource-list.js';
import { McpToolList } from '../entry-list/tool-list.js';
import { PARTS } from '../parts.js';
import { McpResultView } from '../result-view/result-view.js';
import { McpServerStatus } from '../server-status/server-status.js';
import { McpToolForm } from '../tool-form/tool-form.js';
import { McpToolReference } from '../tool-reference/tool-reference.js';
import { McpWireLog } from '../wire-log/wire-log.js';
import { Sidebar } from './sidebar.js';
import type { View } from './view.js';

export const LAYOUT_ELEMENTS = {
  'mcp-server-status': McpServerStatus,
  'mcp-tool-list': McpToolList,
  'mcp-resource-list': McpResourceList,
  'mcp-prompt-list': McpPromptList,
  'mcp-tool-form': McpToolForm,
  'mcp-tool-reference': McpToolReference,
  'mcp-result-view': McpResultView,
  'mcp-wire-log': McpWireLog,
};

/** For a page that has defined the playground alone. */
export const defineLayout = (): void =>
  define({ ...LAYOUT_ELEMENTS, 'mcp-internal-sidebar': Sidebar });

const holds = (root: Element, ...classes: (abstract new () => Element)[]) =>
  [...root.querySelectorAll('*')].some((child) => classes.some((each) => child instanceof each));

export const hasOwnLayout = (root: Element): boolean =>
  holds(root, EntryList, McpToolForm, McpToolReference, McpResultView);

export const hasStatus = (root: Element): boolean => holds(root, McpServerStatus);

/** `hasPrompt` where the layout asks for credentials beside the run that waits for them. */
export const renderStatus = (hidden: boolean, hasPrompt = false, holdsHelp = true) =>
  html`<mcp-server-status
    part="server-status"
    exportparts=${PARTS}
    ?hidden=${hidden}
    .hasPrompt=${hasPrompt}
    >${holdsHelp ? html`<slot name="key-help" slot="key-help"></slot>` : nothing}</mcp-server-status
  >`;

export interface Layout {
  hasList: boolean;
  compact: boolean;
  /** Undefined until an entry is selected. */
  view?: View;
  /** Whether the status bar has anything for the reader. */
  needsStatus: boolean;
  awaitsCredentials: boolean;
  onView: (view: View) => void;
}

const renderViews = (view: View | undefined, compact: boolean, onPick: Layout['onView']) =>
  view && (!compact || view === 'reference')
    ? html`<mcp-internal-views .view=${view} .onPick=${onPick}></mcp-internal-views>`
    : nothing;

const renderEntry = (view: View | undefined, holdsSignOut: boolean) =>
  view === 'reference'
    ? html`<mcp-tool-reference part="tool-reference" exportparts=${PARTS}></mcp-tool-reference>`
    : html`<mcp-tool-form part="tool-form" exportparts=${PARTS}
        >${holdsSignOut ? html`<mcp-internal-sign-out></mcp-internal-sign-out>` : nothing}</mcp-tool-form
      >`;

/** The ready-made layout, from the same public elements that an author's own would use. */
export const renderLayout = ({
  hasList,
  compact,
  view,
  needsStatus,
  awaitsCredentials,
  onView,
}: Layout) =>
  html`<div class=${compact ? 'compact' : ''} part="frame">
    ${renderStatus(compact && !needsStatus, true, !awaitsCredentials)}
    <slot></slot>
    <div part="body">
      ${hasList ? html`<mcp-internal-sidebar></mcp-internal-sidebar>` : nothing}
      <div part="main">
        <div class="panes ${view && !compact ? 'split' : ''}">
          <div part="entry">
            ${renderViews(view, compact, onView)} ${renderEntry(view, compact && !needsStatus)}
          </div>
          <div class="panel" part="answer">
            <div class="in-view">
              ${view || awaitsCredentials ? html`<mcp-internal-answer .view=${view}></mcp-internal-answer>` : nothing}
              <mcp-result-view part="result-view" exportparts=${PARTS}></mcp-result-view>
            </div>
          </div>
        </div>
      </div>
    </div>
    ${compact ? nothing : html`<mcp-wire-log part="wire-log" exportparts=${PARTS}></mcp-wire-log>`}
  </div>`;
