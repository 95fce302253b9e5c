import { html, nothing, type LitElement } from 'lit';
import type { Conversation, ConversationState } from '../../assistant/conversation.js';
import { answerOf, type Turn } from '../../assistant/turn.js';
import { ignore } from '../../base/async.js';
import { hasCode } from '../../base/errors.js';
import { assistantStrings } from '../../locales/en/assistant.js';
import { qualifiedName, type Entry } from '../../store/catalogue.js';
import type { Localizer } from '../controllers/localize.js';
import { define } from '../element.js';
import { PARTS } from '../parts.js';
import { renderQuestions } from '../result-view/runs/question.js';
import { icon, ICONS } from '../ui/buttons.js';
import { repeat } from '../ui/repeat.js';
import { CallView } from './call.js';
import { Fold } from './fold.js';
import { ModelKey } from './model-key.js';
import { renderProposal } from './proposal.js';
import { modelUrl, type AssistantHost } from './settings.js';
import { Transcript } from './transcript.js';
import { noteOn } from './turn.js';

export { createConversation } from './settings.js';

define({
  'mcp-internal-transcript': Transcript,
  'mcp-internal-model-call': CallView,
  'mcp-internal-model-key': ModelKey,
  'mcp-internal-fold': Fold,
});

export interface ChatView {
  conversation: Conversation;
  state: ConversationState;
  localizer: Localizer;
  /** Takes the focus from a button that is about to go. */
  focusBox: () => void;
}

function proposalIn(turn?: Turn) {
  const step = turn?.steps.at(-1);
  return step?.kind === 'call' && step.decide ? step : undefined;
}

const find = (playground: Element | undefined, tag: string) =>
  playground?.querySelector<LitElement>(tag) ??
  playground?.shadowRoot?.querySelector<LitElement>(tag);

function retry({ conversation, focusBox }: ChatView): void {
  conversation.retry().catch(ignore);
  focusBox();
}

/** What a screen reader is told: not each word as it streams, but how the turn stands. */
export function announcementOf({ state, localizer }: ChatView): string {
  const { t } = localizer.with(assistantStrings);
  const last = state.turns.at(-1);
  if (!last || last.state === 'failed') return '';
  if (proposalIn(last)) return t('assistantProposal');
  if (last.state === 'answered') return answerOf(last);
  return noteOn(localizer, last) || t('assistantWorking');
}

/** Leads to the form of the best match, or holds it where the author's layout has none. */
function renderSuggestion(view: ChatView, entry: Entry, playground?: Element): unknown {
  const { store } = view.conversation;
  const form = find(playground, 'mcp-tool-form');
  if (!form) return html`<mcp-tool-form exportparts=${PARTS}></mcp-tool-form>`;
  if (store.state.settings.tool && store.state.selected?.key !== entry.key) return nothing;
  const show = async () => {
    store.select(entry);
    await form.updateComplete;
    form.scrollIntoView({ block: 'nearest' });
    form.focus();
  };
  const { t } = view.localizer.with(assistantStrings);
  return html`<div>
    <button part="button" @click=${show}>${t('assistantShowForm', { name: entry.id })}</button>
  </div>`;
}

/** What a result view would show, where the author's layout has none. */
function renderRuns({ conversation, state }: ChatView): unknown {
  if (state.turns.at(-1)?.suggestion)
    return html`<mcp-result-view exportparts=${PARTS}></mcp-result-view>`;
  return renderQuestions(conversation.store.state.runs);
}

/** The transcript, and below it whatever waits for the reader, which must not scroll out of sight. */
export function renderChat(view: ChatView, greeting: unknown, playground?: Element): unknown {
  const { conversation, state, localizer, focusBox } = view;
  const { t } = localizer.with(assistantStrings);
  const last = state.turns.at(-1);
  const proposal = proposalIn(last);
  const hasResultView = Boolean(find(playground, 'mcp-result-view'));
  const hasServers = conversation.store.state.servers.length > 1;
  return [
    html`<mcp-internal-transcript
      .state=${state}
      .greeting=${greeting}
      .hasResultView=${hasResultView}
    ></mcp-internal-transcript>`,
    proposal?.entry &&
      renderProposal(localizer, proposal, {
        name: hasServers ? qualifiedName(proposal.entry) : proposal.entry.name,
        quoted: last?.hasQuotedCall,
        onDecide: focusBox,
      }),
    last?.suggestion && renderSuggestion(view, last.suggestion, playground),
    hasResultView ? nothing : renderRuns(view),
    last?.state === 'failed' || last?.state === 'stopped'
      ? html`<div>
          <button part="button" @click=${() => retry(view)}>${t('assistantRetry')}</button>
        </div>`
      : nothing,
  ];
}

export function renderModel(view: ChatView, host: AssistantHost): unknown {
  const last = view.state.turns.at(-1);
  const onKey = ({ detail: hasKey }: CustomEvent<boolean>) =>
    hasKey && last?.state === 'failed' ? retry(view) : view.focusBox();
  return html`<mcp-internal-model-key
    .url=${host.adapter ? '' : modelUrl(host)}
    .model=${host.model}
    .refused=${hasCode(last?.error, 'modelNeedsKey')}
    .required=${!host.url}
    @key-change=${onKey}
  ></mcp-internal-model-key>`;
}

/** The buttons that take back a permission, or start again. */
export function renderActions({ conversation, state, localizer, focusBox }: ChatView): unknown {
  const { t } = localizer.with(assistantStrings);
  const button = (label: unknown, action: () => void) => {
    const act = () => {
      action();
      focusBox();
    };
    return html`<button class="quiet" part="button" @click=${act}>${label}</button>`;
  };
  const renderAllowed = (entry: Entry) =>
    button([icon(ICONS.remove), t('assistantRevoke', { name: entry.id })], () =>
      conversation.revoke(entry),
    );
  return [
    repeat(state.allowed, ({ key }) => key, renderAllowed),
    state.turns.length ? button(t('assistantRestart'), () => conversation.clear()) : nothing,
  ];
}
