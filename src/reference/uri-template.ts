import { parseTemplate } from 'url-template';
import { asText, type JsonObject } from '../base/values.js';

const encodeSegment = (segment: string) => parseTemplate('{segment}').expand({ segment });

/** FastMCP means a path by `{path*}`. The RFC would join its segments with commas. */
export function expandTemplate(template: string, args: JsonObject): string {
  const withPaths = template.replace(/\{(\w[\w.]*)\*\}/g, (_, name: string) =>
    asText(args[name]).split('/').map(encodeSegment).join('/'),
  );
  return parseTemplate(withPaths).expand(args as Record<string, string>);
}

const EXPRESSIONS = /(?:\{[^{}]*\})+/g;

/** What stands between a template's fixed parts in a URI, if that has them all, in order. */
export function matchTemplate(uri: string, template: string): string[] | undefined {
  const [start = '', ...parts] = template.split(EXPRESSIONS);
  const hasPaths = /\{[+#/]|\*\}/.test(template);
  if (!uri.startsWith(start)) return undefined;
  if (!hasPaths && uri.split('/').length !== template.split('/').length) return undefined;
  const texts = [];
  let position = start.length;
  for (const [index, part] of parts.entries()) {
    const end = index < parts.length - 1 ? uri.indexOf(part, position) : uri.length - part.length;
    if (end < position || !uri.startsWith(part, end)) return undefined;
    texts.push(uri.slice(position, end));
    position = end + part.length;
  }
  return texts;
}

/** The variables that make a URI from a template. They are checked by expanding it again. */
export function variablesIn(uri: string, template: string): JsonObject | undefined {
  const [path = '', queryNames] = template.split(/\{\?([^{}]*)\}$/);
  const [start = '', query] = queryNames ? uri.split(/\?(.*)/s) : [uri];
  const texts = matchTemplate(start, path) ?? [];
  const variables: JsonObject = Object.fromEntries(new URLSearchParams(query));
  try {
    [...path.matchAll(/\{([#./]?)\+?([^{}*]*)(\*?)\}/g)].forEach(
      ([, lead = '', name = '', isList], index) => {
        const text = texts[index]?.slice(lead.length) ?? '';
        variables[name] =
          lead && isList ? text.split(lead).map(decodeURIComponent) : decodeURIComponent(text);
      },
    );
  } catch {
    return undefined; // A stray percent sign, which no expansion writes.
  }
  return expandTemplate(template, variables) === uri ? variables : undefined;
}
