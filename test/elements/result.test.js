import { expect } from '@open-wc/testing';
import { column, saved, view } from './result-support.js';
import {
  all,
  click,
  clickTab,
  control,
  downloadOf,
  enter,
  fakeServer,
  find,
  nextFrame,
  parts,
  pickTool,
  playground,
  press,
  text,
  textOf,
  tool,
  until,
} from './support.js';

/** Runs a tool that gives `result`. */
async function ran(result, more) {
  const root = await playground(
    fakeServer([tool('t', {}, more)], () => result),
    { tool: 't' },
  );
  await click(root, 'run');
  await find(root, 'result');
  return root;
}

describe('content', () => {
  it('shows plain text exactly', async () => {
    const plain = '# a comment\n  <b>not bold</b>\n- def __init__(**a, **b): 2**3 + 4**5\n';
    expect((await find(await view(text(plain)), 'text')).textContent).to.equal(plain);
  });

  it('renders Markdown with no HTML, no unsafe link and no unasked image', async () => {
    const source =
      '# Title\n\n<img src=x onerror=alert(1)> [bad](javascript:alert(1)) [good](https://example.invalid/) ![pic](http://127.0.0.1:9/a.png) a &amp; b';
    const root = await view(text(source));
    await clickTab(root, 'Formatted');
    await root.updateComplete;
    const markdown = await find(root, 'markdown');
    expect(all(markdown, 'img')).to.have.length(0);
    expect(all(markdown, 'a').map(({ href }) => href)).to.deep.equal(['https://example.invalid/']);
    expect(textOf(markdown))
      .to.contain('<img src=x onerror=alert(1)>')
      .and.contain('Load image from 127.0.0.1:9')
      .and.contain('a & b');
    await clickTab(root, 'Raw');
    expect((await find(root, 'text')).textContent).to.equal(source);
  });

  it('shows every kind, and an unknown one as JSON', async () => {
    const gif = 'R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
    const root = await view({
      content: [
        { type: 'image', mimeType: 'image/gif', data: gif },
        { type: 'resource_link', name: 'Report', uri: 'file:///report.pdf' },
        { type: 'resource', resource: { uri: 'memo://1', text: 'remember' } },
        { type: 'hologram', depth: 3 },
        { type: 'resource', resource: { uri: 'file:///a.bin', blob: 'AP8B' } },
        {
          type: 'audio',
          mimeType: 'audio/wav',
          data: 'UklGRiUAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQEAAACA',
        },
      ],
    });
    const blocks = parts(root, 'block');
    expect((await find(root, 'image')).src).to.equal(`data:image/gif;base64,${gif}`);
    expect(blocks.slice(1, 4).map(textOf)).to.deep.equal([
      'Report file:///report.pdf',
      'memo://1 remember',
      '{ "type": "hologram", "depth": 3 }',
    ]);
    expect(await downloadOf(parts(blocks[4], 'download')[0])).to.deep.equal({
      name: 'a.bin',
      bytes: Uint8Array.of(0, 255, 1),
    });
    expect(parts(blocks[5], 'audio')).to.have.length(1);
  });

  it('marks a tool’s own error', async () => {
    expect(
      textOf(await find(await view({ ...text('No.'), isError: true }), 'result-error')),
    ).to.equal('No.');
  });

  it('keeps all of a long text reachable by scrolling, search and download', async () => {
    const long = `${'A line of text 😀.\n'.repeat(100_000)}The needle at the end.`;
    const root = await view(text(long));
    const box = await find(root, 'text');
    expect(box.textContent.length).to.be.below(50_000);
    await until(
      () => (box.scrollTop = box.scrollHeight) && box.textContent.endsWith('at the end.'),
    );
    box.scrollTop = 0;
    await enter(await find(root, 'find'), 'NEEDLE');
    expect(box.querySelector('mark').textContent).to.equal('needle');
    expect((await saved(root)) === long).to.equal(true);
  });
});

describe('structured content', () => {
  it('is shown once where the text only repeats it', async () => {
    const structuredContent = { a: { b: 1 }, c: 2 };
    const blocks = async (repeat) =>
      parts(await view({ ...text(repeat), structuredContent }), 'block').length;
    expect([
      await blocks('{"c": 2.0, "a": {"b": 1}}'),
      await blocks('{"c": 3, "a": {"b": 1}}'),
    ]).to.deep.equal([1, 2]);
  });

  it('is shown once where an SDK has wrapped the value', async () => {
    const shown = async (result, ...texts) =>
      parts(
        await view({
          content: texts.flatMap((each) => text(each).content),
          structuredContent: { result },
        }),
        'block',
      );
    expect((await shown(8, '8')).map(textOf)).to.deep.equal(['8']);
    expect(await shown([{ a: 1 }, { a: 2 }], '[{"a":1},{"a":2}]')).to.have.length(1);
    expect(await shown([{ a: 1 }, { a: 2 }], '{"a":1}', '{"a":2}')).to.have.length(1);
    expect(
      parts(await view({ ...text('hi'), structuredContent: null }), 'block').map(textOf),
    ).to.deep.equal(['hi']);
  });

  it('is a tree that folds by keyboard and can be searched', async () => {
    const root = await view({
      structuredContent: { outer: { inner: 'needle', other: 1 }, last: true },
    });
    const rows = () => parts(root, 'tree-row').map(textOf);
    for (const key of ['ArrowDown', 'ArrowLeft']) press(await find(root, 'tree'), key);
    await nextFrame();
    expect(rows()).to.deep.equal(['outer: {2}', 'last: true']);
    await enter(await find(root, 'find'), 'need');
    expect(rows()).to.deep.equal(['outer: {2}', 'inner: "needle"']);
  });

  it('shows, sorts and saves long numbers exactly', async () => {
    const root = await ran(
      '{"structuredContent":{"total":2,"rows":[{"id":9007199254740993},{"id":9007199254740992}]}}',
    );
    await click(root, 'sort');
    await nextFrame();
    expect(column(root)).to.deep.equal(['9007199254740992', '9007199254740993']);
    expect(parts(root, 'tree-row').map(textOf)).to.deep.equal(['total: 2']);
    expect(await saved(root)).to.contain('"id": 9007199254740993');
  });

  it('exports CSV in which no text is a formula', async () => {
    const values = ['=1+1', '+a', '-b', '@c', -5, 'a,"b"\nc', null];
    const root = await view({ structuredContent: values.map((value) => ({ '=name': value })) });
    expect(await saved(root, 'download-csv')).to.equal(
      `'=name\r\n'=1+1\r\n'+a\r\n'-b\r\n'@c\r\n-5\r\n"a,""b""\nc"\r\n\r\n`,
    );
  });

  it('keeps each of 400,000 rows reachable', async () => {
    const root = await view({
      structuredContent: Array.from({ length: 400_000 }, (_, id) => ({ id })),
    });
    const table = await find(root, 'table');
    await until(() => (table.scrollTop = table.scrollHeight) && column(root).at(-1) === '399999');
    expect(column(root).length).to.be.below(60);
    await enter(await find(root, 'find'), '123456');
    await until(() => column(root).join() === '123456');
  });

  it('notes a mismatch with the output schema beside the result', async () => {
    const root = await ran(
      { structuredContent: { n: 'x' } },
      { outputSchema: { properties: { n: { type: 'number' } } } },
    );
    await until(() =>
      parts(root, 'note').some((note) => textOf(note).includes('/n: This must be of type number')),
    );
    expect(textOf(await find(root, 'result'))).to.contain('"x"');
  });
});

describe('runs', () => {
  it('show progress, and can be cancelled', async () => {
    const root = await playground(undefined, {
      tool: 'count_slowly',
      args: { steps: 4, delay: 5000 },
    });
    await click(root, 'run');
    await until(() => parts(root, 'progress')[0]?.value === 0.25);
    await click(root, 'cancel');
    await until(() => textOf(parts(root, 'outcome')[0]).startsWith('Cancelled'));
    expect(parts(root, 'result')).to.have.length(0);
  });

  it('never show a late result under another tool', async () => {
    const { promise, resolve } = Promise.withResolvers();
    const server = fakeServer([tool('slow'), tool('other')], () => promise);
    const root = await playground(server, { selected: 'slow' });
    await click(root, 'run');
    await until(() => server.calls.length);
    await pickTool(root, 'other');
    await new Promise((done) => {
      root.addEventListener('mcp-result', done);
      resolve(text('late'));
    });
    await nextFrame();
    expect(parts(root, 'result')).to.have.length(0);
    await pickTool(root, 'slow');
    expect(textOf(await find(root, 'result'))).to.equal('late');
  });

  it('can be reopened, and their arguments put back', async () => {
    const root = await playground(undefined, { selected: 'echo' });
    await root.callTool('add', { a: 3, b: 5 });
    await root.callTool('echo', { message: 'later' });
    (await find(root, 'history')).open = true;
    (await until(() => parts(root, 'reuse')[1])).click();
    expect((await control(root, '/b')).value).to.equal('5');
    expect([root.selected, textOf(await find(root, 'result'))]).to.deep.equal(['add', '8']);
  });

  it('are bounded, and the history says so', async () => {
    const root = await playground(fakeServer([tool('t')]));
    for (let count = 0; count < 53; count++) await root.callTool('t');
    const history = await find(root, 'history');
    history.open = true;
    await until(() => textOf(history).includes('Older runs dropped: 3'));
    expect(parts(root, 'history-entry')).to.have.length(50);
  });

  it('ask the server’s question with its defaults filled in', async () => {
    const root = await playground(undefined, { tool: 'order_tea' });
    await click(root, 'run');
    const question = await find(root, 'question');
    await enter(await control(question, '/size'), '"large"');
    await click(question, 'run');
    expect(textOf(await find(root, 'result'))).to.equal('One large tea, with milk.');
  });

  it('show a URL that the server asks to open, and open no unsafe one', async () => {
    const ask = (url) => ({
      method: 'elicitation/create',
      params: { mode: 'url', message: 'Sign', url },
    });
    const answer = ({ inputResponses }) =>
      inputResponses
        ? text(
            JSON.stringify(
              Object.values(inputResponses)
                .map(({ action }) => action)
                .join(),
            ),
          )
        : {
            resultType: 'input_required',
            inputRequests: {
              a: ask('javascript:alert(1)'),
              b: ask('https://example.invalid/sign'),
            },
          };
    const root = await playground(fakeServer([tool('t')], answer), { tool: 't' });
    await click(root, 'run');
    expect(parts(await find(root, 'question'), 'link')).to.have.length(0);
    await click(root, 'decline');
    const link = await find(root, 'link');
    expect((await find(root, 'confirm')).disabled).to.equal(true);
    link.addEventListener('click', (event) => event.preventDefault());
    link.click();
    await click(root, 'confirm', ':enabled');
    expect(textOf(await find(root, 'result'))).to.equal('"decline,accept"');
  });
});
