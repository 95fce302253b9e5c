import { toError } from '../../base/errors.js';
import { stringifyJson } from '../../base/json.js';
import { asObject, asText, isObject } from '../../base/values.js';
import { localTransport } from '../../protocol/transports/local.js';
import type { Transport } from '../../protocol/types.js';
import { storeError } from '../errors.js';
import type { RegisteredTool } from './page-tool.js';

const textResult = (text: string) => ({ content: [{ type: 'text', text }] });

function toResult(value: unknown) {
  if (value === undefined) return { content: [] };
  if (isObject(value) && Array.isArray(value.content)) return value;
  if (typeof value === 'string') return textResult(value);
  return {
    ...textResult(stringifyJson(value)),
    ...(typeof value === 'object' && value && { structuredContent: value }),
  };
}

/** Serves the page's own tools as a server would. */
export const pageTransport = (tools: Map<string, RegisteredTool>): Transport =>
  localTransport({
    info: { name: 'page' },
    capabilities: { tools: {} },
    handlers: {
      'tools/list': () => ({
        tools: [...tools.values()].map(
          ({
            name,
            title,
            description,
            inputSchema = { type: 'object' },
            outputSchema,
            annotations,
          }) => ({
            name,
            title,
            description,
            inputSchema,
            outputSchema,
            annotations,
          }),
        ),
      }),
      async 'tools/call'(params, signal) {
        const name = asText(params.name);
        const tool = tools.get(name);
        if (!tool) throw storeError('unknownTool', { name });
        try {
          return toResult(await tool.execute(asObject(params.arguments), { signal }));
        } catch (error) {
          return { ...textResult(toError(error).message), isError: true };
        }
      },
    },
  });
