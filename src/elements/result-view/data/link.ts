import { html, type PropertyDeclarations } from 'lit';
import { safeUrl } from '../../../base/url.js';
import { asText } from '../../../base/values.js';
import { titleOf } from '../../../store/catalogue.js';
import { StoreController } from '../../controllers/store.js';
import { define } from '../../element.js';
import { copyButton } from '../../ui/copy-button.js';
import type { LinkBlock } from '../content/blocks.js';
import { renderFrame } from '../content/frame.js';
import { Piece } from '../piece.js';

/** A link to a resource. */
class LinkView extends Piece {
  static override properties: PropertyDeclarations = { block: { attribute: false } };

  declare block: LinkBlock;
  private readonly playground = new StoreController(this, ({ catalogue }) => [catalogue]);

  protected override render(): unknown {
    const { label, value: link } = this.block;
    const uri = asText(link.uri);
    return renderFrame({
      label,
      buttons: copyButton(() => uri),
      body: html`<div class="padded" translate="no">
        <p><strong>${titleOf(link)}</strong> <span class="muted">${asText(link.mimeType)}</span></p>
        <code>${this.renderTarget(uri)}</code>
        <p class="muted">${asText(link.description)}</p>
      </div>`,
    });
  }

  private renderTarget(uri: string): unknown {
    const url = safeUrl(uri);
    if (url)
      return html`<a part="link" href=${url.href} target="_blank" rel="noopener noreferrer"
        >${uri}</a
      >`;
    const { store, state } = this.playground;
    const listed = state?.catalogue.resource.find(
      ({ name, server }) => name === uri && server.key === state.selected?.server.key,
    );
    return listed && !state?.settings.tool
      ? html`<button class="quiet" part="button" @click=${() => store?.select(listed)}>
          ${uri}
        </button>`
      : uri;
  }
}

define({ 'mcp-internal-resource-link': LinkView });
