import { stringifyJson } from '../../base/json.js';
import { isModern } from '../../protocol/versions.js';
import type { CallDescription } from './call.js';
import { holds, indent, literal, needsMoreDigits, quote } from './source.js';

/** Python's integers have any length, but its floats do not. */
const isRounded = (value: unknown) => needsMoreDigits(value) && /[.e]/i.test(value.text);

/** The further imports, and the expression for the server. */
function targetOf({ url, headers, sse, command }: CallDescription): [string, string] {
  if (command) {
    const [program = '', ...rest] = command.words;
    const settings = [
      `command=${quote(program)}`,
      `args=[${rest.map(quote).join(', ')}]`,
      `cwd=${quote(command.folder)}`,
      'env=dict(os.environ)',
    ];
    return [
      ', StdioServerParameters',
      `StdioServerParameters(${settings.map((line) => `\n        ${line},`).join('')}\n    )`,
    ];
  }
  if (sse)
    return [
      '\nfrom mcp.client.sse import sse_client',
      `sse_client(${quote(url)}, headers=${stringifyJson(headers)})`,
    ];
  if (!Object.keys(headers).length) return ['', quote(url)];
  return [
    '\nfrom mcp.client.streamable_http import create_mcp_http_client, streamable_http_client',
    `streamable_http_client(${quote(url)}, http_client=create_mcp_http_client(${stringifyJson(headers)}))`,
  ];
}

export function python(call: CallDescription): string {
  const { version, name, args } = call;
  const words = new Map<unknown, string>([
    [true, 'True'],
    [false, 'False'],
    [null, 'None'],
  ]);
  const mode = `mode=${quote(isModern(version) ? 'auto' : 'legacy')}`;
  const [imports, target] = targetOf(call);
  const warning = holds(args, isRounded)
    ? `# Python rounds a number below. The ${call.command ? 'shell' : 'curl'} snippet sends every digit.\n`
    : '';
  return `${warning}import asyncio${call.command ? '\nimport os' : ''}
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
