import { html, nothing } from 'lit';
import { stringifyJson } from '../../json/text.js';
import { detailsOf } from '../../protocol/errors.js';
import { copyButton } from './buttons.js';
import type { McpElement } from './element.js';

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
