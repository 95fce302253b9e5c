import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { runCli } from '../support/cli.js';
import { input, part, startPages } from '../support/page.js';

const { open, visit, origin } = await startPages();
const demoFile = (name) => fileURLToPath(new URL(`../../demo/pages/${name}`, import.meta.url));
const ID = '9007199254740993123';

const shows = (box, name, hasText) => box.locator(part(name), { hasText }).first().waitFor();
const valueOf = (box, pointer = '/id') => box.locator(input(pointer)).inputValue();
const run = (box) => box.locator(part('run')).click();

/** Does the demo's tutorial as its reader would, and gives the ticket's id and the requests made. */
async function followTutorial(path) {
  const calls = [];
  const before = (page) =>
    page.on('request', (request) => {
      if (request.postData()?.includes('"tools/call"'))
        calls.push(request.postDataJSON().params.name);
    });
  const page = await visit(path, { before });
  const [create, read, remove] = ['#create', '#read', '#delete'].map((id) => page.locator(id));
  await shows(read, 'source', 'Run “create_ticket” first');
  await read.getByRole('button', { name: 'Go to that step' }).click();
  await create.locator(`${input('/title')}:focus`).waitFor();
  await page.keyboard.press('Control+Enter');
  await shows(read, 'source', 'From “create_ticket”');
  const id = await valueOf(read);
  await shows(create, 'result', `"${id}"`);
  await run(read);
  await shows(read, 'result', 'The printer is on fire');
  await run(remove);
  await remove.locator(part('confirm')).click();
  await shows(remove, 'result', `Deleted ticket ${id}.`);
  await run(read);
  await shows(read, 'result-error', `There is no ticket ${id}.`);
  return { id, calls };
}

test('the demo’s tutorial creates, reads and deletes a ticket', async () => {
  const { calls } = await followTutorial('/tutorial.html');
  assert.deepEqual(calls, ['create_ticket', 'get_ticket', 'delete_ticket', 'get_ticket']);
});

test('it does the same from its snapshot, which matches the server', async () => {
  const [examples, snapshot] = ['tutorial-examples.json', 'tutorial-snapshot.json'].map(demoFile);
  const { id, calls } = await followTutorial('/tutorial.html?recorded');
  assert.deepEqual(calls, []);
  assert.equal(id, JSON.parse(readFileSync(snapshot)).examples[1].arguments.id);
  const url = `${origin}/tickets/mcp`;
  const check = await runCli(['record', '--check', '-e', examples, '-o', snapshot, url]);
  assert.equal(check.code, 0, check.stderr);
});

test('with persist, a recorded tutorial keeps its place across a reload', async () => {
  const { id } = JSON.parse(readFileSync(demoFile('tutorial-snapshot.json'))).examples[1].arguments;
  const box = (tool) =>
    `<mcp-playground id="${tool}_ticket" snapshot="/tutorial-snapshot.json" tool="${tool}_ticket"
      args='{"id": "${id}"}' loading="eager" compact persist></mcp-playground>`;
  const page = await open(box('get') + box('delete'));
  const [read, remove] = await page.locator('mcp-playground').all();
  await run(read);
  await shows(read, 'result', 'The printer is on fire');
  await run(remove);
  await remove.locator(part('confirm')).click();
  await shows(remove, 'result', 'Deleted ticket');
  await page.reload();
  await shows(read, 'result', 'The printer is on fire');
  await run(read);
  await shows(read, 'result-error', 'There is no ticket');
});

const FIELDS = {
  id: { type: 'integer' },
  name: { type: 'string' },
  password: { type: 'string' },
  filter: { type: 'object', properties: { ids: { type: 'array', items: { type: 'string' } } } },
};

/** A first step that answers with the text that it is given, and a second with `FIELDS`. */
async function twoSteps(argsFrom, attributes = '') {
  const page = await open(`
    <mcp-playground id="a" endpoint="/mcp" tool="echo"></mcp-playground>
    <mcp-playground id="b" tool="next" args-from='${argsFrom}' ${attributes}></mcp-playground>`);
  const [first, second] = [page.locator('#a'), page.locator('#b')];
  await second.evaluate((box, properties) => {
    const inputSchema = { type: 'object', properties };
    box.addEventListener('mcp-call', ({ args }) => (window.sent = JSON.stringify(args)));
    box.registerTool({ name: 'next', inputSchema, execute: () => 'Sent' });
  }, FIELDS);
  const answer = (message) =>
    first.evaluate((box, message) => box.callTool('echo', { message }).then(() => {}), message);
  return { page, first, second, answer };
}

test('values arrive digit for digit, at any depth, over those of args', async () => {
  const { page, second, answer } = await twoSteps(
    '{"/id": "a#/n", "/name": "a#/n", "/filter/ids/0": "a#/n", "/filter/ids/1": "a#/a~1b"}',
    `args='{"id": 1, "name": "placeholder"}' compact`,
  );
  await shows(second, 'source', 'Run “echo” first');
  await answer(`{"n": ${ID}, "a/b": "<b>"}`);
  await shows(second, 'source', 'From “echo”');
  assert.equal(await page.evaluate(() => window.sent), undefined);
  await run(second);
  await shows(second, 'result', 'Sent');
  assert.equal(
    await page.evaluate(() => window.sent),
    `{"id":${ID},"name":"${ID}","filter":{"ids":["${ID}","<b>"]}}`,
  );
});

test('a new result replaces the last one’s value, but never the reader’s', async () => {
  const { second, answer } = await twoSteps('{"/id": "a#"}');
  await second.locator(input('/name')).fill('mine');
  for (const id of ['1', '2']) {
    await answer(id);
    assert.equal(await valueOf(second), id);
  }
  for (const typed of ['7', '1e']) {
    await second.locator(input('/id')).fill(typed);
    await answer('3');
    assert.equal(await valueOf(second), typed);
  }
  await second.locator(input('/id')).fill('');
  await second.getByRole('button', { name: 'Use it' }).click();
  await shows(second, 'source', 'From “echo”');
  assert.equal(await valueOf(second), '3');
  await answer('4');
  assert.deepEqual([await valueOf(second), await valueOf(second, '/name')], ['4', 'mine']);
});

test('the JSON mode takes a value too, unless its text is half typed', async () => {
  const { second, answer } = await twoSteps('{"/id": "a#"}');
  await second.getByRole('button', { name: 'JSON', exact: true }).click();
  const json = second.locator('form textarea');
  await json.fill('{"name": "mi');
  await answer('1');
  assert.equal(await json.inputValue(), '{"name": "mi');
  await json.fill('{"name": "mine"}');
  await answer('2');
  assert.deepEqual(JSON.parse(await json.inputValue()), { id: 2, name: 'mine' });
});

test('a result without the value takes the last one back, and says why', async () => {
  const { second, answer } = await twoSteps('{"/id": "a#/n"}');
  for (const message of ['{"m": 1}', 'No JSON']) {
    await answer('{"n": 1}');
    await shows(second, 'source', 'From');
    await answer(message);
    await shows(second, 'source-error', 'nothing at a#/n');
    assert.equal(await valueOf(second), '');
  }
});

test('an error result gives no value', async () => {
  const page = await open(`
    <mcp-playground id="a" endpoint="/mcp" tool="divide"></mcp-playground>
    <mcp-playground id="b" endpoint="/mcp" tool="add" args-from='{"/a": "a#"}'></mcp-playground>`);
  const second = page.locator('#b');
  for (const [divisor, text, value] of [
    [2, 'From “divide”', '4'],
    [0, '“divide” ended in an error', ''],
  ]) {
    await page
      .locator('#a')
      .evaluate((box, divisor) => box.callTool('divide', { dividend: 8, divisor }), divisor);
    await shows(second, 'source', text);
    assert.equal(await valueOf(second, '/a'), value);
  }
});

test('the author’s mistakes are named, and the attribute can change', async () => {
  const { second } = await twoSteps('{/id: 1}');
  await shows(second, 'source-error', 'must be a JSON object');
  for (const [argsFrom, text] of [
    [{ id: 'a#/n' }, '“id”: “a#/n” must be an argument’s pointer'],
    [{ '/id': 'a.n' }, '“a.n” must be'],
    [{ '/id': 'nobody#/n' }, 'no playground with the id “nobody”'],
    [{ '/idd': 'a#/n' }, /\/idd\s+args-from names this argument/],
  ]) {
    await second.evaluate((box, argsFrom) => (box.argsFrom = argsFrom), argsFrom);
    await shows(second, 'source-error', text);
  }
  await second.evaluate((box) => (box.argsFrom = undefined));
  await second.locator(part('source')).waitFor({ state: 'detached' });
});

test('under the loader, the earlier box may arrive later, and go again', async () => {
  const page = await open(
    `<mcp-playground id="b" endpoint="/mcp" tool="add" args-from='{"/a": "a#"}'></mcp-playground>`,
    { head: '<script type="module" src="/mcp-playground/loader.js"></script>' },
  );
  const [first, second] = [page.locator('#a'), page.locator('#b')];
  await shows(second, 'source', 'no playground with the id “a”');
  await second.evaluate((box) => {
    const step = document.createElement('mcp-playground');
    box.before(
      Object.assign(step, { id: 'a', endpoint: '/mcp', tool: 'add', args: { a: 3, b: 5 } }),
    );
  });
  await shows(second, 'source', 'Run “add” first');
  await run(first);
  await shows(second, 'source', 'From “add”');
  assert.equal(await valueOf(second, '/a'), '8');
  await first.evaluate((box) => box.remove());
  await shows(second, 'source', 'no playground');
  assert.equal(await valueOf(second, '/a'), '');
});

test('a secret goes only into a secret field of the same server', async () => {
  const argsFrom = '{"/name": "a#/access_token", "/password": "a#/access_token"}';
  const { first, second, answer } = await twoSteps(argsFrom);
  const token = 'tok-8f3kZ0qLm2xW';
  const values = () => Promise.all([valueOf(second, '/name'), valueOf(second, '/password')]);
  await answer(`{"access_token": "${token}"}`);
  await shows(second, 'source-error', 'is a secret');
  assert.deepEqual(await values(), ['', '']);

  await first.evaluate((box, token) => {
    Object.assign(box, { endpoint: undefined, tool: 'sign_in' });
    box.registerTool({ name: 'sign_in', execute: () => JSON.stringify({ access_token: token }) });
  }, token);
  await shows(first, 'header', 'sign_in');
  await run(first);
  await shows(second, 'source', 'From “sign_in”');
  assert.deepEqual(await values(), ['', token]);
});

test('a recorded id does not reach a live server', async () => {
  const page = await open(`
    <mcp-playground id="a" snapshot="/tutorial-snapshot.json" tool="create_ticket"
      args='{"title": "The printer is on fire"}'></mcp-playground>
    <mcp-playground id="b" endpoint="/tickets/mcp" tool="delete_ticket"
      args-from='{"/id": "a#/ticket/id"}'></mcp-playground>`);
  await run(page.locator('#a'));
  await shows(page.locator('#b'), 'source', 'was answered by a recording');
  assert.equal(await valueOf(page.locator('#b')), '');
});

test('with persist, a reload keeps what was typed, and a taken value still follows', async () => {
  const page = await open(`
    <mcp-playground id="a" endpoint="/mcp" tool="echo" persist></mcp-playground>
    <mcp-playground id="b" endpoint="/mcp" tool="add" args-from='{"/a": "a#", "/b": "a#"}' persist>
    </mcp-playground>`);
  const [first, second] = [page.locator('#a'), page.locator('#b')];
  const answer = async (message) => {
    await first.locator(input('/message')).fill(message);
    await run(first);
    await shows(first, 'result', message);
  };
  await answer('41');
  await second.locator(input('/b')).fill('7');
  // The stored draft comes after the form, which is the order that could lose it.
  await page.route('**/opt-ins-*.js', async (route) => {
    await second.locator(input('/b')).waitFor();
    await route.continue();
  });
  await page.reload({ waitUntil: 'commit' });
  await shows(second, 'source', 'From “echo”');
  await answer('42');
  assert.deepEqual([await valueOf(second, '/a'), await valueOf(second, '/b')], ['42', '7']);
});

test('a page without args-from fetches none of its code', async () => {
  for (const [attribute, count] of [
    ['', 0],
    [`args-from='{"/a": "a#"}'`, 1],
  ]) {
    const fetched = [];
    const page = await open(
      `<mcp-playground endpoint="/mcp" tool="add" args='{"a": 3, "b": 5}' ${attribute}></mcp-playground>`,
      { before: (page) => page.on('request', (request) => fetched.push(request.url())) },
    );
    await run(page);
    await shows(page, 'result', '8');
    assert.equal(fetched.filter((url) => url.includes('/opt-ins-')).length, count);
  }
});
