import { css, html } from 'lit';
import { highlight, type CodeLanguage } from '../../reference/highlight.js';

/** Mixed with the text's colour, so that they read on a dark panel too. */
export const codeStyles = css`
  .code-comment {
    color: var(--mcp-code-comment, var(--_muted));
  }
  .code-key {
    color: var(--mcp-code-key, color-mix(in srgb, #1673ff 62%, var(--_text)));
  }
  .code-string {
    color: var(--mcp-code-string, color-mix(in srgb, #0a5 55%, var(--_text)));
  }
  .code-number {
    color: var(--mcp-code-number, color-mix(in srgb, #f60 56%, var(--_text)));
  }
  .code-keyword {
    color: var(--mcp-code-keyword, color-mix(in srgb, #a43dff 62%, var(--_text)));
  }
`;

/** Coloured code, for the inside of a `<pre>` whose element has `codeStyles`. */
export const renderCode = (code: string, language: CodeLanguage): unknown[] =>
  highlight(code, language).map(({ text, kind }) =>
    kind ? html`<span class="code-${kind}">${text}</span>` : text,
  );
