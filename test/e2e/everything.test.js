import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playground, runTool, showsResult } from '../support/client-page.js';
import { startEverything } from '../support/everything.js';
import { input, part, startPages } from '../support/page.js';

const { open } = await startPages();

for (const mode of ['streamableHttp', 'sse']) {
  test(`server-everything is listed, called and answered over ${mode}`, async (t) => {
    const page = await open(playground(await startEverything(t, mode)));
    await runTool(page, 'get-sum', { '/a': '3', '/b': '5' });
    await showsResult(page, 'is 8');

    await runTool(page, 'get-tiny-image');
    const image = page.locator(`${part('result')} img`);
    assert.ok(await image.evaluate((node) => node.decode().then(() => node.naturalWidth)));

    await runTool(page, 'trigger-elicitation-request');
    const name = page.locator(part('question')).locator(input('/name'));
    await name.fill('Ada Lovelace');
    await name.press('Control+Enter');
    await showsResult(page, 'Ada Lovelace');
  });
}
