import { html, nothing, type PropertyDeclarations } from 'lit';
import { LocalizeController } from '../controllers/localize.js';
import { define, InternalElement } from '../element.js';
import { iconButton, ICONS } from './buttons.js';

const CONFIRMATION_MILLISECONDS = 1500;

type Text = () => string | Promise<string>;

interface Look {
  part?: string;
  label?: string;
  /** Words in place of the icon. */
  showsLabel?: boolean;
}

class CopyButton extends InternalElement {
  static override properties: PropertyDeclarations = {
    text: { attribute: false },
    look: { attribute: false },
    isCopied: { state: true },
  };

  declare text: Text;
  declare look?: Look;
  declare private isCopied?: boolean;
  private readonly localize = new LocalizeController(this);

  protected override render(): unknown {
    const { isCopied } = this;
    const { t } = this.localize;
    const { part = 'copy', label = t('copy'), showsLabel } = this.look ?? {};
    const name = isCopied ? t('copied') : label;
    const copy = () => this.copy();
    return showsLabel
      ? html`<button type="button" class="quiet" part=${part} @click=${copy}>
          <span .textContent=${name}></span>
        </button>`
      : iconButton(part, isCopied ? ICONS.check : ICONS.copy, name, copy);
  }

  private async copy(): Promise<void> {
    const text = this.text();
    // Safari allows a write only within the gesture, so a text that takes time goes as a promise.
    await (typeof text === 'string'
      ? navigator.clipboard.writeText(text)
      : navigator.clipboard.write([new ClipboardItem({ 'text/plain': text.then(toBlob) })]));
    this.isCopied = true;
    setTimeout(() => (this.isCopied = false), CONFIRMATION_MILLISECONDS);
  }
}

const toBlob = (text: string) => new Blob([text], { type: 'text/plain' });

define({ 'mcp-internal-copy': CopyButton });

/** A page that is not served securely has no clipboard, and gets no button. */
export const copyButton = (text: Text, look?: Look): unknown =>
  isSecureContext
    ? html`<mcp-internal-copy .text=${text} .look=${look}></mcp-internal-copy>`
    : nothing;
