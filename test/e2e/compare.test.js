import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadAxe } from '../support/axe.js';
import { startFaultServer, textResult } from '../support/fault-server.js';
import { part, startPages } from '../support/page.js';

const { open } = await startPages();

/** A playground that has echoed each message, or what `answer` makes of it, with its history open. */
async function start(t, messages, answer = (message) => message) {
  const server = await startFaultServer(t);
  server.on('tools/call', (turn) => turn.result(textResult(answer(turn.params.arguments.message))));
  const page = await open(
    `<mcp-playground endpoint="${server.url}" tool="echo"></mcp-playground>`,
    {
      viewport: { width: 320, height: 800 },
    },
  );
  await page.locator(part('run')).waitFor();
  for (const message of messages)
    await page.locator('mcp-playground').evaluate(
      async (playground, args) => {
        await playground.callTool('echo', args);
      },
      { message },
    );
  await page.click(`${part('history')} > summary`);
  return page;
}

const texts = (page, name) => page.locator(part(name)).allTextContents();
const hasFocus = (locator) => locator.evaluate((node) => node.matches(':focus'));

test('any two runs can be compared, by keyboard too, at 320 px and in either scheme', async (t) => {
  const ids = ['9007199254740992', '9007199254740993', '"<b>😀</b>"'];
  const page = await start(t, ['0', '1', '2'], (index) => `{"id": ${ids[index]}}`);
  const oldest = page.locator(part('compare')).last();
  await oldest.press('Enter');
  await page.getByText('"<b>😀</b>"', { exact: true }).waitFor();
  assert.equal(await hasFocus(page.locator(part('comparison'))), true);

  await page.locator(part('compared-run')).last().selectOption({ index: 1 });
  await page.getByText(ids[1], { exact: true }).waitFor();
  assert.deepEqual(await texts(page, 'difference-mark'), ['0', '1', '2', '3']);
  assert.match((await texts(page, 'difference')).at(-1), /\/content\/0\/text › \/id/);

  await loadAxe(page);
  for (const scheme of ['light', 'dark']) {
    const found = await page.evaluate(async (colorScheme) => {
      document.documentElement.style.colorScheme = colorScheme;
      const { violations } = await window.axe.run('mcp-playground');
      return [violations.map(({ id }) => id), document.documentElement.scrollWidth];
    }, scheme);
    assert.deepEqual(found, [[], 320]);
  }

  await page.keyboard.press('Escape');
  await page.locator(part('comparison')).waitFor({ state: 'detached' });
  assert.equal(await hasFocus(oldest), true);
});

test('many differences show a page at a time, and a long line around where it differs', async (t) => {
  const padding = '😀'.repeat(200);
  const lines = (mark) => Array.from({ length: 60 }, (_, n) => `${padding}${n}${mark}${padding}`);
  const page = await start(t, ['😁', '😂'], (mark) => lines(mark).join('\n'));
  await page.locator(part('compare')).first().click();
  await page.getByText('1–25 of 60').waitFor();
  for (const range of ['26–50', '51–60']) {
    await page.getByRole('button', { name: 'Next', exact: true }).click();
    await page.getByText(`${range} of 60`).waitFor();
  }
  const shown = await texts(page, 'difference-after');
  assert.equal(shown.length, 1 + 10);
  assert.match(shown.at(-1), /…(😀){1,20}59😂(😀){1,20}…/u);
});
