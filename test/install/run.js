// Runs each recipe with the client's own command line, in a scratch home, and reads back what it saved.
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { createDemoSite } from '../../demo/server/site.js';
import { installRecipes } from '../../dist/lib/reference/install/index.js';
import { checkout, shell, writeFiles } from '../hosts/shell.js';
import { serve } from '../support/http.js';

const PACKAGES = ['@anthropic-ai/claude-code', '@openai/codex', '@google/gemini-cli', 'mcp-remote'];
const folder = join(checkout, '.cache/install-clients');
const dependencies = Object.fromEntries(PACKAGES.map((name) => [name, '*']));
const allowScripts = { '@anthropic-ai/claude-code': true };
writeFiles(folder, { 'package.json': JSON.stringify({ dependencies, allowScripts }) });
await shell('npm update', folder);
console.log(await shell('npm ls', folder));

const demo = createDemoSite();
const keysSeen = new Set();
const site = await serve((request, response) => {
  keysSeen.add(request.headers['x-api-key']);
  return request.url === '/mcp' ? demo(request, response) : response.writeHead(404).end();
});
after(site.close);

function scratchHome(context) {
  const home = mkdtempSync(join(tmpdir(), 'mcp-install-'));
  context.after(() => rmSync(home, { recursive: true, force: true }));
  writeFiles(home, {
    '.gemini/settings.json': '{"privacy":{"usageStatisticsEnabled":false}}',
    '.codex/config.toml': '[analytics]\nenabled = false\n\n',
  });
  const env = {
    HOME: home,
    PATH: join(folder, 'node_modules/.bin') + delimiter + process.env.PATH,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_TELEMETRY: '1',
    GEMINI_TELEMETRY_ENABLED: 'false',
    npm_config_offline: 'true',
    // The local site is no proxy, so whatever is meant for another host ends there.
    HTTPS_PROXY: site.origin,
    HTTP_PROXY: site.origin,
    NO_PROXY: '127.0.0.1',
  };
  return {
    env,
    read: (file) => readFileSync(join(home, file), 'utf8'),
    write: (file, text) => writeFiles(home, { [file]: text }),
    run: async (line) =>
      (await promisify(execFile)('sh', ['-c', line], { cwd: home, env, timeout: 120_000 })).stdout,
  };
}

/** Each gives the saved servers by name. */
const READERS = {
  'claude-code': ({ read }) => JSON.parse(read('.claude.json')).mcpServers,
  gemini: ({ read }) => JSON.parse(read('.gemini/settings.json')).mcpServers,
  async codex({ run }) {
    const [{ name, transport }] = JSON.parse(await run('codex mcp list --json'));
    const type = transport.type.replace('streamable_', '');
    return { [name]: { ...transport, type, headers: transport.http_headers } };
  },
};

const url = `${site.origin}/tools`;
const odd = [
  'a b',
  `it's "so"`,
  '$5 `x` $(y)',
  '東京',
  '',
  'C:\\x',
  '--scope',
  '-e',
  '--help',
  '7',
];
const CASES = {
  'a URL': [{ endpoint: url }, { type: 'http', url }],
  'a key, and a URL with punctuation': [
    { endpoint: `${url}/it's?$top=1&q=東 京&token=hunter2`, apiKeyHeader: 'X-API-Key' },
    {
      type: 'http',
      url: `${url}/it's?$top=1&q=%E6%9D%B1%20%E4%BA%AC&token=YOUR_TOKEN`,
      headers: { 'X-API-Key': 'YOUR_API_KEY' },
    },
  ],
  'a bearer token': [
    { endpoint: url, apiKeyHeader: 'Authorization' },
    { type: 'http', url, headers: { Authorization: 'Bearer YOUR_API_KEY' } },
  ],
  'HTTP+SSE': [
    { endpoint: url, sse: true },
    { type: 'sse', url },
    {
      codex: {
        command: 'npx',
        args: ['-y', 'mcp-remote', url, '--transport', 'sse-only', '--allow-http'],
      },
    },
  ],
  'a bare program': [{ command: 'tickets' }, { command: 'tickets', args: [] }],
  'a command with variables and odd words': [
    { command: ['API_KEY=hunter2', 'DIR=/my files', '/my tools/run', ...odd] },
    { command: '/my tools/run', args: odd, env: { API_KEY: 'YOUR_API_KEY', DIR: '/my files' } },
  ],
  'words that look like numbers': [
    { command: 'run 1.10 0x10 1e3 007 12345678901234567890' },
    { command: 'run', args: ['1.10', '0x10', '1e3', '007', '12345678901234567890'] },
  ],
  'variables that are empty or hold an equals sign': [
    { command: 'OPTIONS=--level=2 EMPTY= run' },
    { command: 'run', env: { OPTIONS: '--level=2', EMPTY: '' } },
  ],
};

for (const [client, readSaved] of Object.entries(READERS)) {
  for (const [title, [options, usual, exceptions]] of Object.entries(CASES)) {
    test(`${client} saves ${title}`, async (context) => {
      const home = scratchHome(context);
      const [{ steps }] = installRecipes({ name: `Zoë's "$tickets"`, clients: client, ...options });
      const [{ code, language, text }] = steps;
      const file = text.params?.file.replace('~/', '');
      if (language === 'shell') await home.run(code);
      else if (language === 'toml') home.write(file, home.read(file) + code);
      else {
        home.write(file, JSON.stringify({ ...JSON.parse(home.read(file)), ...JSON.parse(code) }));
        assert.match(await home.run(`${client} mcp list 2>&1`), /Zoes-tickets: run/);
      }
      const saved = (await readSaved(home))['Zoes-tickets'];
      for (const [member, value] of Object.entries(exceptions?.[client] ?? usual))
        assert.deepEqual(saved[member], value);
    });
  }
}

test('the config for Claude Desktop reaches the server with the key', async (context) => {
  const options = { name: 'demo', endpoint: `${site.origin}/mcp`, apiKeyHeader: 'X-API-Key' };
  const [{ steps }] = installRecipes({ ...options, clients: 'claude' });
  const config = JSON.parse(steps[0].code.replace('YOUR_API_KEY', 'my key')).mcpServers.demo;
  const env = { ...scratchHome(context).env, ...config.env };
  const client = new Client({ name: 'desktop', version: '1.0.0' });
  await client.connect(new StdioClientTransport({ ...config, env, cwd: folder, stderr: 'ignore' }));
  const { tools } = await client.listTools().finally(() => client.close());
  assert.ok(tools.some(({ name }) => name === 'add'));
  assert.ok(keysSeen.has('my key'));
});
