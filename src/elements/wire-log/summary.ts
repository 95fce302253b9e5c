import { html } from 'lit';
import { clip } from '../../base/text.js';
import { asText } from '../../base/values.js';
import type { Exchange } from '../../protocol/types.js';

/** The line that stands for an exchange, and opens it. */
export function renderSummary({
  direction,
  message,
  answer,
  error,
  http,
  duration,
  unparsed,
}: Exchange): unknown {
  const outcome = [http?.status, answer?.error?.code, duration !== undefined && `${duration} ms`]
    .filter(Boolean)
    .join(' · ');
  const subject = asText(
    message.params?.name ?? message.params?.uri ?? (!message.method && unparsed),
  );
  return html`<summary class="row wrap" part="log-summary" dir="ltr" translate="no">
    ${direction === 'sent' ? '→' : '←'}
    <code>${message.method ?? (unparsed ? '?' : `id ${String(message.id ?? null)}`)}</code>
    <span class="muted">${clip(subject, 200)}</span>
    <span class="muted end ${(error ?? answer?.error) ? 'danger' : ''}">${outcome}</span>
  </summary>`;
}
