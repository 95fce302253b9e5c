import { expect, fixture } from '@open-wc/testing';
import {
  all,
  click,
  enter,
  fakeServer,
  find,
  nextFrame,
  parts,
  pickTool,
  playground,
  press,
  textOf,
  tool,
  until,
} from './support.js';

const rows = (root) =>
  all(root, '[part~=group], [part~=tool]').map((row) => row.dataset.name ?? `# ${textOf(row)}`);
const tagged = (name, ...tags) => tool(name, {}, { _meta: { fastmcp: { tags } } });

async function listed(tools, properties) {
  const root = await playground(fakeServer(tools), properties);
  await find(root, 'tool');
  return root;
}

describe('groups', () => {
  it('follow the page’s headings in their order, with the rest last', async () => {
    const tools = ['get_a', 'ping', 'set_a', 'get_b'].map((name) => tagged(name, name));
    const root = await listed(tools, {
      groups: '{"Write": "set_*", "Read": "get_* set_a", "None": "x"}',
    });
    expect(rows(root)).to.deep.equal([
      '# Write',
      'set_a',
      '# Read',
      'get_a',
      'get_b',
      '# Other',
      'ping',
    ]);
    await enter(await find(root, 'search'), 'get_b');
    expect(rows(root)).to.deep.equal(['# Read', 'get_b']);
  });

  it('come from the server’s tags, but for one that every tool has', async () => {
    const old = tool('d', {}, { _meta: { _fastmcp: { tags: ['public', 'users'] } } });
    const root = await listed([
      tagged('a', 'admin', 'public', 'users'),
      tagged('b', 'files', 'public'),
      tagged('c', 'public'),
      old,
    ]);
    expect(rows(root)).to.deep.equal(['# users', 'a', 'd', '# files', 'b', '# Other', 'c']);
  });

  it('name a mistake, and leave the list', async () => {
    const root = await listed([tool('a')], { groups: "{'Read': 'a'}" });
    expect(textOf(await find(root, 'error'))).to.contain('“groups” must be a JSON object');
    expect(rows(root)).to.deep.equal(['a']);
  });
});

describe('the search', () => {
  it('finds nested parameters and tags after names, and shows what matched', async () => {
    const nested = { filter: { anyOf: [{ properties: { assignee_id: { type: 'string' } } }] } };
    const root = await listed([
      tool('list', nested),
      tool('assignee'),
      tool('other', { type: {} }),
    ]);
    await enter(await find(root, 'search'), 'assignee');
    expect(rows(root)).to.deep.equal(['assignee', 'list']);
    expect(parts(parts(root, 'tool')[1], 'badge').map(textOf)).to.deep.equal(['assignee_id']);
    await enter(await find(root, 'search'), 'anyOf');
    expect(rows(root)).to.deep.equal([]);

    const other = await listed([tagged('a', 'billing'), tool('b')]);
    await enter(await find(other, 'search'), 'bill');
    expect(rows(other)).to.deep.equal(['# billing', 'a']);
  });
});

describe('anchors', () => {
  const tools = [tool('first'), tool('über 100%')];
  const setHash = (hash) => history.replaceState(null, '', location.href.split('#')[0] + hash);
  afterEach(() => setHash(''));

  it('select a tool from the address, also in a box that is far down the page', async () => {
    setHash(`#${encodeURI('über 100%')}`);
    const wrapper = await fixture(
      '<div style="padding-top: 5000px"><mcp-playground anchors selected="first"></mcp-playground></div>',
    );
    const root = Object.assign(wrapper.firstElementChild, {
      endpoint: '/far',
      fetch: fakeServer(tools).fetch,
    });
    await until(() => root.selected === 'über 100%');
    expect(root.getBoundingClientRect().top).to.be.below(innerHeight);
    location.hash = 'first';
    await until(() => root.selected === 'first');
    location.hash = 'a-heading';
    await nextFrame();
    expect([root.selected, parts(root, 'error')]).to.deep.equal(['first', []]);
  });

  it('are set by a pick, and neither at the start nor without the opt-in', async () => {
    const plain = await listed(tools);
    await pickTool(plain, 'first');
    const root = await listed(tools, { anchors: true, selected: 'first' });
    await until(() =>
      performance.getEntriesByType('resource').some(({ name }) => /links-/.test(name)),
    );
    await nextFrame();
    expect(location.hash).to.equal('');
    const { length } = history;
    await pickTool(root, 'über 100%');
    expect([location.hash, history.length]).to.deep.equal(['#%C3%BCber%20100%25', length]);
  });
});

describe('a list that changes', () => {
  it('keeps the keyboard on its tool', async () => {
    const server = fakeServer([tool('a'), tool('b')]);
    const root = await playground(server);
    await find(root, 'tool');
    const list = await find(root, 'list');
    press(list, 'End');
    server.tools = [tool('new'), ...server.tools];
    await click(root, 'refresh');
    await find(root, 'tool', '[data-name=new]');
    press(list, 'Enter');
    expect(root.selected).to.equal('b');
  });

  it('keeps each row’s element with its tool', async () => {
    const server = fakeServer([tool('a'), tool('b')]);
    const root = await playground(server);
    const row = await find(root, 'tool', '[data-name=a]');
    server.tools = [tool('new'), ...server.tools];
    await click(root, 'refresh');
    await find(root, 'tool', '[data-name=new]');
    expect([row.dataset.name, row.isConnected]).to.eql(['a', true]);
  });

  it('leaves no nodes behind, however often its rows change', async () => {
    const root = await listed([tool('apple'), tool('pear')]);
    const [search, list] = [await find(root, 'search'), await find(root, 'list')];
    const counts = [];
    for (let round = 0; round < 4; round++) {
      for (const query of ['apple', 'pear']) await enter(search, query);
      counts.push(list.childNodes.length);
    }
    expect(counts.at(-1)).to.equal(counts[1]);
  });

  it('shows the search that still filters it, after it was empty', async () => {
    const root = await playground(undefined, {}, '<mcp-prompt-list></mcp-prompt-list>');
    await enter(await find(root, 'search'), 'post');
    root.disconnect();
    await until(() => !parts(root, 'search').length);
    await root.connect();
    expect((await find(root, 'search')).value).to.equal('post');
  });
});
