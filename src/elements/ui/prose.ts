import { css, html } from 'lit';
import type { McpElement } from '../legacy/element.js';
import { loadMarkdown } from '../legacy/loaders.js';

/** Longer texts are shown as they are. */
export const LONGEST_MARKDOWN = 200_000;

const BLOCK_MARKUP =
  /^(#{2,6} \S|```|\|[ :]*-{3})|\B\*\*\S[^*\n]{0,200}\*\*\B|\]\((https?|mailto):|^# .*\n\n[-*] /m;
const LIGHT_MARKUP = /\]\(\S|`[^`\n]{1,200}`|^ {0,3}([-*#]|\d\.) \S/m;

/** Whether a result is likely to be meant as Markdown. Code and logs have dashes, backticks and a lone # too. */
export const looksLikeMarkdown = (text: string): boolean =>
  text.length <= LONGEST_MARKDOWN && BLOCK_MARKUP.test(text);

export const proseStyles = css`
  .plain {
    white-space: pre-line;
  }
`;

/** A description. The Markdown parser loads only for one that holds Markdown. */
export function renderProse(host: McpElement, text: string): unknown {
  const isMarkdown =
    looksLikeMarkdown(text) || (text.length <= LONGEST_MARKDOWN && LIGHT_MARKUP.test(text));
  // A docstring keeps its source's indentation, which Markdown would take for code.
  const indent = isMarkdown && /\n( +)\S/.exec(text)?.[1];
  const isDocstring = indent && !/\n\S/.test(text);
  const markdown =
    isMarkdown &&
    host
      .need(loadMarkdown)
      ?.markdown(host, isDocstring ? text.replaceAll(`\n${indent}`, '\n') : text);
  return markdown || html`<span class="plain">${text.trim()}</span>`;
}
