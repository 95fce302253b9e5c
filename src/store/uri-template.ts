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
