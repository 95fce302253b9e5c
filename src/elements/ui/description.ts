import { css, html, nothing, type PropertyDeclarations } from 'lit';
import { formStrings } from '../../locales/en/form.js';
import { LocalizeController } from '../controllers/localize.js';
import { define, InternalElement } from '../element.js';
import { renderProse } from './prose.js';

// With fewer characters for each line that may show, a text fits at any likely width.
const CHARACTERS_PER_LINE = 55;
// Only the start of a folded text can show, so the rest costs nothing until it is asked for.
const DRAWN_WHILE_FOLDED = 2000;
// The frame that opens a form lays out only what could fill the lines. A longer text always folds.
const DRAWN_AT_FIRST = 600;

/** The height of the whole lines of text that fit into a folded box, in lines. */
function linesThatFit(text: HTMLElement, lineHeight: number, most: number): number {
  const { top, height } = text.getBoundingClientRect();
  const scaledLine = (lineHeight * height) / text.offsetHeight;
  const walker = document.createTreeWalker(text, NodeFilter.SHOW_TEXT);
  const range = new Range();
  let lines = 1;
  while (walker.nextNode()) {
    range.selectNodeContents(walker.currentNode);
    for (const { bottom } of range.getClientRects()) {
      const end = (bottom - top) / scaledLine;
      if (end < most + 0.5) lines = Math.max(lines, end);
    }
  }
  return lines;
}

/** A description that folds where it overflows, at the end of a line. */
class LongDescription extends InternalElement {
  static override styles = css`
    .long {
      display: flex;
      align-items: end;
    }
    .long > [part~='description'] {
      flex: 1;
      min-width: 0;
    }
    .long > [part~='description'] > div {
      display: flow-root;
    }
    .long > button.quiet {
      margin-bottom: -3px;
      color: var(--_link);
    }
  `;

  static override properties: PropertyDeclarations = {
    text: { attribute: false },
    textId: { attribute: false },
    lines: { attribute: false },
    isUnfolded: { state: true },
    foldAt: { state: true },
  };

  declare text: string;
  declare textId: string;
  /** How many show while it is folded. A text of one more is not worth a click. */
  declare lines: number;
  declare private isUnfolded?: boolean;
  /** In lines. It is undefined where all of the text fits. */
  declare private foldAt?: number;
  private readonly localize = new LocalizeController(this, formStrings);
  // A frame later, since folding resizes what other observers have already seen.
  private readonly observer = new ResizeObserver(() => requestAnimationFrame(() => this.measure()));

  private get content(): HTMLElement {
    return this.querySelector('[part~=description] > div') as HTMLElement;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.updateComplete.then(() => this.isConnected && this.observer.observe(this.content));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.observer.disconnect();
  }

  protected override render(): unknown {
    const { text, isUnfolded, foldAt } = this;
    const isSureToFold = text.length > DRAWN_AT_FIRST;
    const lines = foldAt ?? this.lines + (isSureToFold ? 0 : 1);
    const drawn = foldAt ? DRAWN_WHILE_FOLDED : DRAWN_AT_FIRST;
    const toggle = () => (this.isUnfolded = !isUnfolded);
    const label = this.localize.t(isUnfolded ? 'showLess' : 'showMore');
    const renderToggle = () =>
      html`<button
        type="button"
        class="quiet"
        part="more"
        aria-expanded=${Boolean(isUnfolded)}
        @click=${toggle}
      >
        <span .textContent=${label}></span>
      </button>`;
    return html`<div class="long">
      <div
        part="description"
        id=${this.textId}
        dir="auto"
        .style=${isUnfolded ? '' : `max-height:${lines}lh;overflow:clip`}
      >
        <div>${renderProse(isUnfolded ? text : text.slice(0, drawn))}</div>
      </div>
      ${foldAt || isSureToFold ? renderToggle() : nothing}
    </div>`;
  }

  private measure(): void {
    const { content, text } = this;
    // A long text grows for many frames as it unfolds, and is measured again once it is folded.
    if (this.isUnfolded || !content.offsetHeight) return;
    const lineHeight = parseFloat(getComputedStyle(content).lineHeight);
    const overflows =
      content.offsetHeight > lineHeight * (this.lines + 1) + 1 || text.length > DRAWN_AT_FIRST;
    this.foldAt = overflows ? linesThatFit(content, lineHeight, this.lines) : undefined;
  }
}

define({ 'mcp-internal-description': LongDescription });

export function renderDescription(text: string, id: string, lines = 3): unknown {
  if (!text) return nothing;
  const isLong =
    text.length > CHARACTERS_PER_LINE * (lines + 1) ||
    text.split('\n', lines + 2).length > lines + 1;
  return isLong
    ? html`<mcp-internal-description
        .text=${text}
        .textId=${id}
        .lines=${lines}
      ></mcp-internal-description>`
    : html`<div part="description" id=${id} dir="auto">${renderProse(text)}</div>`;
}
