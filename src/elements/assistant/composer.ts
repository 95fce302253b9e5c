import { css, html, nothing } from 'lit';
import type { composerStrings } from '../../locales/en/composer.js';
import type { Translate } from '../controllers/localize.js';

const EXAMPLE =
  '<mcp-assistant api="openai" url="http://localhost:8080/v1" model="…"></mcp-assistant>';

export const composerStyles = css`
  :host {
    position: relative;
    padding: var(--_space);
  }
  [part~='message'].plain {
    white-space: pre-wrap;
  }
  .composer {
    flex-wrap: wrap;
    align-items: end;
    justify-content: end;
  }
  [part~='ask'] {
    flex: 1 1 11em;
    width: 0;
    max-height: 10em;
    resize: none;
    /* progressive: without it, the box scrolls. */
    field-sizing: content;
  }
  .footer {
    align-items: start;
  }
  .footer:not(:has(> :not(:empty))) {
    display: none;
  }
  [part~='model'] {
    flex: 1 1 10em;
    min-height: 24px;
    line-height: 24px;
  }
  [part~='model'] p {
    line-height: 1.45;
  }
  [part~='model'] pre {
    margin-top: 0.5em;
    padding: 0.5em 0.8em;
    border-radius: var(--_radius);
    background: var(--_surface);
    font-size: 1em;
  }
`;

interface Composer {
  busy: boolean;
  focus: () => unknown;
  send: () => unknown;
  stop: () => unknown;
}

/** The message box and its buttons. */
export function renderComposer(
  t: Translate<typeof composerStrings>,
  { busy, focus, send, stop }: Composer,
): unknown {
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    // Safari ends a composition before this event, and marks it only by the key code.
    if (event.keyCode !== 229) send();
  };
  return html`<div class="row composer">
    <textarea
      class="control"
      part="ask"
      rows="1"
      dir="auto"
      enterkeyhint="send"
      aria-label=${t('assistantMessage')}
      placeholder=${t('assistantMessage')}
      @focus=${focus}
      @keydown=${onKey}
    ></textarea>
    ${busy ? html`<button part="stop" @click=${stop}>${t('assistantStop')}</button>` : nothing}
    <button class="primary" part="send" aria-disabled=${busy} @click=${send}>
      ${t('assistantSend')}
    </button>
  </div>`;
}

export const renderNoModel = (t: Translate<typeof composerStrings>): unknown =>
  html`<div part="model">
    <p>${t('assistantNoModel')}</p>
    <details>
      <summary>${t('assistantConnect')}</summary>
      <p>${t('assistantConnectHint')}</p>
      <pre dir="ltr" translate="no">${EXAMPLE}</pre>
    </details>
  </div>`;
