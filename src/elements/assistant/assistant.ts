import { ContextConsumer } from '@lit/context';
import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import type {
  Answer,
  AskOptions,
  Conversation,
  ConversationState,
} from '../../assistant/conversation.js';
import type { ModelAdapter } from '../../assistant/models/types.js';
import { ignore } from '../../base/async.js';
import { toError } from '../../base/errors.js';
import { storeError } from '../../store/errors.js';
import { rootContext } from '../context.js';
import { LazyModule, preload } from '../controllers/lazy-module.js';
import { LocalizeController } from '../controllers/localize.js';
import { StoreController } from '../controllers/store.js';
import { McpElement } from '../element.js';
import { renderError, renderLoadFailure } from '../ui/notices.js';
import { baseStyles } from '../ui/styles.js';
import { composerStyles, renderComposer, renderNoModel } from './composer.js';

/** All but the greeting and the message box loads when the reader turns to them. */
const loadChat = () => import('./chat.js');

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
  static override styles = [baseStyles, composerStyles];

  static override properties: PropertyDeclarations = {
    api: {},
    url: {},
    model: {},
    greeting: {},
    instructions: {},
    timeout: { type: Number },
    adapter: { attribute: false },
    isUsed: { state: true },
    snapshot: { state: true },
    refusal: { state: true },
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

  declare private isUsed?: boolean;
  declare private snapshot?: ConversationState;
  /** Why the message in the box was not taken. */
  declare private refusal?: Error;

  private conversation?: Conversation;
  private readonly playground = new StoreController(this, ({ runs }) =>
    runs.flatMap(({ questions }) => questions),
  );
  private readonly root = new ContextConsumer(this, { context: rootContext, subscribe: true });
  private readonly localize = new LocalizeController(this);
  private readonly chat = new LazyModule(this, () => (this.isUsed ? loadChat : undefined));

  /** Sends a message as if the reader had. It rejects if the model fails. */
  async ask(text: string, options?: AskOptions): Promise<Answer> {
    return (await this.open()).ask(text, options);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is only being moved is back at once.
    queueMicrotask(() => this.isConnected || this.conversation?.stop());
  }

  protected override willUpdate(changed: PropertyValues): void {
    const before = changed.get('snapshot') as ConversationState | undefined;
    if (before?.busy && !this.snapshot?.busy) this.refusal = undefined;
  }

  protected override render(): unknown {
    const { conversation, snapshot: state, greeting, model, localize, focusBox } = this;
    const chat = this.chat.value;
    const view = conversation &&
      state && { conversation, state, localizer: localize.value, focusBox };
    const opening = greeting
      ? html`<p class="plain" part="message" dir="auto">${greeting}</p>`
      : nothing;
    const stop = () => {
      conversation?.stop();
      focusBox();
    };
    const modelLine =
      this.adapter || this.api || this.url
        ? (view && chat?.renderModel(view, this)) || html`<span part="model">${model}</span>`
        : renderNoModel(localize.t);
    return html`<div class="stack" role="group" aria-label=${localize.t('assistantLabel')}>
      ${view?.state.turns.length ? chat?.renderChat(view, opening, this.root.value) : opening}
      <span class="unseen" role="status">${view && chat?.announcementOf(view)}</span>
      ${this.chat.failed ? renderLoadFailure(localize.value, this.chat) : renderError(localize.value, this.refusal)}
      ${renderComposer(localize.t, {
        busy: state?.busy ?? false,
        focus: () => this.open().catch(ignore),
        send: () => this.send(),
        stop,
      })}
      <div class="row wrap footer muted">${modelLine}${view && chat?.renderActions(view)}</div>
    </div>`;
  }

  private get box(): HTMLTextAreaElement | null {
    return this.renderRoot.querySelector('[part~=ask]');
  }

  private readonly focusBox = () => this.box?.focus();

  private async open(): Promise<Conversation> {
    this.isUsed = true;
    const chat = await preload(loadChat).catch(ignore);
    if (!chat) throw storeError('loadFailed');
    await this.root.value?.updateComplete;
    const { store } = this.playground;
    if (!store) throw storeError('noServer');
    if (this.conversation?.store === store) return this.conversation;
    this.conversation?.clear();
    const conversation = (this.conversation = chat.createConversation(this, store));
    conversation.subscribe(() => (this.snapshot = conversation.state));
    this.snapshot = conversation.state;
    return conversation;
  }

  private async send(): Promise<void> {
    try {
      const conversation = await this.open();
      const { box } = this;
      if (!box?.value.trim()) return;
      conversation.check(box.value);
      // A failure from here on stands in the transcript.
      conversation.ask(box.value).catch(ignore);
      box.value = '';
      this.refusal = undefined;
    } catch (error) {
      this.refusal = toError(error);
    }
  }
}
