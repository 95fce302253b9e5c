import { html, nothing } from 'lit';
import type { Entry } from '../../store/catalogue.js';
import type { ServerState } from '../../store/connection/state.js';
import type { FormContext } from './form-context.js';

interface Sharing {
  /** True once the share button's code has loaded. */
  hasLink: boolean;
  showsCode: boolean;
  toggleCode: () => void;
}

/** Whether a call can be written as code that reaches its server from elsewhere. */
export const hasSnippets = (entry?: Entry, server?: ServerState): boolean =>
  entry?.kind === 'tool' && Boolean(server?.url);

/** The ways to take a call elsewhere: as a link, and as code. */
export function renderSharing(
  form: FormContext,
  { hasLink, showsCode, toggleCode }: Sharing,
): unknown {
  const link = html`<mcp-internal-share-button
    .form=${form}
    .model=${form.model}
  ></mcp-internal-share-button>`;
  const code = html`<button
    type="button"
    class="quiet"
    part="copy-as"
    aria-expanded=${showsCode}
    @click=${toggleCode}
  >
    ${form.t('copyAs')}
  </button>`;
  return html`<span class="row end">
    ${hasLink ? link : nothing} ${hasSnippets(form.entry, form.server) ? code : nothing}
  </span>`;
}

export const renderSnippets = ({ entry, server, model }: FormContext): unknown =>
  html`<mcp-internal-snippets
    .entry=${entry}
    .server=${server}
    .model=${model}
  ></mcp-internal-snippets>`;
