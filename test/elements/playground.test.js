import { expect, fixture } from '@open-wc/testing';
import { McpCallEvent } from '../../dist/mcp-playground.js';
import {
  click,
  clickTab,
  control,
  enter,
  failureOf,
  fakeServer,
  find,
  nextFrame,
  parts,
  pickTool,
  playground,
  press,
  record,
  text,
  textOf,
  tool,
  until,
} from './support.js';

const names = (root) => parts(root, 'tool').map(({ dataset }) => dataset.name);

describe('<mcp-playground>', () => {
  it('lists, fills and runs, and tells the page of each step', async () => {
    const wrapper = await fixture(
      '<div><mcp-playground endpoint="/mcp" loading="manual"></mcp-playground></div>',
    );
    const root = wrapper.firstElementChild;
    const [statuses, selections, calls, results, messages] = [
      'status',
      'select',
      'call',
      'result',
      'message',
    ].map((type) => record(wrapper, `mcp-${type}`));
    expect(root.matches(':state(idle)')).to.equal(true);
    await click(root, 'connect');
    await pickTool(root, 'add');
    await enter(await control(root, '/a'), '3');
    await enter(await control(root, '/b'), '5');
    await click(root, 'run');
    expect(textOf(await find(root, 'result'))).to.equal('8');
    expect(statuses.map(({ status }) => status)).to.deep.equal(['connecting', 'ready']);
    expect([root.getAttribute('selected'), root.matches(':state(ready)')]).to.deep.equal([
      'add',
      true,
    ]);
    expect(selections.map(({ name }) => name)).to.deep.equal(['add']);
    expect(calls[0])
      .to.be.instanceOf(McpCallEvent)
      .and.deep.include({ name: 'add', args: { a: 3, b: 5 }, origin: 'reader' });
    expect(results[0].result.content[0].text).to.equal('8');
    expect(
      messages
        .filter(({ message }) => message.method === 'tools/call')
        .map(({ direction }) => direction),
    ).to.deep.equal(['sent']);
  });

  it('fills from selected and args, and runs nothing', async () => {
    const server = fakeServer([
      tool('a', { n: { type: 'integer' } }),
      tool('b', { n: { type: 'integer' } }),
    ]);
    const root = await playground(server, { selected: 'a', args: '{"n": 12345678901234567890}' });
    expect((await control(root, '/n')).value).to.equal('12345678901234567890');
    Object.assign(root, { selected: 'b', args: { n: 2 } });
    await until(async () => (await control(root, '/n')).value === '2');
    await enter(await control(root, '/n'), '3');
    root.args = { n: 2 };
    await nextFrame();
    expect((await control(root, '/n')).value).to.equal('3');
    expect(server.calls).to.deep.equal([]);
  });

  it('names a tool that is missing', async () => {
    const root = await playground(fakeServer([tool('a')]), { tool: 'b' });
    expect(textOf(await find(root, 'error'))).to.contain('no tool named “b”');
  });

  it('neither shows nor calls what `tools` leaves out', async () => {
    const server = fakeServer(
      ['get_a', 'get_b', 'set_a', 'x.y', 'xzy'].map((name) => tool(name)),
      undefined,
      'get_server',
    );
    const root = await playground(server, { tools: 'get_* x.y' });
    await find(root, 'tool');
    expect(names(root)).to.deep.equal(['get_a', 'get_b', 'x.y']);
    expect((await failureOf(root.callTool('set_a'))).code).to.equal('unknownTool');
    expect(server.calls).to.deep.equal([]);
  });

  it('refuses invalid arguments and a call that the page cancels, before anything is sent', async () => {
    const server = fakeServer([
      tool('t', { n: { type: 'number', maximum: 3 }, s: { type: 'string' } }),
    ]);
    const root = await playground(server);
    const errors = record(root, 'mcp-error');
    const { message } = await failureOf(root.callTool('t', { n: 4, s: 1 }));
    expect(message)
      .to.contain('/n: Enter 3 or less.')
      .and.contain('/s: This must be of type string.');
    root.addEventListener('mcp-call', (event) => event.preventDefault());
    expect((await failureOf(root.callTool('t'))).name).to.equal('AbortError');
    expect([server.calls.length, errors.length]).to.deep.equal([0, 1]);
  });

  it('connects for callTool, which never prompts and can be aborted', async () => {
    const root = await fixture(
      '<mcp-playground endpoint="/mcp" loading="manual"></mcp-playground>',
    );
    expect((await root.callTool('delete_note', { id: 1 })).content[0].text).to.contain('note 1');
    expect((await root.callTool('order_tea')).content[0].text).to.equal('No tea, then.');
    const control = new AbortController();
    const call = root.callTool('count_slowly', { delay: 5000 }, control);
    await find(root, 'progress');
    control.abort();
    expect((await failureOf(call)).name).to.equal('AbortError');
  });

  it('uses an author’s own layout, also one that arrives late', async () => {
    const root = await playground(undefined, { selected: 'add', args: { a: 1, b: 2 } });
    await find(root, 'frame');
    root.innerHTML =
      '<aside><mcp-tool-list></mcp-tool-list></aside><mcp-tool-form></mcp-tool-form><mcp-result-view></mcp-result-view>';
    await click(root.querySelector('mcp-tool-form'), 'run');
    expect(textOf(await find(root.querySelector('mcp-result-view'), 'result'))).to.equal('3');
    expect(parts(root, 'frame')).to.have.length(0);
  });

  it('keeps its connection and draft when moved, and lets go when removed', async () => {
    const server = fakeServer([tool('t', { a: { type: 'string' } })], () => new Promise(() => {}));
    const root = await playground(server, { tool: 't' });
    await enter(await control(root, '/a'), 'kept');
    root.parentElement.appendChild(document.createElement('div')).append(root);
    await click(root, 'run');
    await find(root, 'cancel');
    expect(server.methods).to.deep.equal(['server/discover', 'tools/list', 'tools/call']);
    expect(server.calls[0].args).to.equal('{"a":"kept"}');
    const call = failureOf(root.callTool('t'));
    await until(() => server.calls[1]);
    root.remove();
    await call;
    expect(root.status).to.equal('idle');
  });

  it('drops what was in flight when the endpoint changes', async () => {
    const server = fakeServer([tool('t')], () => new Promise(() => {}));
    const root = await playground(server, { tool: 't' });
    const call = failureOf(root.callTool('t'));
    await find(root, 'progress');
    root.endpoint = '/other';
    await call;
    await until(() => root.status === 'ready' && !parts(root, 'outcome').length);
    expect(server.calls).to.have.length(1);
  });

  it('does not reconnect for a framework’s fresh copies of the same properties', async () => {
    const server = fakeServer([tool('t')]);
    const root = await playground(server, { headers: () => ({ 'X-Render': '1' }) });
    root.headers = () => ({ 'X-Render': '2' });
    await root.callTool('t');
    expect(server.methods).to.deep.equal(['server/discover', 'tools/list', 'tools/call']);
    expect(server.calls[0].headers['x-render']).to.equal('2');
  });

  it('tries again for a new headers function only if it gives new headers', async () => {
    const server = fakeServer([tool('t')]);
    const keys = [];
    const fetch = (url, init) =>
      keys.push(init.headers['x-key']) && init.headers['x-key'] === 'good'
        ? server.fetch(url, init)
        : Promise.resolve(new Response('', { status: 401 }));
    const root = await fixture(
      '<mcp-playground endpoint="/keyed" loading="manual"></mcp-playground>',
    );
    const statuses = record(root, 'mcp-status');
    let key = 'bad';
    const render = () => (root.headers = () => ({ 'X-Key': key }));
    root.addEventListener('mcp-status', render);
    root.fetch = fetch;
    render();
    await failureOf(root.connect());
    await nextFrame();
    key = 'good';
    render();
    await until(() => root.status === 'ready');
    expect(statuses.map(({ status }) => status)).to.deep.equal([
      'connecting',
      'unauthorized',
      'connecting',
      'ready',
    ]);
  });

  it('never sends a waiting call to the endpoint that replaces its own', async () => {
    const server = fakeServer([tool('t')]);
    const root = await fixture(
      '<mcp-playground endpoint="/slow" loading="manual"></mcp-playground>',
    );
    root.fetch = (url, init) =>
      url.endsWith('/slow') ? new Promise(() => {}) : server.fetch(url, init);
    const call = failureOf(root.callTool('t'));
    root.endpoint = '/other';
    expect([(await call).code, server.calls]).to.deep.equal(['closed', []]);
  });

  it('takes args from a listener for the selection, and allows nothing for an empty `tools`', async () => {
    const root = await playground();
    root.addEventListener('mcp-select', ({ name }) => (root.args = { message: name }));
    root.selected = 'echo';
    expect((await control(root, '/message')).value).to.equal('echo');
    root.tools = '';
    expect((await failureOf(root.callTool('echo'))).code).to.equal('unknownTool');
  });

  it('reads resources and templates, and gets prompts with completion', async () => {
    const root = await playground();
    await clickTab(root, 'Resources');
    await click(root, 'resource', '[data-name="demo://planets/{name}"]');
    await enter(await control(root, '/name'), 'Mars');
    await click(root, 'run');
    expect(textOf(await find(root, 'result')))
      .to.contain('demo://planets/Mars')
      .and.contain('3390');
    await clickTab(root, 'Prompts');
    await click(root, 'prompt');
    const planet = await control(root, '/planet');
    await planet.getRootNode().host.updateComplete;
    await enter(planet, 'ne');
    await until(() => parts(root, 'example').map(textOf).join() === 'Neptune');
    await click(root, 'example');
    await click(root, 'run');
    await until(() => parts(root, 'result').map(textOf).join().includes('a postcard from Neptune'));
  });

  it('keeps what is typed for a completion from other playgrounds of the server', async () => {
    const [root, other] = [
      await playground(undefined, { tool: 'prompt:postcard' }),
      await playground(),
    ];
    const heard = [root, other].map((each) => record(each, 'mcp-message'));
    await enter(await control(root, '/planet'), 'ne');
    await until(() => parts(root, 'example').map(textOf).join() === 'Neptune');
    const asks = (events) => events.some(({ message }) => message.method === 'completion/complete');
    expect(heard.map(asks)).to.deep.equal([true, false]);
  });

  describe('while the server is still connecting', () => {
    /** Clicks Run in a form that the snapshot has given. `connect` lets the server answer. */
    async function runEarly(definition) {
      const server = fakeServer([definition]);
      let connect;
      const connected = new Promise((resolve) => (connect = resolve));
      const snapshot = { snapshotVersion: 1, server: {}, tools: [definition], examples: [] };
      const root = await fixture('<mcp-playground tool="t" loading="eager"></mcp-playground>');
      Object.assign(root, {
        endpoint: '/mcp',
        snapshot: URL.createObjectURL(new Blob([JSON.stringify(snapshot)])),
        fetch: (...request) => connected.then(() => server.fetch(...request)),
      });
      await click(root, 'run');
      expect(textOf(await find(root, 'outcome'))).to.match(/Waiting.*Connecting/);
      return { root, server, connect };
    }

    it('shows that a run waits, and sends it once', async () => {
      const { root, server, connect } = await runEarly(tool('t', { a: { type: 'string' } }));
      await enter(await control(root, '/a'), 'later');
      await click(root, 'run');
      await nextFrame();
      connect();
      await find(root, 'result');
      expect(server.calls.map(({ args }) => args)).to.deep.equal(['{}']);
    });

    it('lets the reader cancel it, and says that it did not run', async () => {
      const { root, server, connect } = await runEarly(tool('t'));
      await click(root, 'cancel');
      await until(() => /Cancelled.*Not run/.test(textOf(parts(root, 'outcome')[0])));
      connect();
      await root.connect();
      expect(server.calls).to.deep.equal([]);
    });

    it('still asks before a destructive tool runs', async () => {
      const erase = tool('t', {}, { annotations: { destructiveHint: true } });
      const { root, server, connect } = await runEarly(erase);
      connect();
      const confirm = await find(root, 'confirm');
      expect(server.calls).to.deep.equal([]);
      confirm.click();
      await find(root, 'result');
    });
  });

  it('logs each request beside its answer, with secrets masked', async () => {
    const root = await playground(undefined, {
      headers: { Authorization: 'Bearer planted-secret' },
    });
    await root.callTool('add', { a: 3, b: 5 });
    await click(root, 'log-toggle');
    await until(() => parts(root, 'wire-log')[0].open);
    await parts(root, 'wire-log')[0].updateComplete;
    const entry = await until(() =>
      parts(root, 'log-entry').find((row) => /tools\/call add 200 · \d+ ms/.test(textOf(row))),
    );
    entry.open = true;
    const detail = textOf(await find(root, 'log-detail'));
    expect(detail)
      .to.contain('authorization: ••••••')
      .and.contain('"a": 3')
      .and.contain('"text": "8"')
      .and.not.contain('planted');
  });
});

describe('the tool list', () => {
  const many = Array.from({ length: 20_000 }, (_, index) =>
    tool(`tool_${index}`, {}, { description: index === 7 ? 'Finds tool_19999 too' : '' }),
  );

  it('works from the keyboard to the end of 20,000 tools', async () => {
    const root = await playground(fakeServer(many));
    await find(root, 'tool');
    expect(names(root).length).to.be.below(40);
    for (const key of ['End', 'ArrowUp', 'Enter']) press(await find(root, 'list'), key);
    expect((await find(root, 'tool-selected')).dataset.name).to.equal('tool_19998');
  });

  it('still shows rows after being scrolled and moved', async () => {
    const root = await playground(fakeServer(many));
    await find(root, 'tool');
    (await find(root, 'list')).scrollTop = 50_000;
    await until(() => !names(root).includes('tool_0'));
    root.parentElement.append(root);
    await until(() => names(root).includes('tool_0'));
  });

  it('searches names before descriptions', async () => {
    const root = await playground(fakeServer(many));
    await find(root, 'tool');
    await enter(await find(root, 'search'), 'TOOL 19999');
    expect(names(root)).to.deep.equal(['tool_19999', 'tool_7']);
    await enter(await find(root, 'search'), '(');
    expect(textOf(await find(root, 'empty', '[role=status]'))).to.equal('Nothing matches “(”.');
  });

  it('shows the sound tools beside malformed ones', async () => {
    const root = await playground(
      fakeServer([
        null,
        { name: 5 },
        { name: 'odd', title: {}, description: 7, annotations: 'x', icons: 3, inputSchema: 'x' },
        tool('fine'),
      ]),
    );
    await pickTool(root, 'odd');
    await find(root, 'json-input');
    expect(names(root)).to.deep.equal(['odd', 'fine']);
    await until(() => parts(root, 'note').some((note) => textOf(note).includes('malformed')));
  });

  it('shows only icons that pass the specification’s rules', async () => {
    const svg = `data:image/svg+xml;base64,${btoa('<svg xmlns="http://www.w3.org/2000/svg"/>')}`;
    const sources = [
      'javascript:alert(1)',
      'http://127.0.0.1:9/a.png',
      `data:image/png;base64,${btoa('<html>')}`,
      svg,
    ];
    const root = await playground(
      fakeServer(sources.map((src, index) => tool(`t${index}`, {}, { icons: [{ src }] }))),
    );
    await find(root, 'icon');
    expect(parts(root, 'icon').map(({ src }) => src)).to.deep.equal([svg]);
  });
});

describe('several servers', () => {
  async function joined() {
    const [main, second] = ['main', 'second'].map((name) =>
      fakeServer([tool('shared'), tool(`only_${name}`)], () => text(name), name),
    );
    const root = await fixture(
      '<mcp-playground loading="manual"><mcp-server name="two" endpoint="/two"></mcp-server><mcp-server name="down" endpoint="/down"></mcp-server></mcp-playground>',
    );
    Object.assign(root, {
      endpoint: '/one',
      fetch: main.fetch,
      headers: { Authorization: 'Bearer for-main-only' },
    });
    root.children[0].fetch = second.fetch;
    await root.connect();
    return { root, main, second };
  }

  it('merge into one list, grouped, while one is down', async () => {
    const { root } = await joined();
    await find(root, 'error');
    expect(parts(root, 'group').map(textOf)).to.deep.equal(['main', 'two']);
    expect([root.status, ...names(root)]).to.deep.equal([
      'ready',
      'shared',
      'only_main',
      'shared',
      'only_second',
    ]);
    await click(root, 'tool', '[data-server=two]');
    expect(root.selected).to.equal('two/shared');
  });

  it('let no tool pass for another server’s by its name', async () => {
    const { root, main, second } = await joined();
    main.tools = [tool('two/shared'), tool('two/wipe')];
    root.tools = 'two/*';
    root.disconnect();
    await root.connect();
    await root.callTool('two/shared');
    expect((await failureOf(root.callTool('two/wipe'))).code).to.equal('unknownTool');
    expect([main.calls.length, second.calls.length]).to.deep.equal([0, 1]);
  });

  it('route each call under its own credentials, and refuse a shared bare name', async () => {
    const { root, main, second } = await joined();
    expect((await failureOf(root.callTool('shared'))).message).to.contain(
      'main/shared, two/shared',
    );
    for (const name of ['main/shared', 'two/shared', 'only_second']) await root.callTool(name);
    expect(main.calls.map(({ headers }) => headers.authorization)).to.deep.equal([
      'Bearer for-main-only',
    ]);
    expect(second.calls.map(({ headers }) => headers.authorization)).to.deep.equal([
      undefined,
      undefined,
    ]);
  });
});
