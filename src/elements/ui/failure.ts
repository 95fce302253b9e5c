import { html, nothing } from 'lit';
import type { ErrorData } from '../../base/errors.js';
import { stringifyJson } from '../../base/json.js';
import { clip } from '../../base/text.js';
import type { Localizer } from '../controllers/localize.js';
import { copyButton } from './copy-button.js';

const MOST_DATA = 4000;

/** An error with the server's own data, and with its fix to copy. */
export function renderFailure({ describe }: Localizer, error: ErrorData): unknown {
  const { fix, rpc } = error.details ?? {};
  const data = rpc?.data === undefined ? '' : stringifyJson(rpc.data, 2);
  return html`<div class="notice stack" part="error" role="alert">
    <p .textContent=${describe(error)}></p>
    ${data ? html`<pre class="muted" dir="ltr" translate="no">${clip(data, MOST_DATA)}</pre>` : nothing}
    ${
      fix
        ? html`<div class="row">
            <pre part="fix" dir="ltr" translate="no">${fix}</pre>
            ${copyButton(() => fix)}
          </div>`
        : nothing
    }
  </div>`;
}
