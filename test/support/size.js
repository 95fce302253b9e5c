import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { input, part, toolRow } from './page.js';

export const PLAYGROUND = '<p>Docs</p><mcp-playground endpoint="/mcp"></mcp-playground>';

/**
 * Gzipped bytes. The goal is 40,000 for the list and 85,000 through a first call. These guard what
 * has been reached, with about 1% of room.
 */
export const LIMITS = {
  script: { list: 50_800, call: 105_400 },
  vite: { list: 50_600, call: 111_700 },
};

/**
 * Lists the demo server's tools and calls one, and asserts that the scripts fetched stay within the
 * `limits`. `open` takes the options of `visit`. Resolves to the scripts of the list.
 */
export async function checkSizes(t, limits, open) {
  const scripts = [];
  const page = await open({
    isolated: true,
    before: (page) =>
      page.on('response', (response) => {
        if (response.request().resourceType() === 'script') scripts.push(response);
      }),
  });
  await page.waitForSelector(toolRow('add'));
  const list = scripts.splice(0);
  await page.click(toolRow('add'));
  await page.fill(input('/a'), '3');
  await page.fill(input('/b'), '5');
  await page.click(part('run'));
  assert.equal((await page.innerText(part('result'))).trim(), '8');
  const call = scripts.splice(0);

  const forList = await gzippedSize(list);
  const forCall = forList + (await gzippedSize(call));
  t.diagnostic(`gzipped bytes: ${forList} for the list, ${forCall} through a first call`);
  assert.ok(forList <= limits.list, `${forList} bytes for the list`);
  assert.ok(forCall <= limits.call, `${forCall} bytes through a first call`);
  return list;
}

async function gzippedSize(responses) {
  const bodies = await Promise.all(responses.map((response) => response.body()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}
