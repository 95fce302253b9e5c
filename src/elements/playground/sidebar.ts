import { html, nothing, type PropertyDeclarations } from 'lit';
import { ENTRY_KINDS, type EntryKind } from '../../store/catalogue.js';
import { LocalizeController } from '../controllers/localize.js';
import { StoreController } from '../controllers/store.js';
import { InternalElement } from '../element.js';
import { PARTS } from '../parts.js';
import { renderTabs } from '../ui/tabs.js';

/** Unlike the tools, these are there only while their tab is on. */
const OTHER_LISTS = {
  tool: nothing,
  resource: html`<mcp-resource-list
    class="list"
    part="resource-list"
    exportparts=${PARTS}
  ></mcp-resource-list>`,
  prompt: html`<mcp-prompt-list
    class="list"
    part="prompt-list"
    exportparts=${PARTS}
  ></mcp-prompt-list>`,
};

/** The default layout's lists, with a switch where a server has more than tools. */
export class Sidebar extends InternalElement {
  static override properties: PropertyDeclarations = { tab: { state: true } };

  declare private tab?: EntryKind;
  private readonly playground = new StoreController(this, ({ catalogue, status }) => [
    catalogue,
    status,
  ]);
  private readonly localize = new LocalizeController(this);

  protected override render(): unknown {
    const { catalogue, status } = this.playground.state ?? {};
    const kinds = ENTRY_KINDS.filter((kind) => kind === 'tool' || catalogue?.[kind].length);
    const tab = kinds.find((kind) => kind === this.tab) ?? 'tool';
    const isUseless =
      (status === 'failed' || status === 'unauthorized') && !catalogue?.tool.length && !kinds[1];
    const label = (kind: EntryKind) => this.localize.t(`${kind}s`);
    return html`<div part="sidebar" ?hidden=${isUseless}>
      ${kinds.length > 1 ? renderTabs(kinds, tab, label, (kind) => (this.tab = kind)) : nothing}
      <mcp-tool-list
        class="list"
        part="tool-list"
        exportparts=${PARTS}
        ?hidden=${tab !== 'tool'}
      ></mcp-tool-list>
      ${OTHER_LISTS[tab]}
    </div>`;
  }
}
