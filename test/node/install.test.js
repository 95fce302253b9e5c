import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { installRecipes } from '../../dist/lib/reference/install/index.js';

const endpoint = 'https://example.com/mcp';
const recipe = (clients, options) => installRecipes({ name: 'tickets', clients, ...options })[0];
const codeOf = (client, options) => recipe(client, options).steps[0].code;
const saved = (options) => Object.values(JSON.parse(codeOf('cursor', options)).mcpServers)[0];
const wordsOf = (line) =>
  execFileSync('sh', ['-c', `printf '%s\\0' ${line}`], { encoding: 'utf8' })
    .split('\0')
    .slice(0, -1);

test('a command line adds a URL, with a placeholder for the key', () => {
  const keyed = { endpoint, apiKeyHeader: 'authorization' };
  const rest = `--transport http tickets ${endpoint} --scope user --header 'authorization: Bearer YOUR_API_KEY'`;
  assert.equal(codeOf('claude-code', keyed), `claude mcp add ${rest}`);
  assert.equal(codeOf('gemini', keyed), `gemini mcp add ${rest}`);
  assert.equal(codeOf('codex', { endpoint }), `codex mcp add tickets --url ${endpoint}`);
  assert.equal(
    codeOf('codex', { endpoint, apiKeyHeader: 'X-Key' }),
    `[mcp_servers.tickets]\nurl = "${endpoint}"\nhttp_headers = { "X-Key" = "YOUR_API_KEY" }`,
  );
});

test('VS Code asks for each secret', () => {
  const options = { endpoint: `${endpoint}?token=abc`, apiKeyHeader: 'X-Key' };
  const { servers, inputs } = JSON.parse(codeOf('vscode', options));
  assert.deepEqual(servers.tickets, {
    type: 'http',
    url: endpoint + '?token=${input:tickets-token}',
    headers: { 'X-Key': '${input:tickets-api-key}' },
  });
  assert.deepEqual(
    inputs.map(({ id, password }) => password && id),
    ['tickets-token', 'tickets-api-key'],
  );
});

test('links give back odd names and words, whether decoded once or twice', () => {
  const name = `東京 & "Zoë's" 100% #1`;
  const args = ['>>>~~~???', '%41 + 😀'];
  const options = { name, command: ['run', ...args] };
  for (const decode of [String, decodeURIComponent]) {
    const query = decodeURIComponent(new URL(recipe('vscode', options).link.href).search.slice(1));
    assert.deepEqual(JSON.parse(decode(query)), { name, type: 'stdio', command: 'run', args });
    const [, encoded] = recipe('cursor', options).link.href.split('&');
    const config = new URLSearchParams(decode(encoded)).get('config');
    assert.deepEqual(JSON.parse(atob(config)), { command: 'run', args });
  }
  assert.equal(new URL(recipe('cursor', options).link.href).searchParams.get('name'), name);
  const url = `${endpoint}?a=1&b=%20`;
  const { searchParams } = new URL(recipe('claude', { name, endpoint: url }).link.href);
  assert.deepEqual([...searchParams.values()], ['add-custom-connector', name, url]);
});

test('a client that cannot do it says why, and gets the way that works', () => {
  for (const [options, key, command] of [
    [{ command: 'run' }, 'installClaudeStdio', 'run'],
    [{ endpoint, apiKeyHeader: 'X-Key' }, 'installClaudeHeader', 'npx'],
    [{ endpoint: 'https://localhost/mcp' }, 'installClaudePrivate', 'npx'],
    [{ endpoint: 'http://example.com/mcp' }, 'installClaudePrivate', 'npx'],
  ]) {
    const { limit, link, steps } = recipe('claude', options);
    const { tickets } = JSON.parse(steps[0].code).mcpServers;
    assert.deepEqual([limit.key, link, tickets.command], [key, undefined, command]);
  }
  const { limit, steps } = recipe('codex', { endpoint, sse: true });
  assert.equal(limit.key, 'installCodexSse');
  assert.match(steps[0].code, /-- npx -y mcp-remote \S+ --transport sse-only$/);
});

test('a command is split as a shell splits it, and each word comes back through one', () => {
  for (const line of [
    `run  'a b' "c d" e\\ f "" ''`,
    `run "it's" 'say "hi"' "a\\"b\\\\c\\d" x"y z"'w' a#b`,
    `run '$HOME' "\\$5" '\`id\`' '*' '~' '!x' '=x' 東京 "a\nb"`,
    'run \\\n  --one \\\n  t\\\nwo',
  ]) {
    const { command, args } = saved({ command: line });
    assert.deepEqual([command, ...args], wordsOf(line));
    for (const client of ['claude-code', 'codex'])
      assert.deepEqual(wordsOf(codeOf(client, { command: line })).slice(-args.length), args);
  }
});

test('what a shell would expand stays text, and the reader is told', () => {
  const { steps, notes } = recipe('codex', { command: 'run ~/a "$HOME/b"' });
  assert.equal(steps[0].code, `codex mcp add tickets -- run '~/a' '$HOME/b'`);
  assert.deepEqual(
    notes.map(({ params }) => params.text),
    ['~', '$HOME'],
  );
});

test('options that describe no server get an error that names the cause', () => {
  for (const [options, code] of [
    [{}, 'installNoServer'],
    [{ command: 'A=1' }, 'installNoServer'],
    [{ command: 'run "a' }, 'installOpenQuote'],
    [{ command: "run it's" }, 'installOpenQuote'],
    [{ command: 'C:\\tools\\run.exe' }, 'installBackslash'],
    ...['a | b', 'a && b', 'a > b', 'a $(b)', 'a `b`', 'a # b'].map((command) => [
      { command },
      'installNeedsShell',
    ]),
    [{ endpoint: '/mcp' }, 'installBadEndpoint'],
    [{ endpoint: 'example.com/mcp', base: 'https://docs.example.com/' }, 'installBadEndpoint'],
    [{ endpoint: 'javascript:alert(1)' }, 'installBadEndpoint'],
    [{ endpoint, apiKeyHeader: 'X-Key: hunter2' }, 'installBadHeader'],
    [{ endpoint, clients: 'cursor emacs' }, 'installUnknownClient'],
  ])
    assert.throws(() => installRecipes(options), { code }, JSON.stringify(options));
});

test('no secret of the endpoint or the command is in any recipe', () => {
  const secret = 'q7Zr2mX9vK4tB8wN3pL6';
  const commands = [
    'GITHUB_TOKEN=@ run',
    'STRIPE_KEY=@ run',
    'env API_KEY=@ run',
    'docker run -e DB_PASSWORD=@ image',
    'run --api-key @',
    'run --token=@',
    'run -k @',
    'run sk_live_@',
    'run --header "Authorization: Bearer @"',
    'run -H X-Auth-Token:@',
    'run --header X-Shop-Token:@',
    'run postgres://me:@%40db/x',
    'DATABASE_URL=postgres://me:@%40db/x run',
    'run "Host=db;Password=@"',
    'run "https://example.com/?a=1&api_key=@"',
    `run --config '{"apiKey":"@"}'`,
    `HEADERS='{"Authorization": "Bearer @"}' run`,
    'sh -c "cd /srv && API_KEY=@ run"',
    `sh -c "run --token '@' | tee log"`,
  ].map((line) => ({ command: line.replace('@', secret).replace('%40', '@') }));
  const endpoints = [`${endpoint}?key=${secret}`, `https://me:${secret}@example.com/#${secret}`];
  for (const options of [...commands, ...endpoints.map((endpoint) => ({ endpoint }))]) {
    const text = JSON.stringify(installRecipes(options));
    assert.ok(!text.includes(secret) && text.includes('YOUR_'), JSON.stringify(options));
  }
});

test('ordinary words that look like secrets stay', () => {
  const args = [
    ...'--auth none --no-auth ./dir --sort-key name --token-file /run/token --max-tokens 100'.split(
      ' ',
    ),
    ...'-e GITHUB_TOKEN auth:latest ssh://git@example.com/x --commit 9f8a7b6c5d4e3f2a1b0c'.split(
      ' ',
    ),
    'Keep the token short',
  ];
  assert.deepEqual(saved({ command: ['run', ...args] }).args, args);
  const url = `${endpoint}?keyspace=a&page_token=b`;
  assert.equal(saved({ endpoint: url }).url, url);
});

test('a command line gets a name that it accepts', () => {
  for (const [name, id] of [
    [`Zoë's "$tickets" v2.1`, 'Zoes-tickets-v2-1'],
    ['--help', 'help'],
    ['天気', 'example'],
    [undefined, 'example'],
  ])
    assert.equal(wordsOf(codeOf('codex', { name, endpoint }))[3], id);
});

test('`clients` picks and orders, by id or by title', () => {
  const picked = (clients) => installRecipes({ endpoint, clients }).map(({ client }) => client);
  assert.deepEqual(picked('gemini cursor gemini'), ['gemini', 'cursor']);
  assert.deepEqual(picked('VS Code, Claude Code,claude'), ['vscode', 'claude-code', 'claude']);
  assert.equal(picked(' ').length, 6);
});
