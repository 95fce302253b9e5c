import { css, html } from 'lit';
import { highlight, type CodeLanguage } from '../../reference/highlight.js';

export const codeStyles = css`
  .code-comment {
    color: var(--mcp-code-comment, var(--_muted));
  }
  .code-key {
    color: var(--mcp-code-key, light-dark(#0550ae, #8ab8ff));
  }
  .code-string {
    color: var(--mcp-code-string, light-dark(#0a6b45, #7ddba8));
  }
  .code-number {
    color: var(--mcp-code-number, light-dark(#9a4a00, #ffb86b));
  }
  .code-keyword {
    color: var(--mcp-code-keyword, light-dark(#7a32c4, #d0a8ff));
  }
`;

/** Coloured code, for the inside of a `<pre>` whose element has `codeStyles`. */
export const renderCode = (code: string, language: CodeLanguage): unknown[] =>
  highlight(code, language).map(({ text, kind }) =>
    kind ? html`<span class="code-${kind}">${text}</span>` : text,
  );
