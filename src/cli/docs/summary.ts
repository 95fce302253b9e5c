import { mayBeMarkdown } from '../../reference/markdown/detect.js';
import type { Block, Inline } from '../../reference/markdown/nodes.js';
import { parseDescription } from './description.js';

const LONGEST = 160;
/** A stop after one letter, as in "e.g.", ends no sentence. */
const SENTENCE = /^.{12,}?(?:(?<!\b\p{L})[.!?](?= \P{Ll}|$)|[。！？])/u;

const plainText = (nodes: Inline[]): string =>
  nodes
    .map((node) => {
      if (typeof node === 'string') return node;
      if (node.type === 'image') return node.alt;
      return node.type === 'code' ? node.text : plainText(node.children);
    })
    .join('');

function firstText(blocks: Block[]): string {
  const block = blocks.find(({ type }) => type === 'paragraph') ?? blocks[0];
  if (block?.type === 'paragraph' || block?.type === 'heading') return plainText(block.children);
  if (block?.type === 'list') return firstText(block.items[0]?.children ?? []);
  return block?.type === 'quote' ? firstText(block.children) : '';
}

/** A description's first sentence, as one short line of plain text. */
export function summaryOf(description: string): string {
  const start = description.trim().slice(0, LONGEST * 3);
  // Where the first paragraph is plain, the Markdown after it need not be parsed.
  const [opening = ''] = start.split(/\n\s*\n/, 1);
  const blocks = parseDescription(mayBeMarkdown(opening) ? start : opening);
  const text = firstText(blocks).replace(/\s+/g, ' ').trim();
  const characters = [...(SENTENCE.exec(text)?.[0] ?? text)];
  if (characters.length <= LONGEST) return characters.join('');
  return `${characters
    .slice(0, LONGEST)
    .join('')
    .replace(/ \S{0,20}$/, '')}…`;
}
