import { html, nothing, type PropertyDeclarations } from 'lit';
import { decodeBase64 } from '../../../base/base64.js';
import { define } from '../../element.js';
import { download, iconButton, ICONS } from '../../ui/buttons.js';
import { renderNote } from '../../ui/notices.js';
import type { MediaBlock } from '../content/blocks.js';
import { fileName, renderFrame } from '../content/frame.js';
import { Piece } from '../piece.js';
import { binaryOf, type Binary } from './binary.js';
import { singular } from './singular.js';
import { styles } from './styles.js';

/** Base64 content: shown if it is an image or a sound, and always downloadable. */
class MediaView extends Piece {
  static override styles = styles;

  static override properties: PropertyDeclarations = {
    block: { attribute: false },
    isDamaged: { state: true },
    isUnplayable: { state: true },
  };

  declare block: MediaBlock;
  declare private isDamaged?: boolean;
  declare private isUnplayable?: boolean;
  declare private binary: Binary;

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.binary = binaryOf(this.block);
  }

  protected override render(): unknown {
    const { t } = this.localize;
    const { mimeType, size } = this.binary;
    const note = this.isDamaged
      ? t('badBinary')
      : singular(t('binarySize', { type: mimeType || 'binary', size: size.toLocaleString() }));
    return renderFrame({
      label: this.block.label,
      buttons: iconButton('download', ICONS.download, t('download'), () => this.save()),
      body: html`<div class="stack padded">
        ${this.isUnplayable ? nothing : this.renderPreview()} ${renderNote(note)}
      </div>`,
    });
  }

  private renderPreview(): unknown {
    const { mimeType, source } = this.binary;
    const giveUp = () => (this.isUnplayable = true);
    const kind = this.block.type === 'resource' ? mimeType.split('/')[0] : this.block.type;
    if (kind === 'audio')
      return html`<audio part="audio" controls src=${source} @error=${giveUp}></audio>`;
    if (kind !== 'image') return nothing;
    const alt = this.localize.t('resultImage');
    // Loading a large image takes as long as setting its source. A lazy one loads in a later task.
    return html`<img
      part="image"
      alt=${alt}
      loading="lazy"
      decoding="async"
      src=${source}
      @error=${giveUp}
    />`;
  }

  private save(): void {
    const extension = /\/([a-z\d]{2,4})(?:$|\+)/.exec(this.binary.mimeType)?.[1] ?? 'bin';
    try {
      download(fileName(this.block.label, extension), decodeBase64(this.binary.base64));
    } catch {
      this.isDamaged = true;
    }
  }
}

define({ 'mcp-internal-media': MediaView });
