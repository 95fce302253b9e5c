import { ContextConsumer } from '@lit/context';
import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { Conversation, ConversationState } from '../../assistant/conversation.js';
import { ignore } from '../../base/async.js';
import { toError } from '../../base/errors.js';
import { composerStrings } from '../../locales/en/composer.js';
import { storeError } from '../../store/errors.js';
import { rootContext } from '../context.js';
import { LazyModule, preload } from '../controllers/lazy-module.js';
import { LocalizeController } from '../controllers/localize.js';
import { StoreController } from '../controllers/store.js';
import { define, InternalElement } from '../element.js';
import { renderError, renderLoadFailure } from '../ui/notices.js';
import { composerStyles, renderComposer, renderNoModel } from './composer.js';
import type { AssistantHost } from './settings.js';

/** All but the greeting and the message box loads when the reader turns to them. */
const loadChat = () => import('./chat.js');

/** The greeting, the message box, and the conversation once there is one. */
export class Panel extends InternalElement {
  static override styles = composerStyles;

  static override properties: PropertyDeclarations = {
    // The host renders when one of its properties has changed.
    host: { attribute: false, hasChanged: () => true },
    isUsed: { state: true },
    snapshot: { state: true },
    refusal: { state: true },
  };

  declare host: AssistantHost;
  declare private isUsed?: boolean;
  declare private snapshot?: ConversationState;
  /** Why the message in the box was not taken. */
  declare private refusal?: Error;

  private conversation?: Conversation;
  private readonly playground = new StoreController(this, ({ runs }) =>
    runs.flatMap(({ questions }) => questions),
  );
  private readonly root = new ContextConsumer(this, { context: rootContext, subscribe: true });
  private readonly localize = new LocalizeController(this, composerStrings);
  private readonly chat = new LazyModule(this, () => (this.isUsed ? loadChat : undefined));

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
    const { conversation, snapshot: state, host, localize, focusBox } = this;
    const { greeting, model } = host;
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
      host.adapter || host.api || host.url
        ? (view && chat?.renderModel(view, host)) || html`<span part="model">${model}</span>`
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
    return this.querySelector('[part~=ask]');
  }

  private readonly focusBox = () => this.box?.focus();

  /** Loads the conversation's code, and starts one if need be. */
  async open(): Promise<Conversation> {
    this.isUsed = true;
    const chat = await preload(loadChat).catch(ignore);
    if (!chat) throw storeError('loadFailed');
    await this.root.value?.updateComplete;
    const { store } = this.playground;
    if (!store) throw storeError('noServer');
    if (this.conversation?.store === store) return this.conversation;
    this.conversation?.clear();
    const conversation = (this.conversation = chat.createConversation(this.host, store));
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

define({ 'mcp-internal-assistant': Panel });
