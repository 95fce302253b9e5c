import { parseTemplate } from 'url-template';
import { asText, type JsonObject } from '../base/values.js';

/** The variables of an RFC 6570 template. Those of a query, a fragment or a parameter are optional. */
export const templateVariables = (template: string): JsonObject[] =>
  [...template.matchAll(/\{([+#./;?&]?)([^{}]+)\}/g)].flatMap(([, operator = '', list = '']) =>
    list.split(',').map((variable) => ({
      name: variable.replace(/[:*].*/, ''),
      required: !/[#;?&]/.test(operator),
      isList: variable.endsWith('*') && /[#./;?&]/.test(operator),
    })),
  );

const encodeSegment = (segment: string) => parseTemplate('{segment}').expand({ segment });

/** FastMCP means a path by `{path*}`. The RFC would join its segments with commas. */
export function expandTemplate(template: string, args: JsonObject): string {
  const withPaths = template.replace(/\{(\w[\w.]*)\*\}/g, (_, name: string) =>
    asText(args[name]).split('/').map(encodeSegment).join('/'),
  );
  return parseTemplate(withPaths).expand(args as Record<string, string>);
}
