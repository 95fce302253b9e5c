// A stdio server of the older era with no SDK, so that it can misbehave. Its argument is a JSON script.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const script = JSON.parse(process.argv[2]);
const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
const text = (value) => ({ content: [{ type: 'text', text: value }] });
const described = (name) => ({ name, inputSchema: { type: 'object' } });

const calls = {
  pid: () => text(String(process.pid)),
  random: () => text(String(Math.random())),
  volatile: () => ({ ...text('same'), ttlMs: Date.now(), _meta: { trace: Math.random() } }),
  fail: () => ({ ...text('No.'), isError: true }),
  crash: () => process.exit(3),
  hang: () => console.error('hanging'),
  // The request's own text goes back, so no digit passes through a JavaScript number.
  mirror: (id, line) =>
    console.log(`{"jsonrpc":"2.0","id":${id},"result":{"content":[],"structuredContent":${line}}}`),
  sized: (id, line) => text('x'.repeat(JSON.parse(line).params.arguments.size)),
  leak() {
    const all = JSON.stringify([process.env, process.argv.slice(3)]);
    const blob = Buffer.from(all).toString('base64');
    const content = [...text(all).content, { type: 'resource', resource: { uri: 'a:b', blob } }];
    return { content, structuredContent: { [process.env.API_KEY]: true } };
  },
  grow() {
    tools.push(described('grown'));
    send({ method: 'notifications/tools/list_changed' });
    return text('');
  },
};
/** Not listed, so that a recording leaves them out. */
const unlisted = {
  nameless: () => send({ id: null, error: { code: -32700, message: 'Unreadable' } }),
  garbled: (id) => console.log(`{"jsonrpc":"2.0","id":${id},"result":{"mean":NaN}}`),
  async flood(id, line) {
    const params = { level: 'info', data: 'x'.repeat(100_000) };
    const log = `${JSON.stringify({ jsonrpc: '2.0', method: 'notifications/message', params })}\n`;
    for (let left = JSON.parse(line).params.arguments.lines; left > 0; left--)
      await new Promise((resolve) => process.stdout.write(log, resolve));
    return text('flooded');
  },
};
const tools = script.tools ?? Object.keys(calls).map(described);

if (script.banner) console.log(script.banner);
if (script.stubborn) {
  const stay = "process.on('SIGTERM', () => {}); setInterval(() => {}, 1000);";
  const announce = `console.error('pids ${process.pid}', process.pid)`;
  spawn(process.execPath, ['-e', stay + announce], { stdio: ['ignore', 'inherit', 'inherit'] });
  process.on('SIGTERM', () => {});
}

let initialized = false;
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (method === 'initialize' && !initialized) {
    initialized = true;
    const capabilities = { tools: { listChanged: true } };
    const serverInfo = { name: 'scripted', version: '1' };
    send({ id, result: { protocolVersion: '2025-06-18', capabilities, serverInfo } });
  } else if (!initialized && script.strict) {
    process.exit(1);
  } else if (method === 'tools/list') {
    const listed = [...tools];
    if (script.growsLate && !tools.some(({ name }) => name === 'grown')) calls.grow();
    send({ id, result: { tools: listed } });
  } else if (method === 'tools/call') {
    console.error(`called ${params.name}`);
    const result = await (calls[params.name] ?? unlisted[params.name])(id, line);
    if (result) send({ id, result });
  } else if (method === 'notifications/cancelled') {
    console.error('cancelled');
  } else if (id !== undefined) {
    send({ id, error: { code: -32601, message: 'Method not found' } });
  }
}
