import { html, type PropertyDeclarations } from 'lit';
import type { Answer, AskOptions } from '../../assistant/conversation.js';
import type { ModelAdapter } from '../../assistant/models/types.js';
import { storeError } from '../../store/errors.js';
import { LazyModule } from '../controllers/lazy-module.js';
import { LocalizeController } from '../controllers/localize.js';
import { McpElement } from '../element.js';
import { renderLoadFailure } from '../ui/notices.js';
import type { Panel } from './panel.js';

const loadPanel = () => import('./panel.js');

/**
 * Takes requests in plain language, and has a model pick the tools and fill them in.
 *
 * @tag mcp-assistant
 * @fires {McpErrorEvent} mcp-error - A request to the model has failed. Has `error`.
 * @csspart transcript - The scrolling conversation.
 * @csspart message - A message, or the greeting.
 * @csspart message-reader - One of the reader's messages.
 * @csspart shortlist - Which tools matched a message and why, and what was sent.
 * @csspart call - A call that the model made; has `data-state`.
 * @csspart proposal - Holds the form of a call that waits for approval.
 * @csspart allow - The checkbox that allows a tool for the conversation.
 * @csspart ask - The message box.
 * @csspart send - Sends the message.
 * @csspart stop - Stops the answer.
 * @csspart model - The line about the model, or about how to connect one.
 * @cssprop --mcp-transcript-height - The greatest height of the assistant's conversation.
 */
export class McpAssistant extends McpElement {
  static override properties: PropertyDeclarations = {
    api: {},
    url: {},
    model: {},
    greeting: {},
    instructions: {},
    timeout: { type: Number },
    adapter: { attribute: false },
  };

  /** The model's API. Without `url`, its vendor's own server is used. */
  declare api?: 'openai' | 'anthropic';
  /** The API's base URL, or the full URL of its chat endpoint. */
  declare url?: string;
  /** The model's name. */
  declare model?: string;
  /** The assistant's first message. Triggers in it count for the reader's answer. */
  declare greeting?: string;
  /** Added to the system prompt. */
  declare instructions?: string;
  /** Seconds of silence before a model request is tried again; 60 by default. */
  declare timeout?: number;
  /** The page's own way to a model, in place of `api` and `url`. */
  declare adapter?: ModelAdapter;
  /** What the model should know: text, JSON data, or a function that gives either for each message. */
  declare context?: unknown;

  private readonly localize = new LocalizeController(this);
  private readonly panel = new LazyModule(this, () => loadPanel);

  /** Sends a message as if the reader had. It rejects if the model fails. */
  async ask(text: string, options?: AskOptions): Promise<Answer> {
    if (this.isConnected) await this.updateComplete;
    const panel = this.shadowRoot?.querySelector<Panel>('mcp-internal-assistant');
    if (!panel) throw storeError(this.panel.failed ? 'loadFailed' : 'noServer');
    return (await panel.open()).ask(text, options);
  }

  protected override render(): unknown {
    return this.panel.value
      ? html`<mcp-internal-assistant .host=${this}></mcp-internal-assistant>`
      : renderLoadFailure(this.localize.value, this.panel);
  }
}
