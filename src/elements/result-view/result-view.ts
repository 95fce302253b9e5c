import { nothing, type PropertyDeclarations } from 'lit';
import type { Store } from '../../store/store.js';
import { loadRun } from '../first-call.js';
import { McpElement } from '../legacy/element.js';
import type { RunView } from './run.js';

/**
 * The progress, result and history of the playground's runs. Given `.result`, it works alone.
 *
 * @tag mcp-result-view
 * @csspart outcome - The line that tells how a run stands, and how long it took.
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
 */
export class McpResultView extends McpElement {
  static override properties: PropertyDeclarations = { result: { attribute: false } };

  /** The result of a tool, prompt or resource, to show in place of the playground's runs. */
  declare result?: object;

  private view?: RunView;
  private readonly states = this.attachInternals().states as Set<string>;

  protected watched({ state }: Store): unknown[] {
    return this.result ? [] : [state.runs, state.selected, state.selection.runId];
  }

  protected renderContent(): unknown {
    const { runs = [], selected } = this.store?.state ?? {};
    const hasContent = this.result ?? runs[0];
    // A live region must be there before its text, or the first result would not be announced.
    const workbench = (hasContent ?? selected) && this.need(loadRun);
    if (hasContent) this.states.clear();
    else this.states.add('empty');
    return workbench ? (this.view ??= new workbench.RunView(this)).render() : nothing;
  }
}
