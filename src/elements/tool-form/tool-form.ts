import { css, html, nothing, type PropertyDeclarations } from 'lit';
import type { JsonObject } from '../../base/values.js';
import { LazyModule } from '../controllers/lazy-module.js';
import { LocalizeController } from '../controllers/localize.js';
import { StoreController } from '../controllers/store.js';
import { McpElement } from '../element.js';
import { loadForm } from '../first-call.js';
import { renderError, renderLoadFailure } from '../ui/notices.js';
import { baseStyles } from '../ui/styles.js';
import type { FormPurpose, FormTool } from './types.js';

export type { FormPurpose, FormTool };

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

  private readonly playground = new StoreController(this, (state) => [
    state.selected,
    state.selectionError,
    state.servers,
    state.settings,
  ]);
  private readonly localize = new LocalizeController(this);
  private readonly form = new LazyModule(this, () => (this.hasTarget ? loadForm : undefined));
  private readonly states = this.attachInternals().states as Set<string>;

  private get hasTarget(): boolean {
    return Boolean(this.tool ?? this.playground.state?.selected);
  }

  protected override render(): unknown {
    const { tool, form, localize } = this;
    const { selected, selectionError, status, settings } = this.playground.state ?? {};
    if (form.value)
      return html`<mcp-internal-form
        .entry=${tool ? undefined : selected}
        .tool=${tool}
        .args=${this.args}
        .purpose=${this.purpose}
      ></mcp-internal-form>`;
    if (form.failed) return renderLoadFailure(localize.value, form);
    if (selectionError && !tool) return renderError(localize.value, selectionError);
    if (this.hasTarget || (status === 'connecting' && (settings?.tool || settings?.selected)))
      return html`<div class="skeleton" part="skeleton"></div>`;
    return this.renderPlaceholder();
  }

  protected override updated(): void {
    if (this.renderRoot.firstElementChild?.matches('.placeholder')) this.states.add('placeholder');
    else this.states.clear();
  }

  private renderPlaceholder(): unknown {
    const { state } = this.playground;
    if (!state) return nothing;
    const { status, servers, settings } = state;
    const { tool } = settings;
    const { t } = this.localize;
    const isOffline = status !== 'ready' && status !== 'connecting';
    const instructions = servers.length === 1 && servers[0]?.state.server?.instructions;
    return html`<div class="placeholder stack" part="empty">
      <strong
        translate=${tool ? 'no' : nothing}
        .textContent=${tool || t(isOffline ? 'statusIdle' : 'pickTitle')}
      ></strong>
      <p class="muted" .textContent=${t(isOffline ? 'offlineHint' : 'pickHint')}></p>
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
