/** HTML that is safe to write. Only `markup` makes it. */
class Markup {
  constructor(readonly source: string) {}
}

/** What a template takes. Text is escaped, and `false` and `undefined` are left out. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

// A parser would drop a NUL, and turn a carriage return into a line feed.
const ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\r': '&#13;',
  '\0': '␀',
};

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === 'object')
    return content.reduce<string>((all, each) => all + sourceOf(each), '');
  if (content === false || content === undefined) return '';
  return String(content).replace(/[&<>"\r\0]/g, (character) => ESCAPES[character] ?? '');
}

const unindented = new WeakMap<TemplateStringsArray, string[]>();

/**
 * The one way in which text gets into a page. Attribute values go in double quotes. A template's
 * own line breaks and indentation are dropped, so a space that matters must be within a line.
 */
export function markup(template: TemplateStringsArray, ...values: Content[]): Markup {
  const pieces = unindented.get(template) ?? template.map((piece) => piece.replace(/\n\s*/g, ''));
  unindented.set(template, pieces);
  return new Markup(
    pieces.reduce((all, piece, index) => all + sourceOf(values[index - 1]) + piece),
  );
}

/** For the site's own styles only, since nothing in this element can be escaped. */
export const styleElement = (css: string): Markup => new Markup(`<style>${css}</style>`);
