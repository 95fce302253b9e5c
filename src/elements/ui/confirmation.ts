import { css, html } from 'lit';
import type { formStrings } from '../../locales/en/form.js';
import type { Translate } from '../controllers/localize.js';

export const confirmationStyles = css`
  .asking {
    flex: 1;
  }
  .asking > span {
    flex: 1 1 12em;
  }
`;

/** Asks before a destructive tool runs. */
export const renderConfirmation = (
  t: Translate<typeof formStrings>,
  decide: (approved: boolean) => void,
): unknown =>
  html`<div
    class="notice row wrap asking"
    part="note"
    role="alertdialog"
    aria-labelledby="question"
    @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && decide(false)}
  >
    <span id="question">${t('confirmDestructive')}</span>
    <button type="button" part="cancel" @click=${() => decide(false)}>${t('cancel')}</button>
    <button type="button" class="primary" part="confirm" @click=${() => decide(true)}>
      ${t('confirmRun')}
    </button>
  </div>`;
