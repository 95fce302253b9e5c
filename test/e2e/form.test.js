import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { input, part, startPages } from '../support/page.js';

const string = { type: 'string' };
const pages = await startPages();

/** A playground on one entry of a server that lives in the page, and keeps what it gets in `calls`. */
async function open(entry, { list = 'tools', args, ...options } = {}) {
  const page = await pages.open('<mcp-playground loading="manual"></mcp-playground>', options);
  await page.evaluate(
    async ({ entry, list, args }) => {
      await customElements.whenDefined('mcp-playground');
      const box = document.querySelector('mcp-playground');
      Object.assign(window, { box, entry, calls: [] });
      box.fetch = async (_, { body }) => {
        const { id, method, params } = JSON.parse(body);
        if (/call|read/.test(method)) window.calls.push(params.arguments ?? params.uri);
        const result = {
          supportedVersions: ['2026-07-28'],
          capabilities: { [list === 'tools' ? list : 'resources']: {}, completions: {} },
          resources: [],
          [list]: [window.entry],
          content: [],
          contents: [],
          completion: { values: Array.from({ length: 30 }, (_, index) => `San ${index}`) },
        };
        return Response.json({ jsonrpc: '2.0', id, result });
      };
      Object.assign(box, { endpoint: '/mcp', args }, list === 'tools' && { tool: entry.name });
      await box.connect();
    },
    { entry, list, args },
  );
  if (list !== 'tools') {
    await page.getByRole('button', { name: 'Resources' }).click();
    await page.click(part('resource'));
  }
  await page.locator(part('form')).waitFor();
  return page;
}

const tool = (properties, more, required) => ({
  name: 't',
  inputSchema: { type: 'object', properties, required },
  ...more,
});

/** Waits until `count` calls have been answered, and gives all that were made. */
async function calls(page, count = 1) {
  await page.waitForFunction((count) => window.calls.length >= count, count);
  await page.locator(`${part('run')}[aria-disabled=false]`).waitFor();
  return page.evaluate(() => window.calls);
}

/** Two clicks on one spot, with `between` after the first. The second is stamped 200 ms later. */
async function doubleClick(page, selector, clickCount, between) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const click = async (clickCount, timestamp) => {
    const spot = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount, timestamp };
    for (const type of ['mousePressed', 'mouseReleased'])
      await session.send('Input.dispatchMouseEvent', { type, ...spot });
  };
  await click(1, start);
  await between?.();
  await click(clickCount, start + 0.2);
}

describe('one gesture', () => {
  for (const [kind, count] of Object.entries({ 'a double click': 2, 'a double tap': 1 })) {
    test(`${kind} removes one row, and makes one call`, async () => {
      const v = { type: 'array', items: string };
      const page = await open(tool({ v }), { args: { v: ['a', 'b', 'c'] } });
      await doubleClick(page, part('remove'), count);
      await doubleClick(page, part('run'), count, () => calls(page));
      await page.fill(input('/v/0'), 'B');
      await page.click(part('run'));
      assert.deepEqual(await calls(page, 2), [{ v: ['b', 'c'] }, { v: ['B', 'c'] }]);
    });
  }

  test('does not press the button that takes the place of the first', async () => {
    const page = await open(tool({}, { annotations: { destructiveHint: true } }));
    await doubleClick(page, part('run'), 2, () => page.locator(part('confirm')).waitFor());
    await doubleClick(page, part('confirm'), 2, () => calls(page));
    assert.equal(await page.getAttribute(part('copy-as'), 'aria-expanded'), 'false');
    assert.deepEqual(await calls(page), [{}]);
  });

  test('a held Enter runs once, and a second press again', async () => {
    const page = await open(tool({ a: string }));
    await page.focus(part('run'));
    for (let repeat = 0; repeat < 5; repeat++) {
      await page.keyboard.down('Enter');
      await calls(page);
    }
    await page.keyboard.up('Enter');
    await page.fill(input('/a'), 'x');
    await page.press(part('run'), 'Enter');
    assert.deepEqual(await calls(page, 2), [{}, { a: 'x' }]);
  });
});

test('typing goes on in its field while the schema changes around it', async () => {
  const page = await open(tool({ b: string, gone: { ...string, default: 'g' } }, {}, ['gone']));
  await page.locator(input('/b')).pressSequentially('hello ');
  const changed = tool({ a: { ...string, default: 'A' }, b: string }, {}, ['a']);
  await page.evaluate((entry) => {
    window.entry = entry;
    window.box.disconnect();
    return window.box.connect();
  }, changed);
  await page.locator(input('/a')).waitFor();
  await page.focus(input('/b'));
  await page.keyboard.press('End');
  await page.keyboard.type('world');
  await page.keyboard.press('Control+Enter');
  assert.deepEqual(await calls(page), [{ a: 'A', b: 'hello world' }]);
});

test('the null button can be undone, and a picker runs nothing', async () => {
  const page = await open(
    tool({
      a: { type: ['string', 'null'] },
      color: { ...string, format: 'color' },
      day: { ...string, format: 'date' },
    }),
    {
      isolated: true,
      before: (page) => page.addInitScript(() => delete HTMLInputElement.prototype.showPicker),
    },
  );
  await page.fill(input('/a'), 'long text');
  for (const undo of [
    () => page.keyboard.press('Control+z'),
    () => page.press(part('set-null'), 'Space'),
  ]) {
    await page.press(part('set-null'), 'Space');
    assert.equal(await page.inputValue(input('/a')), '');
    await undo();
    assert.equal(await page.inputValue(input('/a')), 'long text');
  }
  await page.click(`button${part('picker')}`);
  await page.press('[type=color]', 'Enter');
  await page.keyboard.press('Escape');
  await page.fill(input('/day'), '2027-01-02');
  await page.click(part('run'));
  assert.deepEqual(await calls(page), [{ a: 'long text', day: '2027-01-02' }]);
});

test('on a touch screen, a tap on the calendar button lands on the date input', async () => {
  const page = await open(tool({ day: { ...string, format: 'date' } }), { hasTouch: true });
  const hit = await page.locator(part('picker')).evaluate((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return button.getRootNode().elementFromPoint(x + width / 2, y + height / 2).type;
  });
  assert.equal(hit, 'date');
});

test('a template’s variable shows the server’s completions, and Enter reads it', async () => {
  const template = { name: 'Files', uriTemplate: 'files://{path*}' };
  const page = await open(template, { list: 'resourceTemplates' });
  await page.fill(input('/path'), 'san');
  await page.getByRole('button', { name: 'San 11' }).waitFor();
  await page.fill(input('/path'), 'docs/a.md');
  await page.keyboard.press('Enter');
  assert.deepEqual(await calls(page), ['files://docs/a.md']);
});

test('a description folds only where it overflows, and between two lines', async () => {
  const words = (count) => 'some words '.repeat(count);
  const page = await open(
    tool({
      fits: { ...string, description: words(28) },
      long: { ...string, description: `${words(5)}\n\n- \`a\` ${words(30)}\n- b\n- c\n- d` },
    }),
  );
  const field = (name) => page.locator(`${part('field')}[data-pointer="/${name}"]`);
  await field('long').locator('li').first().waitFor();
  await field('long').locator(part('more')).waitFor();
  assert.equal(await field('fits').locator(part('more')).count(), 0);
  await page.waitForFunction(
    (box) => {
      const range = new Range();
      range.selectNodeContents(box.querySelector('li'));
      const edge = box.getBoundingClientRect().bottom;
      const isCut = ({ top, bottom, height }) => height < 25 && top < edge - 2 && bottom > edge + 2;
      return ![...range.getClientRects()].some(isCut);
    },
    await field('long').locator(part('description')).elementHandle(),
  );
  await page.setViewportSize({ width: 320, height: 600 });
  await field('fits').locator(part('more')).waitFor();
});

test('hints follow the language, and names are kept from page translators', async () => {
  const page = await open(tool({ count: { type: 'integer' } }), { lang: 'ja' });
  await page.locator(part('hint'), { hasText: '整数' }).waitFor();
  for (const name of ['title', 'label'])
    assert.equal(
      await page
        .locator(part(name))
        .first()
        .evaluate((node) => node.translate),
      false,
    );
});

test('a phone gets every field of a long form without a click', async () => {
  const properties = Object.fromEntries(Array.from({ length: 40 }, (_, at) => [`f${at}`, string]));
  const page = await open(
    { name: 'long', inputSchema: { type: 'object', properties } },
    { viewport: { width: 390, height: 800 } },
  );
  await page.fill(input('/f39'), 'last');
  assert.equal(await page.locator(part('input')).count(), 40);
});
