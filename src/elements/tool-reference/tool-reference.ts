import { html, nothing, type PropertyDeclarations } from 'lit';
import { LazyModule } from '../controllers/lazy-module.js';
import { LocalizeController } from '../controllers/localize.js';
import { StoreController } from '../controllers/store.js';
import { McpElement } from '../element.js';
import { renderError, renderLoadFailure } from '../ui/notices.js';
import { loadReference } from './load.js';

/** A tool as `tools/list` gives it. */
export interface ReferenceTool {
  name: string;
  title?: string;
  description?: string;
  inputSchema?: unknown;
  outputSchema?: unknown;
  annotations?: object;
}

/**
 * What the selected tool, prompt or resource takes and returns. Given `.tool`, it works alone.
 *
 * @tag mcp-tool-reference
 * @csspart reference - The whole reference.
 * @csspart annotations - What the server declares about a tool's effects, in words.
 * @csspart parameters - The section on what it takes.
 * @csspart returns - The section on what it returns.
 * @csspart section-title - The heading of either section.
 * @csspart parameter - A parameter or a returned field, with `data-pointer`. `*` is any index or key.
 * @csspart parameter-name - Its name.
 * @csspart parameter-type - Its type and limits.
 * @csspart parameter-required - Says that it is required, or always returned.
 * @csspart alternative - One of the shapes that a value can take.
 * @csspart value - A choice, a default, a pattern or an example.
 * @csspart fold - Unfolds nested fields, alternatives, further choices or a recorded answer.
 */
export class McpToolReference extends McpElement {
  static override properties: PropertyDeclarations = {
    tool: { attribute: false },
    headless: { type: Boolean },
  };

  /** A tool to show in place of the playground's selection. */
  declare tool?: ReferenceTool;
  /** Leaves out the title, the name, the annotations and the description. */
  declare headless?: boolean;

  private readonly playground = new StoreController(this, ({ selected, selectionError }) => [
    selected,
    selectionError,
  ]);
  private readonly localize = new LocalizeController(this);
  private readonly content = new LazyModule(this, () => this.entry && loadReference);

  private get entry() {
    return this.tool ? { list: 'tools', definition: this.tool } : this.playground.state?.selected;
  }

  protected override render(): unknown {
    const { entry, content, headless, localize } = this;
    if (!entry)
      return headless
        ? nothing
        : renderError(localize.value, this.playground.state?.selectionError);
    if (content.failed) return renderLoadFailure(localize.value, content);
    return content.value
      ? html`<mcp-internal-reference
          .entry=${entry}
          .headless=${headless}
        ></mcp-internal-reference>`
      : html`<div class="skeleton" part="skeleton"></div>`;
  }
}
