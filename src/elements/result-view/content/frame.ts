import { html, nothing } from 'lit';
import { download, iconButton, ICONS } from '../../ui/buttons.js';
import { copyButton } from '../../ui/copy-button.js';
import type { TranslateResult } from '../piece.js';

interface Frame {
  label?: string;
  /** Switches and a search. Without them and a label, the buttons sit beside the body. */
  controls?: unknown;
  buttons?: unknown;
  body: unknown;
}

/** The box around one block of a result. */
export const renderFrame = ({ label, controls, buttons, body }: Frame): unknown =>
  html`<div class=${controls || label ? '' : 'bare'} part="block">
    <div class="row wrap" part="toolbar">
      ${label ? html`<code class="muted" part="label" translate="no">${label.slice(0, 2000)}</code>` : nothing}
      ${controls || nothing}
      <span class="row end">${buttons}</span>
    </div>
    <div>${body}</div>
  </div>`;

/** The last segment of a resource's URI if it has an extension, and otherwise "result". */
export const fileName = (label = '', extension: string): string =>
  /\/([\w .-]+\.\w{1,8})$/.exec(label.slice(-200))?.[1] ?? `result.${extension}`;

export const exportButtons = (t: TranslateResult, name: string, text: () => string): unknown => [
  copyButton(text),
  iconButton('download', ICONS.download, t('download'), () => download(name, text())),
];
