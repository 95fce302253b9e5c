import { html, nothing } from 'lit';
import { detailsOf } from '../../base/errors.js';
import { stringifyJson } from '../../base/json.js';
import type { McpElement } from '../shared/element.js';
import { copyButton } from './buttons.js';

const MOST_DATA = 4000;

/** An error with the server's own data, and with its fix to copy. */
export function renderFailure(host: McpElement, error: Error): unknown {
  const { fix, rpc } = detailsOf(error);
  const data = rpc?.data === undefined ? '' : stringifyJson(rpc.data, 2);
  return html`<div class="notice stack" part="error" role="alert">
    <p>${host.describe(error)}</p>
    ${data && data.length < MOST_DATA ? html`<pre class="muted" dir="ltr">${data}</pre>` : nothing}
    ${
      fix
        ? html`<div class="row">
            <pre part="fix" dir="ltr">${fix}</pre>
            ${copyButton(host, () => fix)}
          </div>`
        : nothing
    }
  </div>`;
}
