import { html, nothing, type PropertyDeclarations } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { guard } from 'lit/directives/guard.js';
import { stringifyJson } from '../../../base/json.js';
import type { JsonObject } from '../../../base/values.js';
import { define } from '../../element.js';
import { download } from '../../ui/buttons.js';
import { renderAsJson } from '../../ui/json-text.js';
import { longText } from '../../ui/long-text.js';
import { renderTabs } from '../../ui/tabs.js';
import type { DataBlock } from '../content/blocks.js';
import { exportButtons, fileName, renderFrame } from '../content/frame.js';
import { Piece } from '../piece.js';
import { toCsv } from './csv.js';
import { findRows, type Rows } from './rows.js';
import { searchInput, searchStatus } from './search-input.js';
import { singular } from './singular.js';
import { styles } from './styles.js';
import './table.js';
import './tree.js';

type View = 'viewTable' | 'viewTree' | 'viewRaw';

/** A JSON value: a tree, a table where it holds a list of like objects, and its raw text. */
class DataView extends Piece {
  static override styles = styles;

  static override properties: PropertyDeclarations = {
    block: { attribute: false },
    view: { state: true },
    query: { state: true },
    shownItems: { state: true },
    matchCount: { state: true },
  };

  declare block: DataBlock;
  declare private view: View;
  declare private query: string;
  /** The table's rows, as sorted and searched. */
  declare private shownItems: JsonObject[];
  declare private matchCount?: number;
  private rows?: Rows;

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    this.rows = findRows(this.block.value);
    this.view = this.rows ? 'viewTable' : 'viewTree';
    this.shownItems = this.rows?.items ?? [];
    this.query = '';
  }

  protected override render(): unknown {
    const { block, view, query, rows } = this;
    const { t } = this.localize;
    const views: View[] = rows ? ['viewTable', 'viewTree', 'viewRaw'] : ['viewTree', 'viewRaw'];
    return renderFrame({
      label: block.label,
      controls: [
        renderTabs(views, view, t, (picked) => (this.view = picked)),
        view === 'viewRaw' ? nothing : searchInput(t, query, (typed) => (this.query = typed)),
        searchStatus(this.count),
      ],
      buttons: [
        rows && view === 'viewTable' ? this.renderCsvButton(rows) : nothing,
        exportButtons(
          t,
          fileName(block.label, 'json'),
          () => block.text ?? stringifyJson(block.value, 2),
        ),
      ],
      // Cached, so that a sort and what is unfolded outlast a look at another view.
      body: cache(this.renderBody()),
    });
  }

  private get count(): string {
    const { view, query, matchCount, shownItems } = this;
    const { t } = this.localize;
    if (view === 'viewTable') return singular(t('rowCount', { count: shownItems.length }));
    const hasMatches = view === 'viewTree' && query && matchCount !== undefined;
    return hasMatches ? t('matchCount', { count: matchCount }) : '';
  }

  private renderBody(): unknown {
    const { view, query, rows } = this;
    if (view === 'viewRaw') return this.renderRaw();
    if (view === 'viewTree')
      return html`<mcp-internal-tree
        .value=${this.block.value}
        .query=${query}
        .onMatches=${(count: number) => (this.matchCount = count)}
      ></mcp-internal-tree>`;
    // What surrounds the list, such as a total or a cursor, stays in sight above its table.
    return html`${rows?.rest && html`<mcp-internal-tree .value=${rows.rest}></mcp-internal-tree>`}
      <mcp-internal-table
        .rows=${rows}
        .query=${query}
        .onShow=${(items: JsonObject[]) => (this.shownItems = items)}
      ></mcp-internal-table>`;
  }

  private renderRaw(): unknown {
    const { text, value } = this.block;
    const label = this.localize.t('resultData');
    const render = (json: string) => longText(json, label);
    return html`${guard([label], () => (text ? render(text) : renderAsJson(value, render)))}`;
  }

  private renderCsvButton({ columns }: Rows): unknown {
    const label = this.localize.t(this.query ? 'downloadFound' : 'downloadCsv');
    const save = () => download('result.csv', toCsv(columns, this.shownItems));
    return html`<button
      class="quiet"
      part="download-csv"
      title=${label}
      aria-label=${label}
      @click=${save}
    >
      CSV
    </button>`;
  }
}

define({ 'mcp-internal-data': DataView });
