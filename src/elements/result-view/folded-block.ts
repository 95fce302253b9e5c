import { html, nothing } from 'lit';
import { resultStrings } from '../../locales/en/result.js';
import type { McpElement } from '../legacy/element.js';
import type { Block } from './block.js';

/** A block that is drawn only once the reader unfolds it. */
export class FoldedBlock {
  private open = false;

  constructor(
    private readonly host: McpElement,
    private readonly block: Block,
  ) {}

  render(): unknown {
    const { host, open } = this;
    const toggle = ({ target }: Event) => {
      this.open = (target as HTMLDetailsElement).open;
      host.requestUpdate();
    };
    return html`<details @toggle=${toggle}>
      <summary class="muted" part="more">${host.translator(resultStrings)('alsoAsText')}</summary>
      ${open ? this.block.render() : nothing}
    </details>`;
  }
}
