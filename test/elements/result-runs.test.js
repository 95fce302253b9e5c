import { expect } from '@open-wc/testing';
import {
  all,
  click,
  control,
  enter,
  fakeServer,
  find,
  parts,
  playground,
  text,
  textOf,
  tool,
  until,
} from './support.js';

const FIELDS = { id: { type: 'integer' }, pass: { type: 'string', format: 'password' } };

const outcome = (root) => parts(root, 'outcome').map(textOf).join();
const shownArguments = (root) => parts(root, 'run-arguments').map(textOf);
const type = async (root, pointer, value) => enter(await control(root, pointer), value);

async function historyOf(root) {
  (await find(root, 'history')).open = true;
  await find(root, 'history-entry');
  return parts(root, 'history-entry');
}

describe('an outcome', () => {
  for (const view of ['try', 'reference']) {
    it(`switches tools with the title of the ${view} view, wherever a pause falls due`, async () => {
      const server = fakeServer([tool('a'), tool('b')], ({ name }) => text(name));
      const root = await playground(server, { view, selected: 'a' });
      for (const name of ['b', 'a']) await root.callTool(name);
      const shown = () => ['title', 'text'].map((name) => parts(root, name).map(textOf).join());
      await until(() => shown().join() === 'a,a');
      for (let readings = 1; readings < 20; readings++) {
        const name = readings % 2 ? 'b' : 'a';
        let left = readings;
        performance.now = () => (left-- > 0 ? 0 : 1000);
        parts(root, 'tool', `[data-name=${name}]`)[0].click();
        // What stands once this task has ended may be painted.
        for (let turn = 0; turn < 200; turn++) await undefined;
        delete performance.now;
        const [title, result] = shown();
        expect(result).to.be.oneOf([title, '']);
        await until(() => shown().join() === `${name},${name}`);
      }
    });
  }

  it('is marked as earlier, with its arguments, while the form holds others', async () => {
    const root = await playground(fakeServer([tool('t', FIELDS)]), { tool: 't', args: { id: 7 } });
    await type(root, '/pass', 'hunter2-hunter2');
    await click(root, 'run');
    const result = await find(root, 'text');
    expect([parts(root, 'earlier'), shownArguments(root)]).to.deep.equal([[], []]);
    for (const typed of ['8', '7x', '']) {
      await type(root, '/id', typed);
      expect(outcome(root)).to.contain('Earlier run');
      expect(shownArguments(root)).to.deep.equal(['Arguments: {"id":7,"pass":"••••••"}']);
    }
    await type(root, '/id', '7');
    expect(parts(root, 'earlier')).to.have.length(0);
    expect(parts(root, 'text')[0] === result).to.equal(true);
  });

  it('says that a declined call did not run, in the place of the result before', async () => {
    const server = fakeServer([tool('t', FIELDS, { annotations: { destructiveHint: true } })]);
    const root = await playground(server, { tool: 't', args: { id: 7 } });
    await click(root, 'run');
    await click(root, 'confirm');
    await find(root, 'result');
    await type(root, '/id', '8');
    await click(root, 'run');
    await find(root, 'confirm');
    await click(root, 'cancel');
    await until(() => outcome(root) === 'Not run: declined');
    expect(parts(root, 'result')).to.have.length(0);
    const [declined, done] = (await historyOf(root)).map(textOf);
    expect(declined).to.contain('{"id":8} Not run: declined');
    expect(done).to.contain('{"id":7} Done');
  });

  it('says that a call which was sent and then cancelled may have run', async () => {
    const server = fakeServer([tool('t', FIELDS)], () => new Promise(() => {}));
    const root = await playground(server, { tool: 't', args: { id: 7 } });
    await click(root, 'run');
    await until(() => server.calls.length);
    await click(root, 'cancel');
    await until(() => outcome(root).startsWith('Cancelled The call may have run.'));
    expect(textOf((await historyOf(root))[0])).to.contain('Cancelled · The call may have run.');
  });

  it('shows the arguments of a script’s run and of a reopened one', async () => {
    const root = await playground(fakeServer([tool('t', FIELDS)]), { tool: 't', args: { id: 7 } });
    await click(root, 'run');
    await find(root, 'result');
    await root.callTool('t', { id: 9 });
    await until(() => shownArguments(root)[0] === 'Called by the page with {"id":9}');
    (await historyOf(root))[1].click();
    await until(() => shownArguments(root)[0] === 'Arguments: {"id":7}');
    expect(parts(root, 'earlier')).to.have.length(0);
  });

  it('keeps up under a page translator, which is kept from names and values', async () => {
    const { promise, resolve } = Promise.withResolvers();
    const root = await playground(fakeServer([tool('t', FIELDS)], () => promise));
    root.callTool('t', { id: 7 });
    const label = (await find(root, 'outcome')).querySelector('strong');
    label.replaceChildren(Object.assign(document.createElement('font'), { textContent: 'Läuft' }));
    resolve({ ...text('ok'), structuredContent: { a: 1, rows: [{ b: 1 }, { b: 2 }] } });
    await until(() => outcome(root).startsWith('Done'));
    await find(root, 'cell');
    await historyOf(root);
    const values = all(await find(root, 'result-view'), 'code, pre, td, [part~=tree-row]');
    expect(values.length).to.be.above(5);
    expect(values.filter(({ translate }) => translate).map(textOf)).to.deep.equal([]);
  });
});

it('a server’s log says how many lines were dropped, and has no terminal codes', async () => {
  const server = fakeServer([tool('t')]);
  const fetch = async (url, init) => {
    const response = await server.fetch(url, init);
    if (server.methods.at(-1) !== 'tools/call') return response;
    const log = (line) =>
      JSON.stringify({
        jsonrpc: '2.0',
        method: 'notifications/message',
        params: { level: 'info', data: `\x1b[32m${line}\x1b[0m` },
      });
    const events = [...[...Array(203).keys()].map(log), await response.text()];
    return new Response(events.map((data) => `data: ${data}\n\n`).join(''), {
      headers: { 'Content-Type': 'text/event-stream' },
    });
  };
  const root = await playground({ fetch }, { tool: 't' });
  await click(root, 'run');
  await find(root, 'result');
  expect(textOf(await find(root, 'server-log'))).to.match(
    /^Server log Older lines dropped: 3 \[info\] 3 .* 202$/,
  );
});
