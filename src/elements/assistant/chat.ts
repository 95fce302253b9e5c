import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import {
  Conversation,
  type Answer,
  type AskOptions,
  type ConversationSettings,
} from '../../assistant/conversation.js';
import { answerOf, type CallStep, type Turn } from '../../assistant/turn.js';
import { ignore } from '../../base/async.js';
import { hasCode, toError } from '../../base/errors.js';
import type { JsonObject } from '../../base/values.js';
import { assistantStrings } from '../../locales/en/assistant.js';
import { resultStrings } from '../../locales/en/result.js';
import { qualifiedName } from '../../store/catalogue.js';
import type { Store } from '../../store/store.js';
import { McpErrorEvent } from '../events/error.js';
import { PARTS } from '../parts.js';
import { icon, ICONS } from '../ui/buttons.js';
import { longTextStyles } from '../ui/long-text.js';
import { proseStyles } from '../ui/prose.js';
import type { McpAssistant } from './assistant.js';
import { chatStyles } from './chat-styles.js';
import { ModelLink } from './model-link.js';
import { noModelText, Transcript } from './transcript.js';

export const styles = [longTextStyles, proseStyles, chatStyles];

const loadQuestions = () => import('../result-view/question.js');

/** The second half of a double click must not approve the next call, whose button is in the same place. */
const ignoreSecondClick = {
  capture: true,
  handleEvent(event: MouseEvent) {
    const isConfirm = event
      .composedPath()
      .some((node) => (node as Element).part?.contains('confirm'));
    if (isConfirm && event.detail > 1) event.preventDefault();
  },
};

function displayOf(element: Element): JsonObject {
  const { colorScheme } = getComputedStyle(element);
  const prefersDark = matchMedia('(prefers-color-scheme: dark)').matches;
  const dark = colorScheme.includes('dark') && (prefersDark || !colorScheme.includes('light'));
  return {
    colorScheme: dark ? 'dark' : 'light',
    viewport: { width: innerWidth, height: innerHeight },
  };
}

/** Joins an assistant element to its conversation, and draws what waits for the reader. */
export class Chat {
  readonly conversation: Conversation;
  private readonly t;
  private readonly link: ModelLink;
  private readonly transcript: Transcript;

  constructor(
    private readonly host: McpAssistant,
    readonly store: Store,
    /** Takes the focus from a button that is about to go. */
    private readonly refocus: () => void,
  ) {
    this.t = host.translator({ ...resultStrings, ...assistantStrings });
    this.link = new ModelLink(host);
    this.transcript = new Transcript(host, store);
    this.conversation = new Conversation(store, () => this.settings());
    this.conversation.subscribe(() => host.requestUpdate());
  }

  /** What a screen reader is told: not each word as it streams, but how the turn stands. */
  get announcement(): string {
    const { t, last } = this;
    if (!last || last.state === 'failed') return '';
    if (this.proposal) return t('assistantProposal');
    if (last.state === 'no-model') return noModelText(this.host, last);
    if (last.state === 'answered') return answerOf(last) || t('done');
    return t(last.state === 'working' ? 'assistantWorking' : 'assistantStopped');
  }

  ask(text: string, options?: AskOptions): Promise<Answer> {
    this.conversation.secrets.add(this.link.key ?? '');
    return this.follow(this.conversation.ask(text, options));
  }

  renderTranscript(greeting: unknown): unknown {
    return this.transcript.render(this.conversation.state, greeting);
  }

  renderPending(): unknown {
    const { host, last, proposal, t } = this;
    const asking = this.store.state.runs.filter(({ questions }) => questions.length);
    const resumable = last?.state === 'failed' || last?.state === 'stopped';
    // A layout of the author's own may have no other place for a form or a server's question.
    const opensForm =
      last?.state === 'no-model' && last.matches?.length && this.lacks('mcp-tool-form');
    const showsRuns = opensForm && this.lacks('mcp-result-view');
    return [
      proposal && keyed(proposal.decide, this.renderProposal(proposal)),
      opensForm ? html`<mcp-tool-form exportparts=${PARTS}></mcp-tool-form>` : nothing,
      showsRuns ? html`<mcp-result-view exportparts=${PARTS}></mcp-result-view>` : nothing,
      !showsRuns && asking.length && this.lacks('mcp-result-view')
        ? host.need(loadQuestions)?.renderQuestions(host, asking)
        : nothing,
      resumable
        ? html`<div>
            <button part="button" @click=${() => this.retry()}>${t('assistantRetry')}</button>
          </div>`
        : nothing,
    ];
  }

  renderModel(): unknown {
    return this.link.render(hasCode(this.last?.error, 'modelNeedsKey'), (given) => {
      this.host.requestUpdate();
      this.refocus();
      if (given && this.last?.state === 'failed') this.retry();
    });
  }

  /** The buttons that take back a permission, or start again. */
  renderTools(): unknown {
    const { conversation, t } = this;
    const act = (action: () => void) => () => {
      action();
      this.refocus();
    };
    return [
      conversation.allowed.map((entry) => {
        const label = t('assistantRevoke', { name: entry.id });
        return html`<button
          class="quiet"
          part="button"
          @click=${act(() => conversation.revoke(entry))}
        >
          ${icon(ICONS.remove)}${label}
        </button>`;
      }),
      this.last &&
        html`<button class="quiet" part="button" @click=${act(() => conversation.clear())}>
          ${t('assistantRestart')}
        </button>`,
    ];
  }

  private get last(): Turn | undefined {
    return this.conversation.state.turns.at(-1);
  }

  private get proposal(): CallStep | undefined {
    const step = this.last?.steps.at(-1);
    return step?.kind === 'call' && step.decide ? step : undefined;
  }

  private lacks(tag: string): boolean {
    const root = this.host.root;
    return !root?.querySelector(tag) && !root?.shadowRoot?.querySelector(tag);
  }

  private async settings(): Promise<ConversationSettings> {
    const { host, link } = this;
    const { greeting, instructions, timeout, context } = host;
    this.conversation.secrets.add(link.key ?? '');
    return {
      greeting,
      instructions,
      timeout: timeout != null && timeout >= 0 ? timeout : undefined,
      adapter: link.adapter(),
      display: displayOf(host),
      context: typeof context === 'function' ? await (context as () => unknown)() : context,
    };
  }

  private retry(): void {
    this.follow(this.conversation.retry()).catch(ignore);
    this.refocus();
  }

  private async follow(pending: Promise<Answer>): Promise<Answer> {
    const { host, store } = this;
    this.transcript.pin();
    try {
      const answer = await pending;
      const best = answer.status === 'no-model' && answer.matches[0]?.name;
      // A playground that shows one tool keeps showing it.
      if (best && !host.store?.state.settings.tool)
        store.select(store.state.catalogue.tool.find(({ id }) => id === best));
      return answer;
    } catch (error) {
      host.dispatchEvent(new McpErrorEvent(toError(error)));
      throw error;
    }
  }

  private renderProposal({ entry, args, decide }: CallStep): unknown {
    const { t, host } = this;
    const answer = (edited?: JsonObject) => {
      const always = host.renderRoot.querySelector<HTMLInputElement>('[part=allow]')?.checked;
      decide?.(edited && { args: edited, always });
      this.refocus();
    };
    const name = this.store.state.servers.length > 1 ? entry && qualifiedName(entry) : entry?.name;
    return html`<div class="stack" part="proposal" role="group" aria-labelledby="proposal">
      <p class="muted" id="proposal">${t('assistantProposal')}</p>
      <mcp-tool-form
        exportparts=${PARTS}
        .tool=${{ ...entry?.definition, name: name ?? '' }}
        .args=${args}
        @click=${ignoreSecondClick}
        .purpose=${{ kind: 'approve', submit: answer }}
      >
        <button type="button" part="decline" @click=${() => answer()}>${t('decline')}</button>
        <label class="row muted"
          ><input type="checkbox" part="allow" />${t('assistantAllow')}</label
        >
      </mcp-tool-form>
    </div>`;
  }
}
