import assert from 'node:assert/strict';
import { test } from 'node:test';
import { part, startPages, toolRow } from '../support/page.js';

const pages = await startPages();

test('the builder’s code is its preview, through a pick, a language and Back', async () => {
  const page = await pages.visit('/builder.html', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const shows = (tag) => page.locator('#code', { hasText: `<mcp-playground ${tag}>` }).waitFor();
  await page.getByLabel('Allowed tools').fill('echo, add');
  await page.keyboard.press('Tab');
  await page.locator(toolRow('add')).click();
  await shows('endpoint="/mcp" selected="add" tools="echo add"');

  await page.getByLabel('Colour scheme').selectOption('dark');
  await page.getByLabel('Language of the playgrounds').selectOption('ja');
  await page.getByLabel('Compact').check();
  await page.locator('[name=loading]').selectOption('manual');
  const tag = 'endpoint="/mcp" selected="add" tools="echo add" loading="manual" compact lang="ja"';
  await shows(tag);
  assert.equal(await page.locator(part('tool')).count(), 0);

  await page.getByRole('link', { name: 'Themes' }).click();
  await page.locator('[data-scheme=dark] .terminal[lang=ja]').waitFor();
  await page.goBack();
  await shows(tag);
  await page.locator('mcp-playground[loading=manual][compact][lang=ja]').waitFor();
  await page.locator('#copy').click();
  assert.ok((await page.evaluate(() => navigator.clipboard.readText())).includes(tag));
});
