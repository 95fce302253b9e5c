import { mayBeMarkdown } from '../../reference/markdown/detect.js';
import type { Block } from '../../reference/markdown/nodes.js';
import { parseMarkdown } from '../../reference/markdown/parse.js';

const paragraphsOf = (text: string) =>
  text
    .split(/\n\s*\n/)
    .filter(Boolean)
    .map((lines): Block => ({ type: 'paragraph', children: [lines] }));

/** A server's description, which is only sometimes Markdown. */
export const parseDescription = (text: string): Block[] =>
  mayBeMarkdown(text) || text.includes('://')
    ? parseMarkdown(text, 'description')
    : paragraphsOf(text);
