import { html, nothing } from 'lit';
import { stringifyJson } from '../../base/json.js';
import { resultStrings } from '../../locales/en/result.js';
import type { McpElement } from '../legacy/element.js';
import { download, renderTabs } from '../ui/buttons.js';
import { longText } from '../ui/long-text.js';
import { Block, type BlockParts } from './block.js';
import { findRows, type Rows } from './rows.js';
import { searchInput } from './search-input.js';
import { Table } from './table.js';
import { Tree } from './tree.js';

type View = 'viewTable' | 'viewTree' | 'viewRaw';

/** A JSON value: a tree, a table where it holds a list of like objects, and its raw text. */
export class DataBlock extends Block {
  private view: View;
  private query = '';
  private readonly rows?: Rows;
  private table?: Table;
  private rest?: Tree;
  private tree?: Tree;

  constructor(
    host: McpElement,
    private readonly value: unknown,
    label?: string,
    private text?: string,
  ) {
    super(host, label);
    this.rows = findRows(value);
    this.view = this.rows ? 'viewTable' : 'viewTree';
  }

  protected parts(): BlockParts {
    const { host, rows, view, query } = this;
    const t = host.translator(resultStrings);
    const pick = (picked: View) => {
      this.view = picked;
      host.requestUpdate();
    };
    const search = (typed: string) => {
      this.query = typed;
      host.requestUpdate();
    };
    const text = () => (this.text ??= stringifyJson(this.value, 2));
    const table = view === 'viewTable' && rows ? (this.table ??= new Table(host, rows)) : undefined;
    const tree = view === 'viewTree' ? (this.tree ??= new Tree(host, this.value)) : undefined;
    // What surrounds the list, such as a total or a cursor, stays in sight above its table.
    const rest = table && rows?.rest ? (this.rest ??= new Tree(host, rows.rest)) : undefined;
    const body = table
      ? [rest?.render(''), table.render(query)]
      : (tree?.render(query) ?? longText(text(), t('resultData')));
    const count = table
      ? t('rowCount', { count: table.count })
      : query && tree
        ? t('matchCount', { count: tree.matches })
        : '';
    const saveCsv = async () =>
      download(
        'result.csv',
        (await import('./csv.js')).toCsv(rows?.columns ?? [], table?.sorted ?? []),
      );
    return {
      controls: [
        renderTabs<View>(
          rows ? ['viewTable', 'viewTree', 'viewRaw'] : ['viewTree', 'viewRaw'],
          view,
          t,
          pick,
        ),
        view === 'viewRaw' ? nothing : searchInput(host, query, search),
        html`<span class="muted" part="note" role="status">${count}</span>`,
      ],
      buttons: [
        table
          ? html`<button
              class="quiet"
              part="download-csv"
              title=${t('downloadCsv')}
              aria-label=${t('downloadCsv')}
              @click=${saveCsv}
            >
              CSV
            </button>`
          : nothing,
        this.exportButtons('json', text),
      ],
      body,
    };
  }
}
