import type { PropertyDeclarations } from 'lit';
import type { Answer, AskOptions } from '../../assistant/conversation.js';
import type { ModelAdapter } from '../../assistant/models/types.js';
import type { Store } from '../../store/store.js';
import { McpElement } from '../legacy/element.js';
import type { Shell } from './shell.js';

const loadShell = () => import('./shell.js');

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

  private shell?: Shell;

  /** Sends a message as if the reader had. It rejects if the model fails. */
  async ask(text: string, options?: AskOptions): Promise<Answer> {
    const { Shell } = await loadShell();
    return (this.shell ??= new Shell(this)).ask(text, options);
  }

  protected watched({ state }: Store): unknown[] {
    return [state.runs];
  }

  protected renderContent(): unknown {
    const module = this.need(loadShell);
    return module && (this.shell ??= new module.Shell(this)).render();
  }
}
