import { html } from 'lit';
import { asText } from '../../base/values.js';
import { resultStrings } from '../../locales/en/result.js';
import { describeIssues } from '../../schema/issues.js';
import type { Verdict } from '../../schema/validation/validate.js';
import type { LogLine } from '../../store/run.js';
import type { McpElement } from '../legacy/element.js';
import { longText } from '../ui/long-text.js';

/** How a result stands against its output schema. With no verdict, `check` is offered. */
export function renderVerdict(
  host: McpElement,
  verdict: Verdict | 'missing' | undefined,
  check: () => void,
): unknown {
  const t = host.translator(resultStrings);
  if (!verdict)
    return html`<div>
      <button class="quiet" part="button" @click=${check}>${t('checkOutput')}</button>
    </div>`;
  const note = (text: string) => html`<p class="notice muted" part="note">${text}</p>`;
  if (verdict === 'missing') return note(t('outputMissing'));
  const detail = describeIssues(verdict.issues.slice(0, 3), (issue) => host.describe(issue));
  return note(
    detail
      ? t('outputMismatch', { detail })
      : verdict.unchecked
        ? host.describe(verdict.unchecked)
        : t('outputMatches'),
  );
}

export function renderServerLog(host: McpElement, logs: readonly LogLine[]): unknown {
  const label = host.translator(resultStrings)('serverLog');
  const line = ({ level, logger, text }: LogLine) =>
    `[${[level, logger].map(asText).filter(Boolean).join(' ')}] ${text}`;
  return html`<details part="server-log">
    <summary class="muted">${label}</summary>
    ${longText(logs.map(line).join('\n'), label)}
  </details>`;
}
