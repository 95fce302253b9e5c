import { stringifyJson } from '../../base/json.js';
import type { CallDescription } from './call.js';
import { questionNote, requestsOf } from './requests.js';
import { quote } from './source.js';

export function fetchSnippet(call: CallDescription): string {
  const requests = requestsOf(call);
  // Each body is a string, so that long numbers keep their digits.
  const [first = '', ...rest] = requests.map(
    ({ body }) => `post(\`${body.replace(/[\\`]|\$\{/g, '\\$&')}\`)`,
  );
  const last = rest.pop() ?? first;
  return [
    ...questionNote(call).map((line) => `// ${line}`),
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
