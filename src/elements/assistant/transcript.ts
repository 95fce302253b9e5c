import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import type { ConversationState } from '../../assistant/conversation.js';
import type { Match } from '../../assistant/shortlist/shortlist.js';
import { withoutMemos, type CallStep, type Step, type Turn } from '../../assistant/turn.js';
import { stringifyJson } from '../../base/json.js';
import { asArray, asObject } from '../../base/values.js';
import { assistantStrings } from '../../locales/en/assistant.js';
import { coreStrings } from '../../locales/en/core.js';
import { resultStrings } from '../../locales/en/result.js';
import type { Store } from '../../store/store.js';
import type { McpElement } from '../legacy/element.js';
import { PARTS } from '../parts.js';
import { longText } from '../ui/long-text.js';
import { renderMarkdown } from '../ui/prose.js';

const CALL_LABELS = {
  proposed: 'assistantAwaiting',
  running: 'running',
  done: 'done',
  failed: 'failed',
  refused: 'assistantRefused',
  declined: 'assistantDeclined',
  stopped: 'assistantStopped',
} as const;
const NEAR_END = 24;
const LONGEST_PREVIEW = 200;

export function noModelText(host: McpElement, { matches = [] }: Turn): string {
  const [best] = matches;
  return host.translator(assistantStrings)(best ? 'assistantBestMatch' : 'assistantNoMatch', {
    name: best?.name ?? '',
  });
}

/** Draws the turns in a box that follows the newest, until the reader scrolls away. */
export class Transcript {
  private readonly t;
  /** The folds that the reader has opened or closed. A closed one draws nothing. */
  private folds = new Map<string, boolean>();
  private pinned = true;
  private box?: Element | null;
  private readonly observer = new ResizeObserver(() => this.follow());
  private scrolledTo = 0;

  constructor(
    private readonly host: McpElement,
    private readonly store: Store,
  ) {
    this.t = host.translator({ ...resultStrings, ...coreStrings, ...assistantStrings });
  }

  pin(): void {
    this.pinned = true;
    this.follow();
  }

  render({ turns, droppedTurns }: ConversationState, greeting: unknown): unknown {
    const { host, t, folds } = this;
    const renderTurn = (turn: Turn) =>
      guard(
        [
          turn,
          folds,
          host.dictionary,
          host.loads,
          turn.state === 'working' && this.store.state.runs,
        ],
        () => this.renderTurn(turn),
      );
    return html`<div
      part="transcript"
      role="group"
      tabindex="0"
      aria-label=${t('assistantLabel')}
      @scroll=${this.onScroll}
    >
      <div class="stack" ${ref(this.watch)}>
        ${droppedTurns ? html`<p class="muted" part="note">${t('assistantDropped', { count: droppedTurns })}</p>` : greeting}
        ${repeat(turns, ({ id }) => id, renderTurn)}
      </div>
    </div>`;
  }

  private renderTurn(turn: Turn): unknown {
    const { host, t } = this;
    const { id, text, state, steps, matches, error } = turn;
    const step = steps.at(-1);
    const isThinking = state === 'working' && (!step || (step.kind === 'text' && !step.text));
    const note =
      state === 'no-model'
        ? noModelText(host, turn)
        : state === 'stopped'
          ? t('assistantStopped')
          : isThinking
            ? t('assistantWorking')
            : '';
    return html`<span class="unseen">${t('assistantYou')}</span>
      <p class="plain" part="message message-reader" dir="auto">${text}</p>
      ${matches && this.renderShortlist(turn, matches)}
      ${steps.map((each, index) => this.renderStep(each, `${id} ${index}`))}
      ${note ? html`<p class="muted" part="note">${note}</p>` : host.renderError(error)}`;
  }

  private renderShortlist({ id, total, offered, sent }: Turn, matches: Match[]): unknown {
    const { host, t } = this;
    const reason = (key: 'assistantTriggers' | 'assistantWords', words: string[]) =>
      words.length ? [t(key, { words: words.join(', ') })] : [];
    const renderMatch = ({ name, confidence, triggers, words }: Match) =>
      html`<li>
        <code>${name}</code>
        <span class="badge" part="badge">${Math.round(confidence * 100)}%</span>
        ${[...reason('assistantTriggers', triggers), ...reason('assistantWords', words)].join(' · ')}
      </li>`;
    const renderSent = () =>
      longText(
        stringifyJson({ ...sent, messages: withoutMemos(sent?.messages ?? []) }, 2),
        t('assistantSent'),
      );
    const renderInside = () =>
      html`${
        matches.length
          ? html`<ol>
              ${matches.map(renderMatch)}
            </ol>`
          : nothing
      }
      ${sent && offered.length ? html`<p>${t('assistantOffered', { names: offered.join(', ') })}</p>` : nothing}
      ${sent && this.fold(`${id} sent`, t('assistantSent'), renderSent)}`;
    return html`<div class="muted" part="shortlist">
      ${this.fold(`${id}`, t('assistantShortlist', { count: matches.length, total }), renderInside)}
    </div>`;
  }

  private renderStep(step: Step, key: string): unknown {
    // A proposal stands below the transcript, where none of it can be scrolled out of sight.
    if (step.kind === 'call') return step.decide ? nothing : this.renderCall(step, key);
    if (step.kind === 'search') {
      return html`<p class="muted" part="note">
        ${this.t('assistantSearched', { query: step.query.slice(0, LONGEST_PREVIEW), count: step.found.length })}
      </p>`;
    }
    return step.text
      ? html`<span class="unseen">${this.t('assistantLabel')}</span>
          <div part="message" dir="auto">${renderMarkdown(step.text)}</div>`
      : nothing;
  }

  private renderCall({ name, args, state, runId, error }: CallStep, key: string): unknown {
    const { host, t } = this;
    const { result, progress, questions, awaitsSignIn } =
      this.store.state.runs.find(({ id }) => id === runId) ?? {};
    const label = t(CALL_LABELS[questions?.length || awaitsSignIn ? 'proposed' : state]);
    const preview = (state === 'running' && progress?.message) || stringifyJson(args);
    const summary = html`<strong>${label}</strong> <code>${name}</code>
      <code class="clip muted" dir="ltr">${preview.slice(0, LONGEST_PREVIEW)}</code>`;
    const renderInside = () =>
      html`${longText(stringifyJson(args, 2), name)}
      ${result && html`<mcp-result-view exportparts=${PARTS} .result=${result}></mcp-result-view>`}`;
    // The model cannot retell a picture or a sound, or word an error better than it stands.
    const speaksForItself =
      result?.isError === true ||
      asArray(result?.content).some((block) => asObject(block).type !== 'text');
    return html`<div class="stack" part="call" data-state=${state}>
      ${this.fold(key, summary, renderInside, speaksForItself)}
      ${error && html`<p class="muted danger" part="error">${host.describe(error)}</p>`}
    </div>`;
  }

  private fold(key: string, summary: unknown, inside: () => unknown, startsOpen = false): unknown {
    const open = this.folds.get(key) ?? startsOpen;
    const toggle = ({ target }: Event) => {
      if ((target as HTMLDetailsElement).open === open) return;
      this.folds = new Map(this.folds).set(key, !open);
      this.pinned = false;
      this.host.requestUpdate();
    };
    return html`<details .open=${open} @toggle=${toggle}>
      <summary>${summary}</summary>
      ${open ? html`<div class="stack">${inside()}</div>` : nothing}
    </details>`;
  }

  private follow(): void {
    const { box } = this;
    if (!box || !this.pinned) return;
    box.scrollTop = box.scrollHeight;
    this.scrolledTo = box.scrollTop;
  }

  private readonly watch = (content?: Element) => {
    this.box = content?.parentElement;
    this.observer.disconnect();
    for (const each of [content, this.box]) if (each) this.observer.observe(each);
  };

  private readonly onScroll = ({ target }: Event) => {
    const { scrollTop, scrollHeight, clientHeight } = target as Element;
    // The content may have grown again since the box last followed it.
    this.pinned =
      scrollHeight - scrollTop - clientHeight < NEAR_END ||
      (this.pinned && scrollTop >= this.scrolledTo);
  };
}
