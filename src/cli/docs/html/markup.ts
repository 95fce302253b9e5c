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

const SPECIAL = /[&<>"\r\0]/g;

function sourceOf(content: Content): string {
  if (typeof content === 'string')
    return content.search(SPECIAL) < 0
      ? content
      : content.replace(SPECIAL, (mark) => ESCAPES[mark] ?? '');
  if (content instanceof Markup) return content.source;
  if (typeof content === 'number') return String(content);
  let source = '';
  if (content) for (const each of content) source += sourceOf(each);
  return source;
}

const unindented = new WeakMap<TemplateStringsArray, string[]>();

/**
 * The one way in which text gets into a page. Attribute values go in double quotes. A template's
 * own line breaks and indentation are dropped, so a space that matters must be within a line.
 */
export function markup(template: TemplateStringsArray, ...values: Content[]): Markup {
  let pieces = unindented.get(template);
  if (!pieces)
    unindented.set(template, (pieces = template.map((piece) => piece.replace(/\n\s*/g, ''))));
  let source = '';
  for (let index = 0; index < pieces.length; index++)
    source += pieces[index] + sourceOf(values[index]);
  return new Markup(source);
}

/** For the site's own styles only, since nothing in this element can be escaped. */
export const styleElement = (css: string): Markup => new Markup(`<style>${css}</style>`);
