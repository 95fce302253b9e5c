import { html, type PropertyDeclarations } from 'lit';
import { LazyModule } from '../controllers/lazy-module.js';
import { LocalizeController } from '../controllers/localize.js';
import { McpElement } from '../element.js';
import { renderLoadFailure } from '../ui/notices.js';

const loadPanel = () => import('./panel.js');

/**
 * How to add the server to a client. Inside a playground, what is not given comes from there.
 *
 * @tag mcp-install
 * @slot - Shown until the element has loaded.
 * @csspart install - The box.
 * @csspart install-link - The link that adds the server with one click.
 * @csspart install-step - A command or a config, with the line above it.
 * @csspart install-code - The command or config itself.
 */
export class McpInstall extends McpElement {
  static override properties: PropertyDeclarations = {
    name: {},
    endpoint: {},
    command: {},
    apiKeyHeader: { attribute: 'api-key-header' },
    clients: {},
  };

  /** What the client calls the server. */
  declare name?: string;
  /** The server's URL, which may be relative to the page. */
  declare endpoint?: string;
  /** The command line that starts a stdio server, with any `NAME=value` in front. */
  declare command?: string;
  /** The header that carries the reader's key. The recipes hold a placeholder for it. */
  declare apiKeyHeader?: string;
  /** Which clients to show, in order: `claude-code claude cursor vscode codex gemini`. */
  declare clients?: string;

  private readonly localize = new LocalizeController(this);
  private readonly panel = new LazyModule(this, () => loadPanel);

  protected override render(): unknown {
    return (
      this.panel.value?.renderPanel(this) ??
      html`${renderLoadFailure(this.localize.value, this.panel)}<slot></slot>`
    );
  }
}
