import { LitElement, type CSSResultGroup } from 'lit';
import { dueTurn } from '../base/async.js';
import { pendingImports } from './controllers/lazy-module.js';
import { baseStyles } from './ui/styles.js';

/** Defines the tags that are still free: a page may load the script twice. */
export function define(elements: Record<string, CustomElementConstructor>): void {
  for (const [tag, element] of Object.entries(elements))
    if (!customElements.get(tag)) customElements.define(tag, element);
}

/** Outside a shadow root, a field looks like a plain element, so a site would take typing for its shortcuts. */
function keepTyping(event: Event): void {
  const { key, ctrlKey, metaKey, target } = event as KeyboardEvent;
  const isTyping = !ctrlKey && !metaKey && key !== 'Escape' && key !== 'Tab';
  if (isTyping && (target as Element).matches('input,textarea,select,[tabindex]'))
    event.stopPropagation();
}

/** The playground around an element, or else the element's document. */
export function playgroundOf(element: Element): Node {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest('mcp-playground') ?? (host ? playgroundOf(host) : element.ownerDocument);
}

/** The base of the elements inside a playground. Their behaviour comes from controllers. */
export abstract class McpElement extends LitElement {
  static override styles: CSSResultGroup = baseStyles;

  /**
   * The elements of one playground draw in one task, so that no frame shows half of a change.
   * Thirty playgrounds that become ready together take turns.
   */
  protected override scheduleUpdate(): void | Promise<unknown> {
    return dueTurn(playgroundOf(this))?.then(() => this.scheduleUpdate()) ?? super.scheduleUpdate();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    for (const type of ['keydown', 'keypress', 'keyup']) root.addEventListener(type, keepTyping);
    return root;
  }

  /** An update is complete once its lazy modules have loaded, and its internal elements have drawn. */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    const inner = () => [...this.renderRoot.querySelectorAll<McpElement>('.internal')];
    await Promise.all([
      ...pendingImports(this),
      ...inner().map(({ updateComplete }) => updateComplete),
    ]);
    // What has loaded or drawn meanwhile may have brought further elements.
    const isBusy = (element: McpElement) =>
      element.isUpdatePending || pendingImports(element).length > 0;
    return ![this, ...inner()].some(isBusy) || this.getUpdateComplete();
  }
}

/**
 * A piece of a public element. It has no shadow root and no box of its own, so that every part
 * stays one `::part()` away, and its styles join those of the shadow root that it stands in.
 */
export abstract class InternalElement extends McpElement {
  static override styles: CSSResultGroup = [];

  override connectedCallback(): void {
    this.classList.add('internal');
    const { adoptedStyleSheets: sheets } = this.getRootNode() as ShadowRoot;
    for (const style of (this.constructor as typeof LitElement).elementStyles) {
      const sheet = style instanceof CSSStyleSheet ? style : style.styleSheet;
      if (sheet && !sheets.includes(sheet)) sheets.push(sheet);
    }
    super.connectedCallback();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
