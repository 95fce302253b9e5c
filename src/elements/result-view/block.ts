import { html, nothing } from 'lit';
import { coreStrings } from '../../locales/en/core.js';
import { resultStrings } from '../../locales/en/result.js';
import type { McpElement } from '../legacy/element.js';
import { download, iconButton, ICONS } from '../ui/buttons.js';
import { copyButton } from '../ui/copy-button.js';

export interface BlockParts {
  /** Switches and a search. Without them and a label, the buttons sit beside the body. */
  controls?: unknown;
  buttons?: unknown;
  body: unknown;
}

/** One piece of a result. It keeps its own view state. */
export abstract class Block {
  protected readonly t;

  constructor(
    protected readonly host: McpElement,
    /** A resource's URI, or a message's role. */
    protected readonly label = '',
  ) {
    this.t = host.translator({ ...coreStrings, ...resultStrings });
  }

  render(): unknown {
    const { controls, buttons, body } = this.parts();
    const { label } = this;
    return html`<div class=${controls || label ? '' : 'bare'} part="block">
      <div class="row wrap" part="toolbar">
        ${label ? html`<code class="muted" part="label">${label}</code>` : nothing}
        ${controls || nothing}
        <span class="row end">${buttons}</span>
      </div>
      <div>${body}</div>
    </div>`;
  }

  protected abstract parts(): BlockParts;

  /** The last segment of the resource's URI if it has an extension, and otherwise "result". */
  protected fileName(extension: string): string {
    return /\/([\w .-]+\.\w{1,8})$/.exec(this.label.slice(-200))?.[1] ?? `result.${extension}`;
  }

  protected exportButtons(extension: string, text: () => string): unknown {
    const save = () => download(this.fileName(extension), text());
    return [copyButton(text), iconButton('download', ICONS.download, this.t('download'), save)];
  }
}
