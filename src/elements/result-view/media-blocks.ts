import { html, nothing } from 'lit';
import { safeUrl } from '../../base/url.js';
import { asText, type JsonObject } from '../../base/values.js';
import { resultStrings } from '../../locales/en/result.js';
import { titleOf } from '../../store/catalogue.js';
import type { McpElement } from '../legacy/element.js';
import { download, iconButton, ICONS } from '../ui/buttons.js';
import { copyButton } from '../ui/copy-button.js';
import { Block, type BlockParts } from './block.js';

/** Base64 content: shown if it is an image or a sound, and always downloadable. */
export class MediaBlock extends Block {
  private damaged = false;
  private unplayable = false;
  private readonly source: string;

  constructor(
    host: McpElement,
    private readonly data: string,
    private readonly mimeType: string,
    label?: string,
  ) {
    super(host, label);
    this.source = `data:${/^[\w-]+\/[\w.+-]+/.exec(mimeType)?.[0] ?? ''};base64,${data}`;
  }

  protected parts(): BlockParts {
    const { data, mimeType, source } = this;
    const t = this.host.translator(resultStrings);
    const size = Math.floor((data.length * 3) / 4) - (/=*$/.exec(data.slice(-2))?.[0].length ?? 0);
    const giveUp = () => {
      this.unplayable = true;
      this.host.requestUpdate();
    };
    const kind = this.unplayable ? '' : mimeType.split('/')[0];
    const preview =
      kind === 'image'
        ? html`<img
            part="image"
            alt=${t('resultImage')}
            decoding="async"
            src=${source}
            @error=${giveUp}
          />`
        : kind === 'audio'
          ? html`<audio part="audio" controls src=${source} @error=${giveUp}></audio>`
          : nothing;
    return {
      buttons: iconButton('download', ICONS.download, t('download'), () => this.save()),
      body: html`<div class="stack padded">
        ${preview}
        <p class="muted" part="note">
          ${this.damaged ? t('badBinary') : t('binarySize', { type: mimeType || 'binary', size: size.toLocaleString() })}
        </p>
      </div>`,
    };
  }

  private save(): void {
    try {
      const binary = atob(this.data);
      const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
      download(
        this.fileName(/\/([a-z\d]{2,4})(?:$|[+;])/.exec(this.mimeType)?.[1] ?? 'bin'),
        bytes,
      );
    } catch {
      this.damaged = true;
      this.host.requestUpdate();
    }
  }
}

/** A link to a resource. */
export class LinkBlock extends Block {
  constructor(
    host: McpElement,
    private readonly link: JsonObject,
    label?: string,
  ) {
    super(host, label);
  }

  protected parts(): BlockParts {
    const { host, link } = this;
    const uri = asText(link.uri);
    const url = safeUrl(uri);
    const listed = host.store?.state.catalogue.resource.find(
      (entry) => entry.name === uri && entry.server.key === host.store?.state.selected?.server.key,
    );
    const target = url
      ? html`<a part="link" href=${url.href} target="_blank" rel="noopener noreferrer">${uri}</a>`
      : listed && !host.store?.state.settings.tool
        ? html`<button class="quiet" part="button" @click=${() => host.store?.select(listed)}>
            ${uri}
          </button>`
        : uri;
    return {
      buttons: copyButton(() => uri),
      body: html`<div class="padded">
        <p><strong>${titleOf(link)}</strong> <span class="muted">${asText(link.mimeType)}</span></p>
        <code>${target}</code>
        <p class="muted">${asText(link.description)}</p>
      </div>`,
    };
  }
}
