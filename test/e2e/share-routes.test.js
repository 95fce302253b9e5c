import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playground } from '../support/client-page.js';
import { ECHO, startFaultServer } from '../support/fault-server.js';
import { input, part, startPages, toolRow } from '../support/page.js';

const { open } = await startPages();
const clipboard = { permissions: ['clipboard-read', 'clipboard-write'] };

const linkTo = (message) =>
  `mcp-playground=${encodeURIComponent(JSON.stringify({ v: 1, box: 0, tool: 'echo', args: { message } }))}`;

async function copyLink(page, message) {
  await page.fill(input('/message'), message);
  await page.click(part('share'));
  await page.getByText('Copied').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function holds(page, message) {
  const field = await page.locator(input('/message')).elementHandle();
  await page.waitForFunction(([field, text]) => field.value === text, [field, message]);
}

test('a link keeps the page’s route and its ordinary parameters', async () => {
  const page = await open(playground('/mcp', 'share selected="echo"'), clipboard);
  const base = page.url();
  const addresses = [
    ['?p=docs/tools&author=bob#/guide', '?p=docs/tools&author=bob#/guide?'],
    ['?state=CA&q=a%20b&draft#!/a?id=b&token=planted', '?state=CA&q=a%20b&draft#!/a?id=b&'],
    ['?code=1&state=2&next=https://a.test/&server=/mcp&key=planted-1#heading', '#'],
    [`#/guide?${linkTo('an earlier one').replaceAll('%20', '+')}&tab=2`, '#/guide?tab=2&'],
  ];
  let link;
  for (const [index, [address, kept]] of addresses.entries()) {
    await page.evaluate((url) => history.replaceState(null, '', url), base + address);
    if (address.includes('earlier')) await page.reload().then(() => holds(page, 'an earlier one'));
    link = await copyLink(page, `text ${index}`);
    assert.equal(link, base + kept + linkTo(`text ${index}`));
  }
  await page.goto('about:blank');
  await page.goto(link);
  await holds(page, 'text 3');
});

test('a link names its server, even while the other one is down', async (t) => {
  const [wiki, code] = await Promise.all([1, 2].map(() => startFaultServer(t, { tools: [ECHO] })));
  wiki.guard = (turn) => turn.http(404);
  const page = await open(
    `<mcp-playground share>
      <mcp-server name="wiki" endpoint="${wiki.url}"></mcp-server>
      <mcp-server name="code" endpoint="${code.url}"></mcp-server>
    </mcp-playground>`,
    clipboard,
  );
  await page.click(toolRow('echo'));
  const link = await copyLink(page, 'mine');
  wiki.guard = undefined;
  code.guard = (turn) => turn.http(404);
  await page.goto(link);
  await page.reload();
  await page.locator(part('error'), { hasText: 'code/echo' }).waitFor();
  assert.equal(await page.locator(input('/message')).count(), 0);
  code.guard = undefined;
  await page.reload();
  await holds(page, 'mine');
  await page.click(part('run'));
  await page.locator(part('result')).waitFor();
  assert.deepEqual(
    [wiki, code].map((server) => server.seen('tools/call').length),
    [0, 1],
  );
});

for (const hasNavigationApi of [true, false]) {
  test(`a link opens under a router that uses pushState, ${hasNavigationApi ? 'with' : 'without'} the Navigation API`, async () => {
    const page = await open(
      `<a id="same" href="#${linkTo('same page')}">Same</a>
      <a id="other" href="other#${linkTo('other page')}">Other</a>
      ${playground('/mcp', 'share')}`,
      {
        isolated: true,
        before: (page) =>
          hasNavigationApi || page.addInitScript(() => (window.navigation = undefined)),
      },
    );
    await page.locator(toolRow('echo')).waitFor();
    await page.evaluate(() =>
      document.body.addEventListener('click', (event) => {
        if (!event.target.href) return;
        event.preventDefault();
        history.pushState(null, '', event.target.href);
        const box = document.querySelector('mcp-playground');
        if (event.target.id === 'other') box.replaceWith(box.cloneNode());
      }),
    );
    await page.click('#same');
    await holds(page, 'same page');
    await page.fill(input('/message'), 'changed');
    await page.click('#same');
    await holds(page, 'same page');
    await page.click('#other');
    await holds(page, 'other page');
  });
}
