/** A rule with no rule inside it. */
const RULE = /([^{}]+)\{[^{}]*\}/g;

/** What a selector has in parentheses, as in `:not(.open)`, need not be in the page. */
const ARGUMENTS = /\(.*?\)/g;

const classesOf = (selector: string) => selector.match(/(?<=\.)[\w-]+/g) ?? [];

/** The site's own minified styles, less the rules for classes that `html` does not have. */
export function usedStyles(css: string, html: string): string {
  const classes = new Set(
    html
      .match(/(?<= class=")[^"]*/g)
      ?.join(' ')
      .split(' '),
  );
  const mayMatch = (selector: string) => classesOf(selector).every((name) => classes.has(name));
  return css.replace(RULE, (rule, selectors: string) =>
    selectors.replace(ARGUMENTS, '').split(',').some(mayMatch) ? rule : '',
  );
}
