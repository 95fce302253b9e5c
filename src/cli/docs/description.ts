import { mayBeMarkdown } from '../../reference/markdown/detect.js';
import type { Block } from '../../reference/markdown/nodes.js';
import { parseMarkdown } from '../../reference/markdown/parse.js';

/** Many tools of a server share their parameters, word for word. */
const parsed = new Map<string, Block[]>();

const paragraphsOf = (text: string) =>
  text
    .split(/\n\s*\n/)
    .filter(Boolean)
    .map((lines): Block => ({ type: 'paragraph', children: [lines] }));

/** A server's description, which is only sometimes Markdown. */
export function parseDescription(text: string): Block[] {
  if (!mayBeMarkdown(text) && !text.includes('://')) return paragraphsOf(text);
  const blocks = parsed.get(text) ?? parseMarkdown(text, 'description');
  parsed.set(text, blocks);
  return blocks;
}
