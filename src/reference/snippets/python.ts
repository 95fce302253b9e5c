import { stringifyJson } from '../../base/json.js';
import { isModern } from '../../protocol/versions.js';
import type { CallDescription } from './call.js';
import { holds, indent, literal, needsMoreDigits, quote } from './source.js';

/** Python's integers have any length, but its floats do not. */
const isRounded = (value: unknown) => needsMoreDigits(value) && /[.e]/i.test(value.text);

export function python({ url, version, name, args, headers, sse }: CallDescription): string {
  const words = new Map<unknown, string>([
    [true, 'True'],
    [false, 'False'],
    [null, 'None'],
  ]);
  const hasHeaders = Object.keys(headers).length > 0;
  const mode = `mode=${quote(isModern(version) ? 'auto' : 'legacy')}`;
  const [imports, target] = sse
    ? [
        '\nfrom mcp.client.sse import sse_client',
        `sse_client(${quote(url)}, headers=${stringifyJson(headers)})`,
      ]
    : hasHeaders
      ? [
          '\nfrom mcp.client.streamable_http import create_mcp_http_client, streamable_http_client',
          `streamable_http_client(${quote(url)}, http_client=create_mcp_http_client(${stringifyJson(headers)}))`,
        ]
      : ['', quote(url)];
  const warning = holds(args, isRounded)
    ? '# Python rounds a number below. The curl snippet sends every digit.\n'
    : '';
  return `${warning}import asyncio
from mcp import Client${imports}
from mcp.types import ElicitResult

# If the tool asks a question, answer it here.
async def answer(context, question):
    return ElicitResult(action="decline")

async def main():
    server = ${target}
    async with Client(server, ${mode}, elicitation_callback=answer) as client:
        result = await client.call_tool(${quote(name)}, ${indent(
          literal(args, (value) => words.get(value)),
          8,
        )})
        print(result.model_dump_json())

asyncio.run(main())`;
}
