import { css, html, nothing, type PropertyDeclarations } from 'lit';
import type { JsonObject } from '../../base/values.js';
import { coreStrings } from '../../locales/en/core.js';
import type { Store } from '../../store/store.js';
import { loadForm } from '../first-call.js';
import { McpElement } from '../legacy/element.js';
import { baseStyles } from '../ui/styles.js';
import type { FormView } from './form.js';

/** A tool as `tools/list` gives it. */
export interface FormTool {
  name: string;
  title?: string;
  description?: string;
  inputSchema?: unknown;
  annotations?: object;
}

/** Puts a form to another use than running a tool. @internal */
export interface FormPurpose {
  /** `approve` is for a model's proposal, and `answer` for a server's question. */
  kind: 'approve' | 'answer';
  /** Takes the arguments once they are valid. */
  submit(args: JsonObject): void;
}

/**
 * The form for the selected tool, prompt or resource. Given `.tool`, it works alone.
 *
 * @tag mcp-tool-form
 * @slot - More buttons beside the form's own.
 * @fires {McpCallEvent} mcp-call - With `.tool`: the reader has submitted valid `args`.
 * @csspart form - The form.
 * @csspart header - Holds the title, the badges and the mode switch.
 * @csspart title - The tool's title.
 * @csspart description - A description, of the tool or of a field.
 * @csspart markdown - Rendered Markdown.
 * @csspart link - A link that came from a server.
 * @csspart more - Unfolds a long description.
 * @csspart example - Fills in an example or a suggestion.
 * @csspart fields - A group of fields.
 * @csspart field - One field's wrapper, with `data-pointer`.
 * @csspart label - A field's label, or a small heading.
 * @csspart required - The mark of a required field.
 * @csspart hint - A field's type and limits.
 * @csspart input - A native control, whose `name` is the argument's JSON Pointer.
 * @csspart json-input - A free-form JSON editor. It is also an `input`.
 * @csspart picker - Opens a calendar, or picks a colour or a file.
 * @csspart variant - Chooses among the alternatives of a union that has no discriminator.
 * @csspart key - The name of a map's entry.
 * @csspart field-error - The message inside a `field`.
 * @csspart add - Adds a row or unfolds an object; has the container's `data-pointer`.
 * @csspart remove - Removes a row.
 * @csspart move - Moves a row up or down.
 * @csspart set-null - Sets a field to `null`.
 * @csspart set-empty - Sets a field to `""`, `[]` or `{}`.
 * @csspart clear - Puts a field back to not set.
 * @csspart actions - The row of buttons.
 * @csspart run - Runs the tool.
 * @csspart cancel - Cancels a running call, or a confirmation.
 * @csspart confirm - Approves a destructive or model-made call.
 * @csspart send-anyway - Sends invalid arguments from the JSON mode.
 * @csspart subscribe - Watches a resource for changes.
 * @csspart copy-as - Shows the call as code.
 * @csspart snippet - The panel with that code.
 * @csspart share - Copies a link to the filled form.
 */
export class McpToolForm extends McpElement {
  static override styles = [
    baseStyles,
    css`
      .placeholder {
        max-width: 28em;
        margin: auto;
        padding-block: var(--_space);
        text-align: center;
      }
    `,
  ];

  static override properties: PropertyDeclarations = {
    tool: { attribute: false },
    args: { attribute: false },
    purpose: { attribute: false },
  };

  /** A tool to show in place of the playground's selection. The form then runs nothing itself. */
  declare tool?: FormTool;
  /** With `.tool`: fills the form. JSON text or an object. */
  declare args?: string | JsonObject;
  /** @internal */
  declare purpose?: FormPurpose;

  private view?: FormView;
  private readonly states = this.attachInternals().states as Set<string>;

  /** Draws at once, so that a control can be focused within the reader's gesture. @internal */
  renderNow(): void {
    this.requestUpdate();
    this.performUpdate();
  }

  protected watched({ state }: Store): unknown[] {
    const run = state.runs.at(-1);
    return [
      state.selected,
      state.servers,
      state.drafts,
      run?.id,
      state.runs.filter((each) => each.state === 'running').length,
    ];
  }

  protected renderContent(): unknown {
    const { selected, selectionError, status, servers } = this.store?.state ?? {};
    const t = this.translator(coreStrings);
    const hasTarget = this.tool ?? selected;
    const workbench = hasTarget && this.need(loadForm);
    this.states.clear();
    if (workbench) return (this.view ??= new workbench.FormView(this)).render();
    if (selectionError) return this.renderError(selectionError);
    const { tool, selected: wanted } = this.store?.state.settings ?? {};
    if (hasTarget || (status === 'connecting' && (tool || wanted)))
      return html`<div class="skeleton" part="skeleton"></div>`;
    if (!servers) return nothing;
    this.states.add('placeholder');
    const isOffline = status !== 'ready' && status !== 'connecting';
    const instructions = servers.length === 1 && servers[0]?.state.server?.instructions;
    return html`<div class="placeholder stack" part="empty">
      <strong>${tool || t(isOffline ? 'statusIdle' : 'pickTitle')}</strong>
      <p class="muted">${t(isOffline ? 'offlineHint' : 'pickHint')}</p>
      ${
        instructions && !tool && status === 'ready'
          ? html`<details class="muted" part="description" ?open=${instructions.length < 300}>
              <summary>${t('instructions')}</summary>
              <pre dir="auto" .style=${'font:inherit'}>${instructions}</pre>
            </details>`
          : nothing
      }
    </div>`;
  }
}
