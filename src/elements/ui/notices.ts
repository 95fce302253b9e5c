import { html, nothing } from 'lit';
import type { ErrorData } from '../../base/errors.js';
import type { LazyModule } from '../controllers/lazy-module.js';
import type { Localizer } from '../controllers/localize.js';

export const renderError = ({ describe }: Localizer, error: ErrorData | undefined): unknown =>
  error ? html`<p class="notice" part="error" role="alert">${describe(error)}</p>` : nothing;

export const renderNote = (text: string): unknown =>
  html`<p class="muted" part="note" .textContent=${text}></p>`;

/** Says that a module has failed to load, for as long as that holds. */
export const renderLoadFailure = ({ t }: Localizer, module: LazyModule<unknown>): unknown =>
  module.failed
    ? html`<div class="notice row wrap" part="error" role="alert">
        ${t('loadFailed')}
        <button type="button" class="end" part="button" @click=${module.load}>${t('retry')}</button>
      </div>`
    : nothing;
