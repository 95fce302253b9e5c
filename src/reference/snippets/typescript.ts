import { stringifyJson } from '../../base/json.js';
import type { Command } from '../../protocol/serve/messages.js';
import { isModern } from '../../protocol/versions.js';
import { CLIENT, type CallDescription } from './call.js';
import { holds, indent, literal, needsMoreDigits, quote } from './source.js';

// A plain __proto__ key would set the prototype.
const key = (text: string) => (text === '__proto__' ? `[${quote(text)}]` : quote(text));

const options = (lines: (string | false)[]) => {
  const given = lines.filter(Boolean).map((line) => `\n${line}`);
  return given.length ? `, {${indent(given.join(''), 2)}\n}` : '';
};

const unquoting = (prefix: string) =>
  `// JavaScript would round a long number, so it is a string until it is sent.
fetch: (url, init) => fetch(url, {
  ...init,
  body: init?.body?.toString().replace(/"${prefix}([^"]+)"/g, "$1"),
}),`;

/** The imports, and the expression for the transport. `prefix` marks the long numbers, if any. */
function overHttp({ url, headers, sse }: CallDescription, prefix?: string) {
  const transport = sse ? 'SSEClientTransport' : 'StreamableHTTPClientTransport';
  const settings = options([
    Object.keys(headers).length > 0 && `requestInit: { headers: ${stringifyJson(headers)} },`,
    prefix !== undefined && unquoting(prefix),
  ]);
  return {
    imports: `import { Client, ${transport} } from "@modelcontextprotocol/client";`,
    transport: `new ${transport}(new URL(${quote(url)})${settings})`,
  };
}

const overStdio = ({ words: [program = '', ...rest], folder }: Command) => ({
  imports: `import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";`,
  transport: `new StdioClientTransport({
  command: ${quote(program)},
  args: [${rest.map(quote).join(', ')}],
  cwd: ${quote(folder)},
  env: Object(process.env),
})`,
});

// The stdio transport offers no way to the text that it sends.
const RAW_JSON_NOTE = '// JSON.rawJSON keeps every digit of a long number. It needs Node 22.\n';

export function typescript(call: CallDescription): string {
  const { version, name, args, command } = call;
  const request = stringifyJson([name, args]);
  let prefix = 'number:';
  while (request.includes(prefix)) prefix = `_${prefix}`;
  const spell = (digits: string) =>
    command ? `JSON.rawJSON(${quote(digits)})` : quote(prefix + digits);
  const exact = (value: unknown) => (needsMoreDigits(value) ? spell(value.text) : undefined);
  const clientOptions = options([
    'capabilities: { elicitation: { form: {}, url: {} } },',
    isModern(version) && `versionNegotiation: { mode: { pin: ${quote(version)} } },`,
  ]);
  const isLong = holds(args, needsMoreDigits);
  const { imports, transport } = command
    ? overStdio(command)
    : overHttp(call, isLong ? prefix : undefined);
  return `${imports}

const client = new Client({ name: ${quote(CLIENT.name)}, version: ${quote(CLIENT.version)} }${clientOptions});
// If the tool asks a question, answer it here.
client.setRequestHandler("elicitation/create", async () => ({ action: "decline" }));
await client.connect(${transport});
${command && isLong ? RAW_JSON_NOTE : ''}const result = await client.callTool({
  name: ${quote(name)},
  arguments: ${indent(literal(args, exact, key), 2)},
});
console.log(JSON.stringify(result));
await client.close();`;
}
