import { stringifyJson } from '../../base/json.js';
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

export function typescript({ url, version, name, args, headers, sse }: CallDescription): string {
  const transport = sse ? 'SSEClientTransport' : 'StreamableHTTPClientTransport';
  const request = stringifyJson([name, args]);
  let prefix = 'number:';
  while (request.includes(prefix)) prefix = `_${prefix}`;
  const exact = (value: unknown) =>
    needsMoreDigits(value) ? quote(prefix + value.text) : undefined;
  const clientOptions = options([
    'capabilities: { elicitation: { form: {}, url: {} } },',
    isModern(version) && `versionNegotiation: { mode: { pin: ${quote(version)} } },`,
  ]);
  const transportOptions = options([
    Object.keys(headers).length > 0 && `requestInit: { headers: ${stringifyJson(headers)} },`,
    holds(args, needsMoreDigits) && unquoting(prefix),
  ]);
  return `import { Client, ${transport} } from "@modelcontextprotocol/client";

const client = new Client({ name: ${quote(CLIENT.name)}, version: ${quote(CLIENT.version)} }${clientOptions});
// If the tool asks a question, answer it here.
client.setRequestHandler("elicitation/create", async () => ({ action: "decline" }));
await client.connect(new ${transport}(new URL(${quote(url)})${transportOptions}));
const result = await client.callTool({
  name: ${quote(name)},
  arguments: ${indent(literal(args, exact, key), 2)},
});
console.log(JSON.stringify(result));
await client.close();`;
}
