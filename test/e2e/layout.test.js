// The default layout: its two panes, its two views, and the compact box.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startFaultServer, toolNamed } from '../support/fault-server.js';
import { input, part, startPages, toolRow } from '../support/page.js';

const { open } = await startPages();

const string = { type: 'string' };
const longTool = toolNamed('long', {
  inputSchema: {
    required: ['message'],
    properties: {
      message: string,
      password: { ...string, format: 'password' },
      ...Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`field_${index}`, string])),
    },
  },
  outputSchema: { type: 'object', properties: { receipt: string } },
});

const box = (page, name) => page.locator(part(name)).first().boundingBox();
const shows = (page, name, text) => page.locator(part(name), { hasText: text }).first().waitFor();

async function openLong(t, attributes, width = 1280) {
  const { url } = await startFaultServer(t, { tools: [longTool] });
  return open(`<mcp-playground endpoint="${url}" tool="long" ${attributes}></mcp-playground>`, {
    viewport: { width, height: 640 },
  });
}

test('the first screen introduces the server, and leads to a form', async () => {
  const page = await open('<mcp-playground endpoint="/mcp"></mcp-playground>');
  await shows(page, 'empty', 'Each tool here shows one thing');
  await page.locator(part('starter'), { hasText: 'Adds two numbers' }).click();
  await page.waitForSelector(`${input('/a')}:focus`);
  assert.equal(await page.getAttribute('mcp-playground', 'selected'), 'add');
});

test('the request changes in the same task as the form', async () => {
  const page = await open('<mcp-playground endpoint="/mcp" selected="add"></mcp-playground>');
  await shows(page, 'request', '"name": "add"');
  const shown = await page.locator('mcp-playground').evaluate(async (root) => {
    const inside = (tag, name) =>
      (root.shadowRoot.querySelector(tag)?.shadowRoot ?? root.shadowRoot).querySelector(
        `[part~=${name}]`,
      ).textContent;
    const titleChanged = new Promise((resolve) =>
      new MutationObserver(resolve).observe(
        root.shadowRoot.querySelector('mcp-tool-form').shadowRoot,
        { childList: true, subtree: true },
      ),
    );
    root.selected = 'echo';
    await titleChanged;
    // What stands once this task has ended may be painted.
    for (let turn = 0; turn < 200; turn++) await undefined;
    return [inside('mcp-tool-form', 'title'), inside('mcp-internal-preview', 'request')];
  });
  assert.equal(shown[0], 'Echo');
  assert.match(shown[1], /"name": "echo"/);
});

test('the request and what it returns stand beside the form until the first run', async (t) => {
  const page = await openLong(t, '');
  await shows(page, 'request', 'Sample values');
  await shows(page, 'returns', 'receipt');
  const [form, answer] = [await box(page, 'entry'), await box(page, 'answer')];
  assert.equal(answer.y, form.y);
  assert.ok(answer.x >= form.x + form.width - 1);

  await page.fill(input('/password'), 'correct horse');
  await page.fill(input('/message'), '<b>hello</b>');
  await shows(page, 'request', '"message": "<b>hello</b>"');
  assert.doesNotMatch(await page.innerText(part('request')), /Sample values|correct horse/);
  await page.selectOption(`${part('request')} select`, 'Python');
  await shows(page, 'request', 'call_tool');

  await page.click(part('run'));
  await shows(page, 'result', '<b>hello</b>');
  assert.equal(await page.isVisible(part('request')), false);
});

for (const width of [320, 660, 1280])
  test(`at ${width} px, Run and its outcome are in view and the page stays put`, async (t) => {
    const page = await openLong(t, '', width);
    const isInView = async (name) => {
      const { y, height } = await box(page, name);
      return y >= 0 && y + height <= 640;
    };
    await page.fill(input('/message'), 'hello');
    await page.focus(input('/field_15'));
    const scrolled = await page.evaluate(() => scrollY);
    assert.ok(await isInView('run'));
    await page.keyboard.press('Control+Enter');
    await shows(page, 'result', 'hello');
    assert.ok(await isInView('result'));
    assert.ok(await isInView('run'));
    assert.equal(await page.evaluate(() => scrollY), scrolled);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  });

test('the reference is one click away, and the draft outlasts it', async (t) => {
  const page = await openLong(t, 'view="reference"');
  await page.waitForSelector(`${part('parameter')}[data-pointer="/field_39"]`);
  await page.getByRole('button', { name: 'Try it' }).click();
  await page.fill(input('/message'), 'kept');
  await page.getByRole('button', { name: 'Reference' }).click();
  await page.waitForSelector(part('reference'));
  await page.getByRole('button', { name: 'Try it' }).click();
  assert.equal(await page.inputValue(input('/message')), 'kept');
});

test('a sample fills an untouched form, and never replaces what was typed', async () => {
  const page = await open('<mcp-playground endpoint="/mcp"></mcp-playground>');
  await page.click(toolRow('plan_trip'));
  await page.click(part('sample'));
  await page.waitForSelector(`${part('sample')}:disabled`);
  await page.click(part('run'));
  await shows(page, 'outcome', 'Done');
  await page.click(toolRow('echo'));
  await page.fill(input('/message'), 'mine');
  assert.ok(await page.isDisabled(part('sample')));
});

test('a compact box takes at most 200 px, and has neither status nor wire log', async () => {
  const page = await open(
    `<mcp-playground endpoint="/mcp" tool="add" args='{"a": 3, "b": 5}' compact></mcp-playground>`,
    { viewport: { width: 720, height: 640 } },
  );
  await page.click(part('run'));
  await shows(page, 'result', '8');
  assert.ok((await box(page, 'frame')).height <= 200);
  assert.equal(await page.isVisible(part('server-status')), false);
  assert.equal(await page.locator(part('wire-log')).count(), 0);
});

test('a compact box folds the optional fields that have no value', async (t) => {
  const page = await openLong(t, `compact args='{"field_7": "given"}'`);
  const names = () => page.locator(part('input')).evaluateAll((all) => all.map(({ name }) => name));
  await page.waitForSelector(input('/field_7'));
  assert.deepEqual(await names(), ['/message', '/field_7']);
  await page.fill(input('/field_7'), '');
  assert.deepEqual(await names(), ['/message', '/field_7']);
  await page.click(part('optional'));
  assert.equal((await names()).length, 42);
});

test('a compact box shows its status when the reader is needed', async () => {
  const page = await open(
    '<mcp-playground endpoint="/protected/mcp" tool="add" compact></mcp-playground>',
  );
  await page.waitForSelector(part('sign-in'));
});

test('the focus stays in the playground after a question', async () => {
  const page = await open('<mcp-playground endpoint="/mcp" tool="order_tea"></mcp-playground>');
  await page.click(part('run'));
  await page.click(part('decline'));
  await page.waitForSelector(part('question'), { state: 'detached' });
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'mcp-playground');
});
