import { html, nothing, type PropertyDeclarations } from 'lit';
import { InternalElement } from '../element.js';

/** A `<details>` that draws its content only while it is open. */
export class Fold extends InternalElement {
  static override properties: PropertyDeclarations = {
    summary: { attribute: false },
    content: { attribute: false },
    startsOpen: { attribute: false },
    chosen: { state: true },
  };

  declare summary: unknown;
  declare content: () => unknown;
  declare startsOpen: boolean;
  /** Whether it is open, once the reader has had a say. */
  declare private chosen?: boolean;

  protected override render(): unknown {
    const open = this.chosen ?? this.startsOpen;
    const toggle = ({ target }: Event) => {
      if ((target as HTMLDetailsElement).open === open) return;
      this.chosen = !open;
      this.dispatchEvent(new Event('fold', { bubbles: true }));
    };
    return html`<details .open=${open} @toggle=${toggle}>
      <summary>${this.summary}</summary>
      ${open ? html`<div class="stack">${this.content()}</div>` : nothing}
    </details>`;
  }
}

export const fold = (summary: unknown, content: () => unknown, startsOpen = false): unknown =>
  html`<mcp-internal-fold
    .summary=${summary}
    .content=${content}
    .startsOpen=${startsOpen}
  ></mcp-internal-fold>`;
