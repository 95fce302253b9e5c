import { css, html, type PropertyDeclarations } from 'lit';
import { dedent, mayBeMarkdown } from '../../reference/markdown/detect.js';
import type { Dialect } from '../../reference/markdown/nodes.js';
import { LazyModule } from '../controllers/lazy-module.js';
import { define, InternalElement } from '../element.js';

const loadMarkdown = () => import('./markdown.js');

export const proseStyles = css`
  .plain {
    white-space: pre-wrap;
  }
`;

// A page translator swaps text nodes, and Lit would go on updating the one that it took out.
const renderPlain = (text: string) => html`<span class="plain" .textContent=${text}></span>`;

/** A text as it is, until the Markdown parser has loaded. */
class Prose extends InternalElement {
  static override styles = proseStyles;
  static override properties: PropertyDeclarations = { text: {}, dialect: {} };

  declare text: string;
  declare dialect: Dialect;
  private readonly parser = new LazyModule(this, () => loadMarkdown);

  protected override render(): unknown {
    const { text, dialect } = this;
    return this.parser.value
      ? html`<mcp-internal-markdown .text=${text} .dialect=${dialect}></mcp-internal-markdown>`
      : renderPlain(text);
  }
}

define({ 'mcp-internal-prose': Prose });

/** A text that is meant as Markdown, such as a formatted result or a model's answer. */
export const renderMarkdown = (text: string, dialect: Dialect = 'document'): unknown =>
  html`<mcp-internal-prose .text=${text} .dialect=${dialect}></mcp-internal-prose>`;

/** A description. The Markdown parser loads only for one that may hold Markdown. */
export function renderProse(description: string): unknown {
  const text = dedent(description);
  return mayBeMarkdown(text) ? renderMarkdown(text, 'description') : renderPlain(text);
}
