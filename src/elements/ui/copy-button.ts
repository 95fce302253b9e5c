import { html, nothing, type PropertyDeclarations } from 'lit';
import { LocalizeController } from '../controllers/localize.js';
import { define, InternalElement } from '../element.js';
import { iconButton, ICONS } from './buttons.js';

const CONFIRMATION_MILLISECONDS = 1500;

class CopyButton extends InternalElement {
  static override properties: PropertyDeclarations = {
    text: { attribute: false },
    isCopied: { state: true },
  };

  declare text: () => string;
  declare private isCopied?: boolean;
  private readonly localize = new LocalizeController(this);

  protected override render(): unknown {
    const { isCopied, localize } = this;
    return iconButton(
      'copy',
      isCopied ? ICONS.check : ICONS.copy,
      localize.t(isCopied ? 'copied' : 'copy'),
      () => this.copy(),
    );
  }

  private async copy(): Promise<void> {
    await navigator.clipboard.writeText(this.text());
    this.isCopied = true;
    setTimeout(() => (this.isCopied = false), CONFIRMATION_MILLISECONDS);
  }
}

define({ 'mcp-internal-copy': CopyButton });

/** A page that is not served securely has no clipboard, and gets no button. */
export const copyButton = (text: () => string): unknown =>
  isSecureContext ? html`<mcp-internal-copy .text=${text}></mcp-internal-copy>` : nothing;
