import { css, html, nothing, type PropertyDeclarations } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { stringifyJson } from '../../base/json.js';
import { clip } from '../../base/text.js';
import { asArray, asObject, asText, type JsonObject } from '../../base/values.js';
import { currentRun } from '../../store/state.js';
import { LazyModule } from '../controllers/lazy-module.js';
import { LocalizeController } from '../controllers/localize.js';
import { StoreController } from '../controllers/store.js';
import { McpElement } from '../element.js';
import { loadRun } from '../first-call.js';
import { renderError, renderLoadFailure } from '../ui/notices.js';
import { baseStyles } from '../ui/styles.js';
import { watchRuns } from './watch.js';

// Laying out more than this in one piece would stall the page.
const LONGEST_RAW = 200_000;

const styles = css`
  /* Raw text that is replaced within a moment would only flicker. */
  .stand-in {
    max-height: 32em;
    overflow: auto;
    animation: wait 0.2s step-end;
  }
  @keyframes wait {
    from {
      opacity: 0;
    }
  }
`;

function renderRaw(result: JsonObject): unknown {
  const { content, structuredContent } = result;
  const pieces = asArray(content).map((item) => asText(asObject(item).text) || stringifyJson(item));
  const text = (structuredContent == null && pieces.join('\n')) || stringifyJson(result, 2);
  return html`<pre
    class="stand-in"
    part=${result.isError === true ? 'result result-error' : 'result'}
    translate="no"
    tabindex="0"
    .textContent=${clip(text, LONGEST_RAW)}
  ></pre>`;
}

/**
 * The progress, result and history of the playground's runs. Given `.result`, it works alone.
 *
 * @tag mcp-result-view
 * @csspart outcome - The line that tells how a run stands, and how long it took.
 * @csspart earlier - Marks a run whose arguments the form no longer holds.
 * @csspart run-arguments - The arguments of the run on show, where the form does not tell them.
 * @csspart progress - The progress bar.
 * @csspart result - The finished result.
 * @csspart result-error - A result for which the tool set `isError`.
 * @csspart app - The frame of a tool's MCP App. Its `max-height` bounds the app.
 * @csspart block - One piece of a result's content.
 * @csspart toolbar - A block's switches and buttons.
 * @csspart text - A box of text.
 * @csspart image - An image.
 * @csspart audio - An audio player.
 * @csspart find - The search input of a long text, a tree or a table.
 * @csspart copy - Copies a whole value.
 * @csspart copy-value - Copies the value of one row of a tree, or of one cell.
 * @csspart copy-example - Copies a run as an entry of the examples file.
 * @csspart download - Downloads a whole value.
 * @csspart download-csv - Downloads a table.
 * @csspart tree - A JSON tree.
 * @csspart tree-row - One of its rows.
 * @csspart table - A table of like objects.
 * @csspart sort - A column's heading, which sorts by it.
 * @csspart cell - A table's cell.
 * @csspart server-log - The log messages that the server sent during a run.
 * @csspart question - Something that the server asks during a run.
 * @csspart decline - Declines that question.
 * @csspart history - The list of earlier runs.
 * @csspart history-entry - Reopens a run.
 * @csspart reuse - Puts a run's arguments back in the form.
 * @csspart compare - Compares a run with another.
 * @csspart comparison - The comparison of two runs.
 * @csspart compared-run - Chooses one of the two.
 * @csspart difference - One place where they differ.
 * @csspart difference-before - Its value in the first run.
 * @csspart difference-after - Its value in the second run.
 * @csspart difference-mark - The characters of a value that differ.
 */
export class McpResultView extends McpElement {
  static override styles = [baseStyles, styles];

  static override properties: PropertyDeclarations = { result: { attribute: false } };

  /** The result of a tool, prompt or resource, to show in place of the playground's runs. */
  declare result?: object;

  private readonly states = this.attachInternals().states as Set<string>;
  private readonly playground = new StoreController(this, watchRuns);
  private readonly localize = new LocalizeController(this);
  // A live region must be there before its text, or the first result would not be announced.
  private readonly view = new LazyModule(this, () =>
    this.hasContent || this.playground.state?.selected ? loadRun : undefined,
  );

  private get hasContent(): boolean {
    return Boolean(this.result ?? this.playground.state?.runs.length);
  }

  protected override willUpdate(): void {
    if (this.hasContent) this.states.clear();
    else this.states.add('empty');
  }

  protected override render(): unknown {
    const result = this.result && asObject(this.result);
    if (this.view.value)
      return result
        ? html`<div class="stack">
            ${keyed(result, html`<mcp-internal-result .result=${result}></mcp-internal-result>`)}
          </div>`
        : html`<mcp-internal-runs></mcp-internal-runs>`;
    if (!this.hasContent) return nothing;
    const { state } = this.playground;
    const run = result ? undefined : state && currentRun(state);
    const shown = result ?? run?.result;
    return html`<div class="stack">
      ${renderError(this.localize.value, run?.error)} ${shown && renderRaw(shown)}
      ${renderLoadFailure(this.localize.value, this.view)}
    </div>`;
  }
}
