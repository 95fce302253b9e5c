import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { input, part, startPages, toolRow } from '../support/page.js';

const { open } = await startPages();

test('a page fetches at most 40 KB for the list, and 85 KB through a first call', async (t) => {
  const bodies = [];
  const before = (page) =>
    page.on(
      'response',
      (response) => response.url().includes('/mcp-playground/') && bodies.push(response.body()),
    );
  const fetched = async () =>
    (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);

  const page = await open('<p>Docs</p><mcp-playground endpoint="/mcp"></mcp-playground>', {
    before,
  });
  await page.waitForSelector(toolRow('add'));
  const forList = await fetched();
  const filesForList = bodies.length;
  await page.click(toolRow('add'));
  await page.fill(input('/a'), '3');
  await page.fill(input('/b'), '5');
  await page.click(part('run'));
  assert.equal((await page.innerText(part('result'))).trim(), '8');
  const forCall = await fetched();

  t.diagnostic(`gzipped bytes: ${forList} for the list, ${forCall} through a first call`);
  assert.ok(forList <= 40_000, `${forList} bytes for the list`);
  assert.ok(forCall <= 85_000, `${forCall} bytes through a first call`);
  assert.equal(bodies.length - filesForList, 1, 'a first call takes one round trip for code');
});
