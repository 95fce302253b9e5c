import { Validator } from '@cfworker/json-schema';
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { createDemoHandler } from '../../demo/server/mcp.js';
import { demoServer, everythingServer, runCli, scriptedServer } from '../support/cli.js';
import { freePort, serve } from '../support/http.js';
import { fails, project, succeeds } from '../support/record.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const names = (items) => items.map(({ name }) => name);

describe('record', { concurrency: 3 }, () => {
  it('writes the demo’s snapshot, which follows the schema', async (t) => {
    const server = await serve(createDemoHandler());
    t.after(server.close);
    const { record, out } = project(t, readFileSync(path('../support/snapshot-examples.json')));
    const run = await succeeds(record([server.origin]));
    assert.match(run.stdout, /9 tools, 1 prompt, 1 resource, 1 resource template and 11 examples/);
    assert.match(run.stderr, /Example 4 \(tool "divide"\) returned an error result/);
    const snapshot = readJson(out);
    assert.deepEqual(snapshot.examples[1].result, { content: [{ type: 'text', text: '8' }] });
    assert.deepEqual(snapshot, readJson(path('../../demo/pages/snapshot.json')));

    const schema = new Validator(readJson(path('../../src/static/snapshot.schema.json')));
    assert.deepEqual(schema.validate(snapshot).errors, []);
    assert.equal(schema.validate({ ...snapshot, examples: [{ tool: 'add' }] }).valid, false);
  });

  it('records server-everything over stdio, and then finds it unchanged', async (t) => {
    const { record, out } = project(t, [
      { tool: 'get-sum', arguments: { a: 2, b: 3 } },
      { prompt: 'simple-prompt' },
    ]);
    await succeeds(record(everythingServer));
    const { server, tools, resources, examples } = readJson(out);
    assert.equal(server.info.name, 'mcp-servers/everything');
    assert.ok(names(tools).includes('trigger-elicitation-request'));
    assert.ok(resources.length > 0);
    assert.equal(examples[0].result.content[0].text, 'The sum of 2 and 3 is 5.');
    await succeeds(record(everythingServer, ['--check']));
  });

  it('calls only what is listed, and keeps every digit', async (t) => {
    const examples =
      '\ufeff[\r\n{"tool": "mirror", "arguments": {"id": 9007199254740993123}}\r\n]\r\n';
    const { record, text, list } = project(t, examples);
    const run = await succeeds(record(scriptedServer()));
    assert.deepEqual(run.stderr.match(/called \w+/g), ['called mirror']);
    assert.equal(text().match(/"id": 9007199254740993123\n/g).length, 2);
    list(examples.replace('123', '124'));
    await fails(record(scriptedServer(), ['--check']), /\+ example .*993124\} is new/, 1);
  });

  it('writes the same bytes whatever the order of keys, but keeps that of tools and fields', async (t) => {
    const properties = { z: { type: 'string' }, a: { type: 'string' } };
    const b = { name: 'b', inputSchema: { type: 'object', properties, required: ['z', 'a'] } };
    const shuffled = {
      inputSchema: { required: ['a', 'z'], properties, type: 'object' },
      name: 'b',
    };
    const { record, text } = project(t);
    await succeeds(record(scriptedServer({ tools: [b, { name: 'a' }] })));
    const first = text();
    await succeeds(record(scriptedServer({ tools: [shuffled, { name: 'a' }] })));
    assert.equal(text(), first);
    assert.deepEqual(Object.keys(JSON.parse(first).tools[0].inputSchema.properties), ['z', 'a']);
    assert.deepEqual(names(JSON.parse(first).tools), ['b', 'a']);
  });

  it('passes --check with a file whose lists are sorted', async (t) => {
    const { record } = project(t);
    await succeeds(record(scriptedServer({ tools: [{ name: 'a' }, { name: 'b' }] })));
    await succeeds(record(scriptedServer({ tools: [{ name: 'b' }, { name: 'a' }] }), ['--check']));
  });

  it('says what differs under --check, and writes nothing', async (t) => {
    const { record, text } = project(t);
    await fails(record(scriptedServer(), ['--check']), /There is no mcp-snapshot.json/);
    await succeeds(record(scriptedServer({ tools: [{ name: 'a', title: 'Old' }, { name: 'b' }] })));
    const before = text();
    const changed = scriptedServer({ tools: [{ name: 'a', title: 'New' }, { name: 'c' }] });
    const run = await fails(record(changed, ['--check']), /no longer matches/, 1);
    assert.deepEqual(run.stderr.match(/^ {2}.*/gm), [
      '  ~ tool "a" at /title: "Old" → "New"',
      '  - tool "b" is gone',
      '  + tool "c" is new',
    ]);
    assert.equal(text(), before);
  });

  it('passes --check despite metadata and results that vary', async (t) => {
    const { record, list } = project(t, [{ tool: 'volatile' }, { tool: 'random', varies: true }]);
    await succeeds(record(scriptedServer()));
    await succeeds(record(scriptedServer(), ['--check']));
    list([{ tool: 'random' }]);
    await succeeds(record(scriptedServer()));
    await fails(record(scriptedServer(), ['--check']), /content\/0\/text[^]*"varies": true/, 1);
  });

  it('copes with a banner, a server that ends at the probe and a list that grows', async (t) => {
    const { record, out } = project(t);
    const script = { banner: 'Welcome \x1b[2J', strict: true, growsLate: true };
    const run = await succeeds(record(scriptedServer(script)));
    assert.match(run.stderr, /not MCP\] Welcome \ufffd\[2J/);
    assert.ok(names(readJson(out).tools).includes('grown'));
  });

  it('masks the credentials of a command and of an example', async (t) => {
    const { record, text } = project(t, [
      { tool: 'leak' },
      { tool: 'mirror', arguments: { login: { apiKey: 'hunter-six' } } },
    ]);
    const env = {
      API_KEY: 'hunter-one',
      PGPASSWORD: 'hunter"two',
      DATABASE_URL: 'postgres://me:hunter%2Fthree@localhost/db',
      GIT_AUTHOR_NAME: 'Not a secret',
    };
    const server = scriptedServer(
      {},
      '--token',
      'hunter-four',
      '--api-key=hunter-five',
      'readable',
    );
    const run = await succeeds(record(server, [], env));
    const { blob } = JSON.parse(text()).examples[0].result.content[1].resource;
    for (const written of [text(), atob(blob)]) {
      assert.doesNotMatch(written, /hunter/);
      assert.match(written, /Not a secret.*readable/);
    }
    assert.match(run.stderr, /Masked a credential from the variable PGPASSWORD/);
  });

  it('sends headers to a protected URL, and masks their echo', async (t) => {
    const server = await serve(async (request, response) => {
      const { id, method } = JSON.parse(Buffer.concat(await request.toArray()));
      const { authorization, 'x-tenant': tenant } = request.headers;
      if (!authorization) return response.writeHead(401).end();
      const description = `${authorization} ${atob(authorization.slice(6))} ${tenant} ${request.url}`;
      const result = method === 'tools/list' ? { tools: [{ name: 'a', description }] } : {};
      response.end(JSON.stringify({ jsonrpc: '2.0', id, result }));
    });
    t.after(server.close);
    const { record, out } = project(t);
    await fails(record([server.origin]), /--header "Authorization/);
    const url = `${server.origin.replace('//', '//me:hunter@')}/?key=hunter-two`;
    const tenant = ['-H', 'X-Tenant: hunter-three'];
    await fails(record([url], tenant), /tool "a" at \/description .* --secret x-tenant/);
    await succeeds(record([url], [...tenant, '--secret', 'X-Tenant']));
    assert.equal(readJson(out).tools[0].description, 'Basic •••••• •••••• •••••• /?key=••••••');
  });

  it('leaves a good file alone when a run fails', async (t) => {
    const { record, text, list, cwd } = project(t, [{ tool: 'fail' }]);
    await succeeds(record(scriptedServer()));
    const good = text();
    await fails(runCli(['record', '--', ...scriptedServer()], { cwd }), /would drop/);
    await fails(record(['no-such-command']), /There is no command “no-such-command”/);
    await fails(record([`http://127.0.0.1:${await freePort()}`]), /Could not reach/);
    await fails(record(scriptedServer(), ['-o', 'e.json']), /e.json exists and is not a snapshot/);
    list([{ tool: 'pid' }, { tool: 'crash' }]);
    await fails(record(scriptedServer()), /example 2: The tool "crash" failed.*exit code 3/);
    list([{ tool: 'sized', arguments: { size: 2 ** 26 } }]);
    await fails(record(scriptedServer()), /limit of 64 MiB/);
    list([{ tool: 'order_tea' }]);
    await fails(record(demoServer()), /asks the reader a question/);
    list([{ tool: 'pid' }, { tool: 'pdi' }]);
    const run = await fails(record(scriptedServer()), /example 2: The server has no tool "pdi"/);
    assert.doesNotMatch(run.stderr, /called/);
    assert.equal(text(), good);
    assert.deepEqual(readdirSync(cwd).sort(), ['e.json', 'mcp-snapshot.json']);
  });

  it('names the place of a fault in the examples', async (t) => {
    const { record, list, out } = project(t);
    for (const [content, message] of [
      ['[\r\n  {"tool": "a"},\r\n]', /e.json:2:16: Remove the trailing comma/],
      ['[\n  {"tool": “a”}\n]', /e.json:2:12: .* straight double quotes/],
      ['[{"tool": "a"}', /e.json:1:1: This \[ is never closed/],
      ['[{"tool": "a", "tool": "b"}]', /e.json:1:16: The name “tool” is used twice/],
      [Buffer.from('\ufeff[]', 'utf16le'), /e.json is not UTF-8/],
      ['{"tool": "a"}', /Write a list/],
      [[{ tool: 'a' }, { tool: 'b', args: {} }], /example 2: "args" is not a member/],
      [[{ tool: 'a', prompt: 'b' }], /example 1: Give exactly one/],
      [[{ prompt: 'a', arguments: { n: 1 } }], /"n" must be a string/],
      [
        '[{"tool":"a","arguments":{"x":1,"y":2}},{"tool":"a","arguments":{"y":2.0,"x":1}}]',
        /example 2: It repeats/,
      ],
    ]) {
      list(content);
      await fails(record(scriptedServer()), message);
    }
    assert.equal(existsSync(out), false);
  });

  it('explains a wrong command line without quoting a credential', async () => {
    for (const [args, message] of [
      [['record'], /Name the server/],
      [['serve', '--check', 'x'], /--check is an option of record/],
      [['serve', '--port', '70000', 'x'], /--port takes/],
      [['record', 'node', '--inspect'], /Unknown option '--inspect'/],
      [['record', '-H', 'Bearer hunter', 'http://127.0.0.1/'], /"Name: value"/],
    ]) {
      assert.doesNotMatch((await fails(runCli(args), message)).stderr, /hunter/);
    }
  });
});
