/** Longer texts are shown as they are. */
export const LONGEST_MARKDOWN = 200_000;

const MARKUP = /^ {0,3}(#{1,6} \S|```|\|?[ :]*-{3}|([-*+>]|\d{1,9}[.)]) \S)|\*\*\S|\]\(\S|`[^`\n]/m;

/** Whether formatting might change how a text looks. It spares most texts the parser. */
export const mayBeMarkdown = (text: string): boolean =>
  text.length <= LONGEST_MARKDOWN && MARKUP.test(text);

/** A description without the indentation that a docstring keeps from its source file. */
export function dedent(text: string): string {
  const [first = '', ...rest] = text.split('\n');
  const indent = rest.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  // Lines under a heading such as "Args:" are indented on purpose.
  const isNested = first.trimEnd().endsWith(':');
  return isNested
    ? text.trim()
    : [first, ...rest.map((line) => line.slice(indent))].join('\n').trim();
}
