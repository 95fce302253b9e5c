import { stringifyJson } from '../base/json.js';
import { MASK, maskUrl } from '../base/secrets.js';
import { ExactNumber, isContainer, type JsonObject } from '../base/values.js';
import { mirroredHeaders } from '../protocol/client/mirrored-headers.js';
import type { HeaderMap } from '../protocol/types.js';
import { isModern, MCP, MODERN_VERSIONS } from '../protocol/versions.js';
import { withoutSecrets } from '../schema/without-secrets.js';
import type { Entry } from './catalogue.js';
import type { Server } from './connection/server.js';

/** All that code needs to repeat a call. It holds placeholders where the call had secrets. */
export interface CallDescription {
  url: string;
  version: string;
  name: string;
  args: JsonObject;
  inputSchema: unknown;
  /** The page's and the reader's headers. */
  headers: HeaderMap;
  hasSession: boolean;
  /** True for the HTTP+SSE transport of 2024-11-05. */
  sse: boolean;
}

const CLIENT = { name: 'snippet', version: '1.0.0' };

export function describeCall(
  server: Server,
  { name, definition: { inputSchema } }: Entry,
  args: JsonObject,
): CallDescription {
  const { connection, spec, state } = server;
  const route = connection?.client?.route;
  // The log knows which headers were sent, also where the page gives them through a function.
  const sent = connection?.log.findLast(({ http }) => http)?.http?.requestHeaders ?? {};
  const names = Object.keys(sent).filter(
    (header) => sent[header] === MASK && header !== 'mcp-session-id',
  );
  const placeholder = (header: string) =>
    header === 'authorization'
      ? 'Bearer YOUR_TOKEN'
      : `YOUR_${header.replace(/^x-/, '').replace(/\W/g, '_').toUpperCase()}`;
  return {
    url: maskUrl(route?.url ?? spec.config.url ?? '').replaceAll(MASK, 'YOUR_SECRET'),
    version: state.server?.protocolVersion ?? MODERN_VERSIONS[0],
    name,
    inputSchema,
    args: withoutSecrets(inputSchema, args, 'YOUR_SECRET'),
    headers: Object.fromEntries(names.map((header) => [header, placeholder(header)])),
    hasSession: route?.hasSession ?? false,
    sse: !route?.url && !state.recorded,
  };
}

/** The HTTP requests of a call: the handshake where the era has one, and then the call itself. */
function requestsOf({ version, name, args, inputSchema, headers }: CallDescription) {
  const shared = {
    'Content-Type': 'application/json',
    Accept: 'application/json, text/event-stream',
    ...headers,
  };
  const message = (id: number | undefined, method: string, params?: JsonObject) =>
    stringifyJson({ jsonrpc: '2.0', id, method, params });
  const params = { name, arguments: args };
  const versioned = { ...shared, 'MCP-Protocol-Version': version };
  if (isModern(version)) {
    const _meta = { [`${MCP}protocolVersion`]: version, [`${MCP}clientCapabilities`]: {} };
    return [
      {
        headers: { ...versioned, ...mirroredHeaders('tools/call', params, inputSchema) },
        body: message(1, 'tools/call', { ...params, _meta }),
      },
    ];
  }
  return [
    {
      headers: versioned,
      body: message(1, 'initialize', {
        protocolVersion: version,
        capabilities: {},
        clientInfo: CLIENT,
      }),
    },
    { headers: versioned, body: message(undefined, 'notifications/initialized') },
    { headers: versioned, body: message(2, 'tools/call', params) },
  ];
}

/** Single quotes keep everything literal in a POSIX shell. */
const shellQuote = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;
const quote = (text: string) => JSON.stringify(text);
const indent = (text: string, spaces: number) => text.replaceAll('\n', `\n${' '.repeat(spaces)}`);

function curl(call: CallDescription): string {
  const requests = requestsOf(call);
  const command = (
    target: string,
    { headers, body }: (typeof requests)[number],
    ...more: string[]
  ) =>
    [
      `curl -sSg ${target}`,
      // curl drops a header written with a colon and no value.
      ...Object.entries(headers).map(
        ([name, value]) => `-H ${shellQuote(value ? `${name}: ${value}` : `${name};`)}`,
      ),
      ...more,
      `--data-raw ${shellQuote(body)}`,
    ].join(' \\\n  ');
  const url = shellQuote(call.url);
  if (call.sse) {
    const headers = Object.entries(call.headers).map(
      ([name, value]) => ` -H ${shellQuote(`${name}: ${value}`)}`,
    );
    return [
      `# The answers arrive on this stream.\nevents=$(mktemp)\ncurl -sSgN ${url}${headers.join('')} > "$events" & stream=$!`,
      `sleep 1\ntarget=$(sed -n 's/^data: *//p' "$events" | head -n 1 | tr -d '\\r')`,
      `case $target in /*) target=${shellQuote(new URL(call.url).origin)}$target ;; esac`,
      ...requests.map((request) => command('"$target"', request, '-o /dev/null')),
      'sleep 2; kill $stream; cat "$events"',
    ].join('\n\n');
  }
  return requests
    .map((request, index) => {
      const quiet = index < requests.length - 1 ? ['-o /dev/null'] : [];
      if (!call.hasSession) return command(url, request, ...quiet);
      if (index) return command(url, request, '-H "Mcp-Session-Id: $session"', ...quiet);
      return `session=$(${command(url, request, '-o /dev/null -D -')} \\\n  | tr -d '\\r' | awk 'tolower($1) == "mcp-session-id:" { print $2 }')`;
    })
    .join('\n\n');
}

function fetchSnippet(call: CallDescription): string {
  const requests = requestsOf(call);
  // Each body is a string, so that long numbers keep their digits.
  const [first = '', ...rest] = requests.map(
    ({ body }) => `post(\`${body.replace(/[\\`]|\$\{/g, '\\$&')}\`)`,
  );
  const last = rest.pop() ?? first;
  return [
    `const headers = ${stringifyJson(requests[0]?.headers, 2)};`,
    `${call.sse ? 'let' : 'const'} url = ${quote(call.url)};`,
    `const post = (body) => fetch(url, { method: "POST", headers, body });\n`,
    ...(call.sse
      ? [
          'const stream = await fetch(url, { headers });',
          'const events = stream.body.pipeThrough(new TextDecoderStream()).getReader();',
          'let text = "";',
          'const until = async (pattern) => {\n  while (!pattern.test(text)) text += (await events.read()).value;\n  return pattern.exec(text)[1];\n};',
          String.raw`url = new URL(await until(/data: ?(.+)\r?\n/), url);`,
        ]
      : []),
    ...(rest.length && call.hasSession
      ? [
          `const opened = await ${first};`,
          'headers["Mcp-Session-Id"] = opened.headers.get("Mcp-Session-Id");',
        ]
      : rest.length
        ? [`await ${first};`]
        : []),
    ...rest.map((request) => `await ${request};`),
    ...(call.sse
      ? [
          `await ${last};`,
          String.raw`console.log(await until(/data: ?(.*"id": ?2\b.*)\r?\n/));`,
          'await events.cancel();',
        ]
      : [`const response = await ${last};`, 'console.log(await response.text());']),
  ].join('\n');
}

/** A value as source code, with `scalar` spelling what JSON and the language spell differently. */
function literal(
  value: unknown,
  scalar: (value: unknown) => string | undefined,
  key = quote,
): string {
  if (!isContainer(value)) return scalar(value) ?? stringifyJson(value);
  const isList = Array.isArray(value);
  const members = Object.entries(value).map(
    ([name, member]) => `\n${isList ? '' : `${key(name)}: `}${literal(member, scalar, key)},`,
  );
  const body = members.length ? `${indent(members.join(''), 2)}\n` : '';
  return isList ? `[${body}]` : `{${body}}`;
}

function typescript({ url, version, name, args, headers, sse }: CallDescription): string {
  const transport = sse ? 'SSEClientTransport' : 'StreamableHTTPClientTransport';
  // A number literal would round a long integer, and a plain __proto__ key would set the prototype.
  const exact = (value: unknown) =>
    value instanceof ExactNumber && /\d{16}/.test(value.text)
      ? `JSON.rawJSON(${quote(value.text)})`
      : undefined;
  const key = (text: string) => (text === '__proto__' ? `[${quote(text)}]` : quote(text));
  const init = Object.keys(headers).length
    ? `, {\n  requestInit: { headers: ${stringifyJson(headers)} },\n}`
    : '';
  const negotiation = isModern(version)
    ? `, {\n  versionNegotiation: { mode: { pin: ${quote(version)} } },\n}`
    : '';
  return `import { Client, ${transport} } from "@modelcontextprotocol/client";

const client = new Client({ name: "snippet", version: "1.0.0" }${negotiation});
await client.connect(new ${transport}(new URL(${quote(url)})${init}));
const result = await client.callTool({
  name: ${quote(name)},
  arguments: ${indent(literal(args, exact, key), 2)},
});
console.log(JSON.stringify(result));
await client.close();`;
}

function python({ url, version, name, args, headers, sse }: CallDescription): string {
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
  return `import asyncio
from mcp import Client${imports}

async def main():
    server = ${target}
    async with Client(server, ${mode}) as client:
        result = await client.call_tool(${quote(name)}, ${indent(
          literal(args, (value) => words.get(value)),
          8,
        )})
        print(result.model_dump_json())

asyncio.run(main())`;
}

export const SNIPPETS = { curl, fetch: fetchSnippet, TypeScript: typescript, Python: python };
