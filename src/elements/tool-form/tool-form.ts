import { html, nothing, type PropertyDeclarations } from 'lit';
import type { JsonObject } from '../../base/values.js';
import { mayBeMarkdown } from '../../reference/markdown/detect.js';
import type { Entry } from '../../store/catalogue.js';
import { LazyModule } from '../controllers/lazy-module.js';
import { LocalizeController } from '../controllers/localize.js';
import { StoreController } from '../controllers/store.js';
import { McpElement } from '../element.js';
import { loadForm } from '../first-call.js';
import { renderError, renderLoadFailure } from '../ui/notices.js';
import { baseStyles } from '../ui/styles.js';
import { introductionOf, introStyles, renderIntro } from './intro.js';
import type { FormPurpose, FormTool } from './types.js';

const loadProse = () => import('../ui/prose.js');

export type { FormTool };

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
 * @csspart starter - One of the first tools, in the server's introduction.
 * @csspart sample - Fills an untouched form with sample values.
 * @csspart optional - Unfolds the optional fields of a `compact` box.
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
 * @csspart source - Says which earlier step fills a field, with `args-from`.
 * @csspart source-error - Such a note where the page's author has something to mend.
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
  static override styles = [baseStyles, introStyles];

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
    state.catalogue,
    state.settings,
  ]);
  private readonly localize = new LocalizeController(this);
  private readonly form = new LazyModule(this, () => (this.hasTarget ? loadForm : undefined));
  private readonly prose = new LazyModule(this, () =>
    mayBeMarkdown(this.introduction) ? loadProse : undefined,
  );

  private get introduction(): string {
    const { state } = this.playground;
    return state && !this.hasTarget ? introductionOf(state) : '';
  }

  private get hasTarget(): boolean {
    return Boolean(this.tool ?? this.playground.state?.selected);
  }

  /** Focuses the first field, or else the button that runs the form. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector<HTMLElement>('[part~=input], [part~=run]')?.focus(options);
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
    const { state } = this.playground;
    const { introduction, prose } = this;
    return state
      ? renderIntro(
          localize.t,
          state,
          prose.value?.renderProse(introduction) ?? introduction,
          (entry) => void this.start(entry),
        )
      : nothing;
  }

  /** The starter's button goes, and the focus must not go with it. */
  private async start(entry: Entry): Promise<void> {
    this.playground.store?.select(entry);
    await this.updateComplete;
    this.focus({ preventScroll: true });
  }
}
