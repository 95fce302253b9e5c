// Takes the elements through every state. At each stop: no axe violation in either scheme, and
// no text that stays English, and each part is documented and can be styled from outside the root.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { loadAxe } from '../support/axe.js';
import { startFaultServer, textResult, toolNamed } from '../support/fault-server.js';
import { findUntranslated, recordTraffic } from '../support/languages.js';
import { input, part, SCRIPT, startPages, toolRow } from '../support/page.js';

const { open, visit } = await startPages();

const manifest = JSON.parse(readFileSync('dist/custom-elements.json'));
const documented = new Set(
  manifest.modules.flatMap(({ declarations }) =>
    declarations.flatMap(({ cssParts = [] }) => cssParts.map(({ name }) => name)),
  ),
);
const reached = new Set();

/** Runs in the page: each part in use, and whether one `::part()` rule on the root styles it. */
function probeParts() {
  const deep = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? deep(element.shadowRoot) : []),
    ]);
  const sheet = new CSSStyleSheet();
  const nodes = deep(document).filter(({ part: names }) => names.length);
  const names = [...new Set(nodes.flatMap(({ part: list }) => [...list]))];
  document.adoptedStyleSheets.push(sheet);
  const outcome = names.map((name) => {
    sheet.replaceSync(`:is(mcp-playground, mcp-playground *)::part(${name}) { order: 42 }`);
    return [
      name,
      nodes
        .filter(({ part: list }) => list.contains(name))
        .every((node) => getComputedStyle(node).order === '42'),
    ];
  });
  document.adoptedStyleSheets.pop();
  return outcome;
}

/** The schemes differ only in colour, so the second needs only the rules that look at colour. */
const RULES = {
  light: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'],
  dark: ['color-contrast', 'link-in-text-block'],
};

async function audit(page) {
  await loadAxe(page);
  for (const [scheme, rules] of Object.entries(RULES)) {
    await page.evaluate((name) => (document.documentElement.style.colorScheme = name), scheme);
    const violations = await page.evaluate(async (runOnly) => {
      const options = { runOnly, iframes: false, resultTypes: ['violations'] };
      const found = await window.axe.run('mcp-playground', options);
      return found.violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id} ${html.slice(0, 160)} ${failureSummary}`),
      );
    }, rules);
    assert.deepEqual(violations, [], scheme);
  }
}

async function stop(page, ...awaited) {
  for (const name of awaited) await page.locator(part(name)).last().waitFor();
  for (const [name, styled] of await page.evaluate(probeParts)) {
    assert.ok(documented.has(name), `the part "${name}" is not documented`);
    assert.ok(styled, `the part "${name}" cannot be reached`);
    reached.add(name);
  }
  assert.deepEqual(await findUntranslated(page), []);
  await audit(page);
}

const head = `<script>(${recordTraffic})()</script>${SCRIPT}`;
const tour = (body, options) => open(body, { csp: '', head, ...options });
const string = { type: 'string' };
const icons = [{ src: `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>` }];
const rich = toolNamed('rich', {
  title: 'Every control',
  icons,
  description: `See [the guide](https://example.invalid/). ${'A long description. '.repeat(60)}`,
  annotations: { destructiveHint: true },
  _meta: {
    'mcp-playground-element/examples': [
      { arguments: { id: 1, tags: ['a', 'b'], map: { k: 'v' } } },
    ],
  },
  outputSchema: { type: 'object', properties: { page: { type: 'object' } } },
  inputSchema: {
    required: ['id', 'flag'],
    properties: {
      id: { type: 'integer', minimum: 1, description: 'Which one.' },
      flag: { type: 'boolean' },
      day: { ...string, format: 'date', deprecated: true },
      either: { type: ['string', 'number', 'null'] },
      tags: { type: 'array', items: string },
      kinds: { type: 'array', items: { enum: ['a', 'b'] } },
      map: { type: 'object', additionalProperties: string },
      free: {},
      shape: {
        oneOf: ['side', 'radius'].map((name) => ({
          type: 'object',
          properties: { [name]: string },
        })),
      },
    },
  },
});

test('the form and its results', async (t) => {
  const server = await startFaultServer(t, { tools: [rich] });
  const page = await tour(
    `<mcp-playground endpoint="${server.url}" loading="manual" share></mcp-playground>`,
    // So tall that no control lies half behind the sticky buttons.
    { viewport: { width: 1280, height: 1400 } },
  );
  await stop(page, 'status-idle');
  server.on('server/discover', () => {}, 1);
  await page.click(part('connect'));
  await stop(page, 'status-connecting', 'skeleton');
  server.answer(await server.first('server/discover'));
  await stop(page, 'tool', 'icon');
  await page.click(toolRow('rich'));
  await stop(page, 'request', 'returns');
  await page.getByRole('button', { name: 'Reference' }).click();
  await page
    .locator(`[data-pointer="/shape"] ${part('fold')}`)
    .first()
    .click();
  await stop(page, 'reference', 'alternative');
  await page.getByRole('button', { name: 'Try it' }).click();
  await page.click(part('run'));
  await stop(page, 'field-error', 'link', 'picker', 'share');
  await page.getByRole('button', { name: 'JSON' }).click();
  await page.click(part('run'));
  await stop(page, 'send-anyway');
  await page.getByRole('button', { name: 'Fields' }).click();
  await page.click(part('example'));
  await page.click(part('copy-as'));
  await page.click(part('run'));
  await stop(page, 'confirm', 'snippet');
  server.on(
    'tools/call',
    (turn) =>
      turn.send({ method: 'notifications/message', params: { level: 'info', data: 'Working' } }),
    1,
  );
  await page.click(part('confirm'));
  await stop(page, 'progress', 'server-log');
  (await server.first('tools/call')).result({
    isError: true,
    structuredContent: {
      page: { next: 'abc', n: 1, last: null },
      rows: [{ a: 1, b: 'x'.repeat(99) }, { a: 2 }],
    },
    content: [
      ...textResult('# Heading\n\n- **a**\n\n| x |\n| --- |\n| y |').content,
      {
        type: 'image',
        mimeType: 'image/gif',
        data: 'R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==',
      },
      {
        type: 'audio',
        mimeType: 'audio/wav',
        data: 'UklGRiUAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQEAAACA',
      },
    ],
  });
  await page.fill(input('/id'), '2');
  await page.locator(`${part('history')} summary`).click();
  await page.click(part('log-toggle'));
  await page
    .locator(part('wire-log'))
    .evaluate((log) => new Promise(requestAnimationFrame).then(() => log.updateComplete));
  await page.locator(part('log-summary'), { hasText: 'tools/call' }).click();
  await stop(page, 'result-error', 'table', 'tree', 'reuse', 'log-detail');
  assert.match(
    await page.locator('mcp-result-view [role=status]').first().textContent(),
    /Every control: The tool reported an error/,
  );
});

test('resources, prompts and questions, right to left at 320 px', async (t) => {
  const server = await startFaultServer(t, {
    capabilities: { resources: { subscribe: true, listChanged: true } },
    tools: [],
  });
  server.on('resources/list', (turn) =>
    turn.result({ resources: [{ name: 'Live', uri: 'live://1' }] }),
  );
  const body = `<mcp-playground dir="rtl" endpoint="/mcp"><mcp-server name="live" endpoint="${server.url}"></mcp-server></mcp-playground>`;
  const page = await tour(body, { viewport: { width: 320, height: 700 } });
  await page.click(toolRow('order_tea'));
  await page.click(part('run'));
  await page.waitForSelector(input('/size'));
  await stop(page, 'question');
  await page.click(part('decline'));
  await page.getByRole('button', { name: 'Prompts' }).click();
  await page.click(part('prompt'));
  await stop(page, 'prompt-selected');
  await page.getByRole('button', { name: 'Resources' }).click();
  await page.click(`${part('resource')}[data-name="live://1"]`);
  await server.first('stream');
  const resubscribed = server.next('stream');
  await page.click(part('subscribe'));
  await (
    await resubscribed
  ).send({ method: 'notifications/resources/updated', params: { uri: 'live://1' } });
  await page.getByText('It has changed').waitFor();
  await stop(page, 'resource-selected');
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test('failures and sign-in', async (t) => {
  const keyed = await startFaultServer(t);
  const hidden = await startFaultServer(t, { cors: { origin: '' } });
  const page = await tour(`<mcp-playground endpoint="/protected/mcp" editable-endpoint>
    <mcp-server name="keyed" endpoint="${keyed.url}" api-key-header="X-Key"></mcp-server>
    <mcp-server name="hidden" endpoint="${hidden.url}"></mcp-server></mcp-playground>`);
  await stop(page, 'sign-in', 'api-key', 'fix');
  await page.fill(part('api-key'), 'a-long-enough-key');
  await page.keyboard.press('Enter');
  await page.click(part('sign-in'));
  await stop(page, 'sign-in-link', 'sign-out');
});

test('a compact box with a snapshot, and how to install its server', async (t) => {
  const server = await startFaultServer(t, { guard: (turn) => turn.http(401) });
  const page = await tour(`<mcp-playground endpoint="${server.url}" snapshot="/snapshot.json"
    api-key-header="X-Key" tool="list_planets" compact></mcp-playground>`);
  await page.click(part('run'));
  await stop(page, 'optional', 'credentials');
  const install = await tour(
    '<mcp-playground endpoint="/mcp" tool="add"><mcp-install></mcp-install></mcp-playground>',
  );
  await install.getByRole('button', { name: 'Cursor' }).click();
  await stop(install, 'install-link', 'install-code', 'sample');
});

test('a step that takes a value from a table', async () => {
  const page = await tour(`
    <mcp-playground id="list" endpoint="/mcp" tool="list_planets" compact></mcp-playground>
    <mcp-playground endpoint="/mcp" tool="add" compact
      args-from='{"/a": "list#/planets/0/radius", "/b": "list#/moons"}'></mcp-playground>`);
  await page.click(`#list ${part('run')}`);
  await page.locator(part('cell')).first().click();
  await stop(page, 'copy-value', 'source', 'source-error');
});

test('two runs, compared', async () => {
  const page = await tour('<mcp-playground endpoint="/mcp" tool="echo"></mcp-playground>');
  for (const message of ['one', 'two']) {
    await page.fill(input('/message'), message);
    await page.press(input('/message'), 'Control+Enter');
    await page.locator(part('result'), { hasText: message }).waitFor();
  }
  await page.click(`${part('history')} > summary`);
  await page.click(part('compare'));
  await stop(page, 'comparison', 'difference-mark');
});

test('an MCP App', async (t) => {
  const server = await startFaultServer(t, {
    tools: [toolNamed('app', { _meta: { ui: { resourceUri: 'ui://app' } } })],
  });
  server.on('resources/read', (turn) =>
    turn.result({
      contents: [{ uri: 'ui://app', mimeType: 'text/html;profile=mcp-app', text: '<p>App</p>' }],
    }),
  );
  const page = await tour(`<mcp-playground endpoint="${server.url}" tool="app"></mcp-playground>`);
  await page.click(part('run'));
  await page.waitForSelector(part('app'), { state: 'attached' });
  await stop(page, 'result');
});

test('the assistant', async () => {
  const page = await tour(
    '<mcp-playground endpoint="/mcp"><mcp-assistant greeting="Hello"></mcp-assistant></mcp-playground>',
  );
  await stop(page, 'model', 'tool');
  await page.locator('mcp-assistant').evaluate((assistant) => {
    assistant.adapter = () => ({
      text: '3 + 5…',
      calls: [{ name: 'add', arguments: { a: 3, b: 5 } }],
    });
  });
  await page.fill(part('ask'), 'add 3 and 5');
  await page.click(part('send'));
  await stop(page, 'proposal', 'confirm');
  await page.click(part('confirm'));
  await stop(page, 'call');
});

test('every documented part has been reached', () => {
  assert.deepEqual(
    [...documented].filter((name) => !reached.has(name)),
    [],
  );
});

test('the gallery’s themes are accessible too', async () => {
  const page = await visit('/themes.html', { viewport: { width: 1100, height: 2400 } });
  await page.locator(part('run')).nth(2).waitFor();
  await audit(page);
});

test('the keyboard alone makes a call, and forced colours still mark the selection', async () => {
  const page = await open('<mcp-playground endpoint="/mcp" tools="add echo"></mcp-playground>', {
    forcedColors: 'active',
    reducedMotion: 'reduce',
  });
  await page.getByRole('button', { name: 'Prompts' }).waitFor();
  const keys = async (list) => {
    for (const key of list.split(' ')) await page.keyboard.press(key);
  };
  await keys('Tab Tab Tab Tab Tab ArrowDown ArrowDown Enter');
  await page.waitForSelector(input('/a'));
  await keys('Tab Tab Tab Tab Tab Tab 3 Tab 5 Control+Enter');
  assert.equal((await page.innerText(part('result'))).trim(), '8');
  assert.equal(
    await page.locator(part('tool-selected')).evaluate((row) => getComputedStyle(row).outlineStyle),
    'solid',
  );
});
