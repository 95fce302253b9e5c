// The fixtures are files of the first release, and must open in every later one. Never update them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { Client } from '../../dist/lib/client.js';
import { loadSnapshot, replay } from '../../dist/lib/protocol/snapshot/replay.js';
import { demoServer, runCli, scratchFolder } from '../support/cli.js';

const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

test('a snapshot of version 1 gives all its lists and replays all its examples', async (t) => {
  const file = readJson(fixture('snapshot-1.json'));
  const url = `data:application/json,${encodeURIComponent(JSON.stringify(file))}`;
  const client = new Client({ endpoint: replay(await loadSnapshot(url)) });
  t.after(() => client.close());
  assert.deepEqual((await client.connect()).info, file.server.info);
  for (const list of ['tools', 'prompts', 'resources', 'resourceTemplates']) {
    const { items } = await client.list(list);
    assert.equal(items.length, file[list].length);
    items.forEach((item, index) => assert.deepEqual({ ...item, ...file[list][index] }, item));
  }
  for (const { tool, prompt, resource, arguments: args, result } of file.examples) {
    const replayed = await (resource
      ? client.readResource(resource)
      : tool
        ? client.callTool(tool, args)
        : client.getPrompt(prompt, args));
    assert.deepEqual({ ...replayed, ...result }, replayed);
  }
});

test('an examples file of the first release records every example', async (t) => {
  const out = join(scratchFolder(t), 'snapshot.json');
  const examples = fixture('examples-1.json');
  const run = await runCli(['record', '-e', examples, '-o', out, '--', ...demoServer()]);
  assert.equal(run.code, 0, run.stderr);
  const recorded = readJson(out).examples;
  assert.equal(recorded[0].result.content[0].text, '8');
  for (const example of recorded) delete example.result;
  assert.deepEqual(recorded, readJson(examples));
});
