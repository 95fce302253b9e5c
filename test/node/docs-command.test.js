import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { createDemoHandler } from '../../demo/server/mcp.js';
import { demoServer, runCli, scriptedServer } from '../support/cli.js';
import { docsProject, embeddedIn, endsWith } from '../support/docs-project.js';
import { serve } from '../support/http.js';

const MANIFEST = '.mcp-playground-docs.json';
const listOf = (names, description = 'Does a thing.') => ({
  tools: names.map((name) => ({ name, description, inputSchema: { type: 'object' } })),
});

/** Variables that make the command run `code` before its nth use of a function of `node:fs`. */
function beforeUse(name, nth, code) {
  const preload = `import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
    const real = fs.${name}; let uses = 0;
    fs.${name} = (...args) => { if (++uses === ${nth}) { ${code} } return real(...args); };
    syncBuiltinESMExports();`;
  return { NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(preload)}` };
}

describe('docs', { concurrency: 3 }, () => {
  it('writes the same pages for a command and for its snapshot', async (t) => {
    const project = docsProject(t);
    const source = ['-e', 'e.json', '--', ...demoServer()];
    writeFileSync(join(project.cwd, 'e.json'), '[{"tool":"add","arguments":{"a":3,"b":5}}]');
    await endsWith(0, project.run(['--endpoint', '/mcp', ...source]));
    await endsWith(0, runCli(['record', ...source], project));
    const saved = ['--snapshot', 'mcp-snapshot.json', '--endpoint', '/mcp', '--out', 'again'];
    await endsWith(0, project.run(saved, { TZ: 'Asia/Tokyo', LC_ALL: 'tr_TR.UTF-8' }));
    assert.deepEqual(project.files(join(project.cwd, 'again')), project.files());
    assert.match(project.files()['tools/add.md'], /Recorded answer.*\{"a": ?3, ?"b": ?5\}/);
  });

  it('says why results that vary cannot be checked, and names an empty group', async (t) => {
    const project = docsProject(t);
    const source = ['-e', 'e.json', '--', ...demoServer()];
    writeFileSync(join(project.cwd, 'e.json'), '[{"tool":"list_planets","varies":true}]');
    const written = await project.run([
      '--groups',
      '{"Sums": "add", "Typo": "delet_*"}',
      ...source,
    ]);
    assert.deepEqual(written.stderr.match(/under “.*”/g), ['under “Typo”']);
    const checked = await project.run(['--check', ...source]);
    assert.equal(checked.code, 2);
    assert.match(checked.stderr, /give “docs” the --snapshot/);
  });

  it('reads a URL, and publishes neither it nor its key', async (t) => {
    const project = docsProject(t);
    const mcp = createDemoHandler();
    const server = await serve((request, response) =>
      request.headers['x-api-key'] === 'hunter-key'
        ? mcp(request, response)
        : response.writeHead(401).end(),
    );
    t.after(server.close);
    writeFileSync(
      join(project.cwd, 'e.json'),
      '[{"tool":"echo","arguments":{"message":"My key is hunter-key"}}]',
    );
    const source = ['-e', 'e.json', '-H', 'X-API-Key: hunter-key', `${server.origin}/mcp`];
    const pages = ['--endpoint', 'https://example.com/mcp', '--api-key-header', 'X-API-Key'];
    for (const format of ['html', 'markdown']) {
      await endsWith(0, project.run(['--format', format, ...pages, ...source]));
      const own = Object.entries(project.files()).filter(([path]) => !/playground\//.test(path));
      const all = own.map(([, text]) => text + embeddedIn(text)).join('');
      assert.match(all, /My key is ••••••/);
      assert.match(all, /X-API-Key: YOUR_API_KEY/);
      assert.doesNotMatch(all, /hunter|127\.0\.0\.1/);
    }
  });

  it('publishes no secret of a command', async (t) => {
    const project = docsProject(t);
    writeFileSync(join(project.cwd, 'e.json'), '[{"tool":"leak"}]');
    const published = ['--command', 'npx tickets --token hunter-published'];
    const source = ['-e', 'e.json', '--', ...scriptedServer({}, '--token', 'hunter-argument')];
    await endsWith(0, project.run([...published, ...source], { API_KEY: 'hunter-variable' }));
    const files = project.files();
    assert.match(files['index.md'], /npx tickets --token YOUR_TOKEN/);
    assert.match(embeddedIn(files['tools/leak.md']), /API_KEY.{5}••••••/);
    for (const text of Object.values(files)) assert.doesNotMatch(text + embeddedIn(text), /hunter/);

    const withKey = ['--endpoint', 'https://example.com/mcp?api_key=hunter'];
    const { stderr } = await endsWith(2, project.from(listOf(['a']), withKey), /credential/);
    assert.doesNotMatch(stderr, /hunter/);
  });

  it('reads a tool list however it was saved', async (t) => {
    const project = docsProject(t);
    const list = listOf(['a'], 'Größe 日本');
    const clean = await project.write(list);
    const answer = JSON.stringify({ jsonrpc: '2.0', id: 1, result: list }, null, 2);
    assert.deepEqual(await project.write(`\ufeff${answer.replaceAll('\n', '\r\n')}`), clean);
    await endsWith(2, project.from(answer.slice(0, -3)), /snapshot\.json.*JSON/);
    await endsWith(2, project.from(Buffer.from(`\ufeff${answer}`, 'utf16le')), /UTF-8/);
    assert.deepEqual(project.files(), clean);
  });

  it('refuses one page of a longer list, and keeps the pages that it has', async (t) => {
    const project = docsProject(t);
    const whole = await project.write(JSON.stringify({ ...listOf(['a', 'b']), nextCursor: null }));
    const result = { ...listOf(['a']), nextCursor: 'b' };
    for (const text of [JSON.stringify(result), `data: ${JSON.stringify({ id: 1, result })}\n\n`])
      await endsWith(2, project.from(text), /snapshot\.json has a "nextCursor"/);
    assert.deepEqual(project.files(), whole);
  });

  it('--check names what is stale, and writes nothing', async (t) => {
    const project = docsProject(t);
    await endsWith(1, project.from(listOf(['a']), ['--check']), /tools\/a\.md is missing/);
    assert.equal(existsSync(project.path('')), false);

    const list = listOf(['a', 'b']);
    const written = await project.write(list);
    // As Git checks them out on Windows.
    for (const [file, text] of Object.entries(written))
      writeFileSync(project.path(file), text.replaceAll('\n', '\r\n'));
    await endsWith(0, project.from(list, ['--check']));

    const before = project.files();
    const { stderr } = await endsWith(1, project.from(listOf(['a', 'c'], 'New.'), ['--check']));
    for (const line of ['~ tools/a.md differs', '- tools/b.md is left', '+ tools/c.md is missing'])
      assert.ok(stderr.includes(line), stderr);
    assert.deepEqual(project.files(), before);

    writeFileSync(project.path('tools/a.md'), 'Edited.');
    await endsWith(1, project.from(list, ['--check']), /tools\/a\.md differs/);
  });

  it('removes the pages of what is gone, but no page that someone wrote or edited', async (t) => {
    const project = docsProject(t);
    await project.write({ ...listOf(['a', 'gone', 'edited']), prompts: [{ name: 'p' }] });
    writeFileSync(project.path('tools/edited.md'), 'Edited.');
    writeFileSync(project.path('tools/copy.md'), readFileSync(project.path('tools/gone.md')));
    await endsWith(0, project.from(listOf(['a'])), /Kept .*edited\.md/);
    const left = ['index.md', 'llms.txt', 'tools/a.md', 'tools/copy.md', 'tools/edited.md'];
    assert.deepEqual(Object.keys(project.files()), [MANIFEST, ...left]);
    assert.equal(existsSync(project.path('prompts')), false);
    await endsWith(0, project.from(listOf(['a']), ['--check']));
  });

  it('replaces no file of another’s, and follows no manifest out of its folder', async (t) => {
    const project = docsProject(t);
    mkdirSync(project.path(''));
    writeFileSync(project.path('index.md'), 'Mine.');
    await endsWith(2, project.from(listOf(['a'])), /did not write:\s+index\.md/);
    assert.deepEqual(project.files(), { 'index.md': 'Mine.' });

    rmSync(project.path('index.md'));
    const files = await project.write(listOf(['a']));
    const outside = join(project.cwd, 'a.md');
    writeFileSync(outside, files['tools/a.md']);
    writeFileSync(project.path(MANIFEST), files[MANIFEST].replace('tools/a.md', '../a.md'));
    await endsWith(2, project.from(listOf(['b'])), /is damaged/);
    assert.ok(existsSync(outside));
  });

  it('leaves the old output whole when the server, the disk or the user stops it', async (t) => {
    const project = docsProject(t);
    const old = await project.write(listOf(['a', 'b']));
    const entries = readdirSync(project.path(''));
    const next = listOf(['a', 'c', 'd'], 'New.');
    const fail = "throw new Error('No space left');";
    // The signal is handled at the next pause, which the delay makes due.
    const interrupt = `process.kill(process.pid, 'SIGINT');
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60);`;
    writeFileSync(join(project.cwd, 'e.json'), '[{"tool":"crash"}]');
    for (const [code, run, message] of [
      [2, () => project.run(['-e', 'e.json', '--', ...scriptedServer()]), /process ended/],
      [2, () => project.from(next, [], beforeUse('writeFileSync', 3, fail)), /No space left/],
      [2, () => project.from(next, [], beforeUse('renameSync', 7, fail)), /No space left/],
      [130, () => project.from(next, [], beforeUse('writeFileSync', 2, interrupt))],
    ]) {
      await endsWith(code, run(), message);
      assert.deepEqual([project.files(), readdirSync(project.path(''))], [old, entries]);
    }
  });

  it('shows its progress once a run has taken a second', async (t) => {
    const later = 'const now = performance.now(); performance.now = () => now + 60_000;';
    const run = docsProject(t).from(listOf(['a']), [], beforeUse('writeFileSync', 1, later));
    await endsWith(0, run, /^Writing files: 1 of 4$/m);
  });
});
