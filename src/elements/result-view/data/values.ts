import { html, nothing, type PropertyDeclarations } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { stringifyJson } from '../../../base/json.js';
import { copyButton } from '../../ui/copy-button.js';
import { longText } from '../../ui/long-text.js';
import { Piece } from '../piece.js';

let nextId = 0;

/** A tree or a table. Its values are numbered, and the active and the hovered one can be copied. */
export abstract class Values extends Piece {
  static override properties: PropertyDeclarations = {
    query: { attribute: false },
    active: { state: true },
    hovered: { state: true },
  };

  declare query: string;
  /** The value that the reader has clicked or moved to with the keys, or -1. */
  declare protected active: number;
  declare private hovered: number;
  private readonly idPrefix = `values${nextId++}-`;

  constructor() {
    super();
    this.active = this.hovered = -1;
    this.addEventListener('pointerover', (event) => {
      if (event.pointerType === 'mouse') this.hovered = this.indexUnder(event);
    });
    this.addEventListener('pointerleave', () => (this.hovered = -1));
  }

  protected abstract indexUnder(event: Event): number;
  protected abstract pick(index: number): void;
  /** Scrolls to a value, and makes it the active one. */
  protected abstract moveTo(index: number): void;
  /** Acts on a key, and tells whether it is one that means something here. */
  protected abstract takeKey(event: KeyboardEvent): boolean;

  protected idOf(index: number): string | typeof nothing {
    return index < 0 ? nothing : this.idPrefix + index;
  }

  protected onClick(event: Event): void {
    if (!(event.target as Element).closest('button')) this.pick(this.indexUnder(event));
  }

  protected onKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, target, currentTarget } = event;
    if (target !== currentTarget) return;
    if (key === 'c' && (ctrlKey || metaKey) && this.active >= 0 && !getSelection()?.toString())
      void this.copyActive();
    else if (!this.takeKey(event)) return;
    event.preventDefault();
  }

  /** Copies a string without its quotes, and any other value as JSON. */
  protected renderCopy(index: number, value: unknown): unknown {
    if (value === undefined || (index !== this.active && index !== this.hovered)) return nothing;
    const text = () => (typeof value === 'string' ? value : stringifyJson(value, 2));
    const label = this.localize.t('copyValue');
    // Keyed, since a row that is reused must not say "Copied" of another value.
    return keyed(value, copyButton(text, { part: 'copy-value', label }));
  }

  /** The whole text of a value that may not fit its row. */
  protected renderDetail(text: string, label: string): unknown {
    return text ? html`<div class="detail">${longText(text, label)}</div>` : nothing;
  }

  /** Presses the active value's button, which then confirms the copy. */
  private async copyActive(): Promise<void> {
    this.moveTo(this.active);
    await this.updateComplete;
    this.querySelector<HTMLElement>('.active [part~=copy-value]')?.click();
  }
}
