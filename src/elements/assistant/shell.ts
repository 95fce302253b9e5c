import { html, nothing } from 'lit';
import type { Answer, AskOptions } from '../../assistant/conversation.js';
import { ignore } from '../../base/async.js';
import { toError } from '../../base/errors.js';
import { coreStrings } from '../../locales/en/core.js';
import { storeError } from '../../store/errors.js';
import type { McpAssistant } from './assistant.js';
import type { Chat } from './chat.js';
import { shellStyles } from './shell-styles.js';

export const styles = [shellStyles];

const loadChat = () => import('./chat.js');

const EXAMPLE =
  '<mcp-assistant api="openai" url="http://localhost:8080/v1" model="…"></mcp-assistant>';

/** The greeting and the message box. All else loads when the reader turns to them. */
export class Shell {
  private readonly t;
  private chat?: Chat;
  private wanted = false;
  /** Why the message in the box was not taken. */
  private refusal?: Error;

  constructor(private readonly host: McpAssistant) {
    this.t = host.translator(coreStrings);
    host.addController({
      // An element that is only being moved is back at once.
      hostDisconnected: () =>
        queueMicrotask(() => host.isConnected || this.chat?.conversation.stop()),
    });
  }

  async ask(text: string, options?: AskOptions): Promise<Answer> {
    return (await this.open()).ask(text, options);
  }

  render(): unknown {
    const { host, t, chat } = this;
    if (this.wanted) host.need(loadChat);
    const busy = chat?.conversation.state.busy ?? false;
    const greeting = host.greeting
      ? html`<p class="plain" part="message" dir="auto">${host.greeting}</p>`
      : nothing;
    const stop = () => {
      chat?.conversation.stop();
      this.box?.focus();
    };
    return html`<div class="stack" role="group" aria-label=${t('assistantLabel')}>
      ${chat?.conversation.state.turns.length ? chat.renderTranscript(greeting) : greeting}
      <span class="unseen" role="status">${chat?.announcement}</span>
      ${chat?.renderPending()} ${host.renderError(this.refusal)}
      <div class="row composer">
        <textarea
          class="control"
          part="ask"
          rows="1"
          dir="auto"
          enterkeyhint="send"
          aria-label=${t('assistantMessage')}
          placeholder=${t('assistantMessage')}
          @focus=${() => this.open().catch(ignore)}
          @keydown=${this.onKey}
        ></textarea>
        ${busy ? html`<button part="stop" @click=${stop}>${t('assistantStop')}</button>` : nothing}
        <button class="primary" part="send" aria-disabled=${busy} @click=${this.send}>
          ${t('assistantSend')}
        </button>
      </div>
      <div class="row wrap footer muted">
        ${host.adapter || host.api || host.url ? (chat?.renderModel() ?? html`<span part="model">${host.model}</span>`) : this.renderNoModel()}
        ${chat?.renderTools()}
      </div>
    </div>`;
  }

  private get box(): HTMLTextAreaElement | null {
    return this.host.renderRoot.querySelector('[part=ask]');
  }

  private async open(): Promise<Chat> {
    const { host } = this;
    this.wanted = true;
    host.requestUpdate();
    const { Chat } = await loadChat();
    const { store, root } = host;
    if (!store) throw storeError('noServer');
    await (root as McpAssistant | undefined)?.updateComplete;
    if (!this.chat || this.chat.store !== store) {
      this.chat?.conversation.stop();
      this.chat = new Chat(host, store, () => this.box?.focus());
      host.requestUpdate();
    }
    return this.chat;
  }

  private renderNoModel(): unknown {
    const { t } = this;
    return html`<div part="model">
      <p>${t('assistantNoModel')}</p>
      <details>
        <summary>${t('assistantConnect')}</summary>
        <p>${t('assistantConnectHint')}</p>
        <pre dir="ltr">${EXAMPLE}</pre>
      </details>
    </div>`;
  }

  private readonly send = async () => {
    try {
      const chat = await this.open();
      const { box } = this;
      if (!box?.value.trim() || chat.conversation.state.busy) return;
      chat.conversation.check(box.value);
      // A failure from here on stands in the transcript.
      chat.ask(box.value).catch(ignore);
      box.value = '';
      this.refusal = undefined;
    } catch (error) {
      this.refusal = toError(error);
    }
    this.host.requestUpdate();
  };

  private readonly onKey = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    // Safari ends a composition before this event, and marks it only by the key code.
    if (event.keyCode !== 229) void this.send();
  };
}
