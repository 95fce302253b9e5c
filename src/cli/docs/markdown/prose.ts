import { dedent } from '../../../reference/markdown/detect.js';
import type { Block, Inline, ListItem } from '../../../reference/markdown/nodes.js';
import { parseDescription } from '../description.js';
import { memoize } from '../memoize.js';
import {
  codeBlock,
  escapeLineStart,
  escapeText,
  inlineCode,
  linkTarget,
  printable,
} from './escape.js';

/** Blocks of Markdown. A blank line goes between them, and empty ones are left out. */
export type Blocks = string[];

export const joinBlocks = (blocks: Blocks): string => blocks.filter(Boolean).join('\n\n');

/** Python-Markdown nests only by four spaces. */
export const listItem = (blocks: Blocks, marker = '-'): string =>
  marker.padEnd(3) + ' ' + joinBlocks(blocks).replace(/\n(?=.)/g, '\n    ');

/** Escaped text as one paragraph, which keeps its line breaks. */
export const paragraph = (markdown: string): string =>
  markdown
    .trimEnd()
    .split('\n')
    .map((line) => escapeLineStart(line.trimEnd()) || '&nbsp;')
    .join(' <br />\n')
    .replace(/^&nbsp;$/, '');

export const oneLine = memoize((text) => escapeText(text.replace(/\s+/g, ' ').trim()));

/** Asterisks count as emphasis only beside certain characters. */
export const bold = (markdown: string): string =>
  /^[a-z\d](.*[a-z\d])?$/i.test(markdown) && !markdown.includes('*')
    ? `**${markdown}**`
    : `<strong>${markdown}</strong>`;

/** VitePress fails a build over a link to localhost, and no reader could follow one. */
const isLocal = (href: string) => /^https?:\/\/localhost/i.test(href);

function link(label: string, href: string, isBare: boolean): string {
  if (!isLocal(href)) return `[${label}](${linkTarget(href)})`;
  return isBare ? inlineCode(href) : `${label} (${inlineCode(href)})`;
}

function inlineNode(node: Exclude<Inline, string>): string {
  switch (node.type) {
    case 'code':
      return inlineCode(node.text);
    case 'link': {
      const [label] = node.children;
      return link(inline(node.children), node.href, typeof label === 'string' && isLocal(label));
    }
    case 'image':
      // A page asks no host for anything on a server's word.
      return node.src.startsWith('data:')
        ? escapeText(node.alt)
        : link(escapeText(node.alt || node.src), node.src, !node.alt);
    case 'strong':
      return bold(inline(node.children));
    default:
      return `<${node.type}>${inline(node.children)}</${node.type}>`;
  }
}

function inline(nodes: Inline[]): string {
  let markdown = '';
  // How a character is escaped depends on its neighbours, which may be in another node.
  let text = '';
  for (const node of nodes) {
    if (typeof node === 'string') text += node;
    else [markdown, text] = [markdown + escapeText(text) + inlineNode(node), ''];
  }
  return markdown + escapeText(text);
}

function table(header: Inline[][], rows: Inline[][][]): string {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), header.length);
  const line = (cell: (column: number) => string) =>
    `| ${Array.from({ length: width }, (_, column) => cell(column)).join(' | ')} |`;
  const cells = (row: Inline[][]) =>
    line((column) => inline(row[column] ?? []).replaceAll('\n', ' '));
  return [cells(header), line(() => '---'), ...rows.map(cells)].join('\n');
}

/** A host would renumber `17.` `42.`, and hide the `+` of a diff. */
const keepsMarkers = (items: ListItem[]) =>
  items.every(({ marker }, index) => /^[-*]$/.test(marker) || marker === `${index + 1}.`) &&
  items.length < 100;

function list(items: ListItem[], isNested: boolean, followsList: boolean): Blocks {
  const startsWithText = items.every(({ children }) => children[0]?.type === 'paragraph');
  // Python-Markdown would join two lists into one.
  if (keepsMarkers(items) && startsWithText && !followsList) {
    const written = items.map(({ marker, children }) =>
      listItem(blocks(children, true), marker === '*' ? '-' : marker),
    );
    return [written.join(written.some((item) => item.includes('\n\n')) ? '\n\n' : '\n')];
  }
  return items.flatMap(({ marker, children: [first, ...rest] }) => {
    const lead = first?.type === 'paragraph' ? first.children : [];
    const others = first && first.type !== 'paragraph' ? [first, ...rest] : rest;
    return [paragraph(inline([`${marker} `, ...lead])), ...blocks(others, isNested)];
  });
}

function blocks(nodes: Block[], isNested: boolean): Blocks {
  const written: Blocks = [];
  for (const node of nodes) {
    const followsList = /^(- {3}|1\. {2})/.test(written.at(-1) ?? '');
    written.push(...block(node, isNested, followsList));
  }
  return written;
}

function block(node: Block, isNested: boolean, followsList: boolean): Blocks {
  switch (node.type) {
    case 'paragraph':
      return [paragraph(inline(node.children))];
    case 'heading':
      // The page's outline is not the server's to change.
      return [paragraph(bold(inline(node.children)))];
    case 'code': {
      const { text, language = '' } = node;
      // What follows the opening fence is not always the name of a language.
      const code = /^[\w+#-]*$/.test(language) ? text : `${language}\n${text}`;
      return [codeBlock(code, language, isNested)];
    }
    case 'quote':
      return [joinBlocks(blocks(node.children, true)).replace(/^/gm, '> ').replace(/ $/gm, '')];
    case 'list':
      return list(node.items, isNested, followsList);
    case 'table':
      return [table(node.header, node.rows)];
    case 'rule':
      return ['* * *'];
  }
}

const parse = (description: string) => parseDescription(dedent(printable(description)));

/** A server's description. */
export const prose = (description: string): Blocks => blocks(parse(description), false);

/** A description within a list: its opening paragraph as further lines, and the blocks after that. */
const nested = memoize((description) => {
  const nodes = parse(description);
  const [first, ...rest] = nodes;
  return first?.type === 'paragraph'
    ? { lines: `\n${inline(first.children)}`, rest: blocks(rest, true) }
    : { lines: '', rest: blocks(nodes, true) };
});

/** A list's item: a line of escaped text, with a description that starts right under it. */
export function described(line: string, description: string): Blocks {
  const { lines, rest } = nested(description);
  return [paragraph(line + lines), ...rest];
}
