import { html, nothing } from 'lit';
import type { Match } from '../../assistant/shortlist/shortlist.js';
import { withoutMemos, type Step, type Turn } from '../../assistant/turn.js';
import { stringifyJson } from '../../base/json.js';
import { assistantStrings } from '../../locales/en/assistant.js';
import type { Localizer } from '../controllers/localize.js';
import { longText } from '../ui/long-text.js';
import { renderError, renderNote } from '../ui/notices.js';
import { renderMarkdown } from '../ui/prose.js';
import { fold } from './fold.js';

type Texts = Localizer<typeof assistantStrings>;

const LONGEST_QUERY = 200;

/** What a turn waits for, or why it has no answer. */
export function noteOn(localizer: Localizer, { state, steps, matches, suggestion }: Turn): string {
  const { t, describe } = localizer.with(assistantStrings);
  if (state === 'stopped') return t('assistantStopped');
  if (state === 'no-model') {
    if (!suggestion) return t('assistantNoMatch');
    const isMatch = matches?.some(({ name }) => name === suggestion.id);
    const key = isMatch ? 'assistantBestMatch' : 'assistantGreetingMatch';
    return t(key, { name: suggestion.id });
  }
  if (state !== 'working') return '';
  if (!matches) return t('assistantFindingTools');
  const step = steps.at(-1);
  if (step?.kind === 'call' || (step?.kind === 'text' && step.text)) return '';
  const failures = (step?.kind === 'text' && step.failures) || [];
  const failure = failures.at(-1);
  return failure
    ? `${t('assistantRetrying', { count: failures.length + 1 })} ${describe(failure)}`
    : t('assistantWorking');
}

function renderShortlist({ t }: Texts, { total, offered, sent }: Turn, matches: Match[]): unknown {
  const reason = (key: 'assistantTriggers' | 'assistantWords', words: string[]) =>
    words.length ? [t(key, { words: words.join(', ') })] : [];
  const renderMatch = ({ name, confidence, triggers, words }: Match) =>
    html`<li>
      <code translate="no">${name}</code>
      <span class="badge" part="badge">${Math.round(confidence * 100)}%</span>
      ${[...reason('assistantTriggers', triggers), ...reason('assistantWords', words)].join(' · ')}
    </li>`;
  const renderSent = () => {
    const request = { ...sent, messages: withoutMemos(sent?.messages ?? []) };
    return longText(stringifyJson(request, 2), t('assistantSent'));
  };
  const renderInside = () => [
    matches.length
      ? html`<ol>
          ${matches.map(renderMatch)}
        </ol>`
      : nothing,
    offered.length ? html`<p>${t('assistantOffered', { names: offered.join(', ') })}</p>` : nothing,
    sent && fold(t('assistantSent'), renderSent),
  ];
  return html`<div class="muted" part="shortlist">
    ${fold(t('assistantShortlist', { count: matches.length, total }), renderInside)}
  </div>`;
}

function renderStep({ t }: Texts, step: Step, hasResultView: boolean): unknown {
  if (step.kind === 'search') {
    const query = step.query.slice(0, LONGEST_QUERY);
    return renderNote(t('assistantSearched', { query, count: step.found.length }));
  }
  if (step.kind === 'text') {
    return step.text
      ? html`<span class="unseen">${t('assistantLabel')}</span>
          <div part="message" dir="auto">${renderMarkdown(step.text)}</div>`
      : nothing;
  }
  // A proposal stands below the transcript.
  if (step.decide) return nothing;
  return html`<mcp-internal-model-call
    .step=${step}
    .hasResultView=${hasResultView}
  ></mcp-internal-model-call>`;
}

/** One message of the reader's, and all that came of it. Its steps are only ever added at the end. */
export function renderTurn(texts: Texts, turn: Turn, hasResultView: boolean): unknown {
  const { text, steps, matches, error } = turn;
  const note = noteOn(texts, turn);
  return html`<span class="unseen">${texts.t('assistantYou')}</span>
    <p class="plain" part="message message-reader" dir="auto">${text}</p>
    ${matches && renderShortlist(texts, turn, matches)}
    ${steps.map((step) => renderStep(texts, step, hasResultView))}
    ${note ? renderNote(note) : renderError(texts, error)}`;
}
