import {
  asText,
  isContainer,
  isNumber,
  isObject,
  valueAt,
  type JsonObject,
} from '../../base/values.js';
import type { HeaderMap } from '../types.js';

const ANNOTATION = 'x-mcp-header';
const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const NAME_SOURCE: Record<string, string> = {
  'tools/call': 'name',
  'prompts/get': 'name',
  'resources/read': 'uri',
};
const DATA_KEYWORDS = new Set(['const', 'default', 'enum', 'examples', 'required']);

function encode(value: string): string {
  if (/^[ -~]*$/.test(value) && value === value.trim() && !/^=\?base64\?.*\?=$/.test(value))
    return value;
  const bytes = Array.from(new TextEncoder().encode(value), (byte) => String.fromCharCode(byte));
  return `=?base64?${btoa(bytes.join(''))}?=`;
}

/** The parts of a request that 2026-07-28 repeats as HTTP headers. */
export function mirroredHeaders(
  method: string,
  params: JsonObject,
  inputSchema?: unknown,
): HeaderMap {
  const headers: HeaderMap = { 'Mcp-Method': method };
  const name = params[NAME_SOURCE[method] ?? 'taskId'];
  if (typeof name === 'string') headers['Mcp-Name'] = encode(name);
  for (const [header, path] of headerParameters(inputSchema)) {
    const value = valueAt(params.arguments, path);
    if (value === undefined || value === null || isContainer(value)) continue;
    // An integer typed as 6.0 or 1e3 is mirrored in plain decimal.
    const plain = isNumber(value) && Number.isSafeInteger(+value) ? +value : value;
    headers[`Mcp-Param-${header}`] = encode(`${plain as string | number | boolean}`);
  }
  return headers;
}

/** Each `x-mcp-header` name with the path of its argument. Throws where the schema misuses one. */
export function headerParameters(inputSchema: unknown): [name: string, path: string[]][] {
  const found: [string, string[]][] = [];
  const path: string[] = [];
  const visit = (schema: unknown, reachable: boolean) => {
    if (!isContainer(schema)) return;
    const node = schema as JsonObject;
    for (const key in node) {
      const member = node[key];
      if (key === ANNOTATION) {
        const name = asText(member);
        const types = [node.type].flat().filter((type) => type !== 'null');
        if (
          !(reachable && path.length && TOKEN.test(name)) ||
          !types.length ||
          !types.every((type) => type === 'string' || type === 'integer' || type === 'boolean') ||
          found.some(([other]) => other.toLowerCase() === name.toLowerCase())
        ) {
          throw new Error(`${ANNOTATION}: ${JSON.stringify(member)}`);
        }
        found.push([name, [...path]]);
      } else if (key === 'properties' && isObject(member)) {
        for (const property in member) {
          path.push(property);
          visit(member[property], reachable);
          path.pop();
        }
      } else if (typeof member === 'object' && !DATA_KEYWORDS.has(key)) {
        visit(member, false);
      }
    }
  };
  visit(inputSchema, true);
  return found;
}
