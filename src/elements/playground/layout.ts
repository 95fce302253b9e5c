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

export const renderStatus = (hidden = false) =>
  html`<mcp-server-status
    part="server-status"
    exportparts=${PARTS}
    ?hidden=${hidden}
  ></mcp-server-status>`;

/** The ready-made layout, from the same public elements that an author's own would use. */
export const renderLayout = ({ hasList }: { hasList: boolean }) =>
  html`<div part="frame">
    ${renderStatus()}
    <slot></slot>
    <div part="body">
      ${hasList ? html`<mcp-internal-sidebar></mcp-internal-sidebar>` : nothing}
      <div part="main">
        <mcp-tool-form part="tool-form" exportparts=${PARTS}></mcp-tool-form>
        <mcp-result-view part="result-view" exportparts=${PARTS}></mcp-result-view>
      </div>
    </div>
    <mcp-wire-log part="wire-log" exportparts=${PARTS}></mcp-wire-log>
  </div>`;
