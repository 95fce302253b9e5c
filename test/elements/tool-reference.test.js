import { expect, fixture } from '@open-wc/testing';
import 'axe-core/axe.js';
import {
  all,
  fakeServer,
  find,
  parts,
  pickTool,
  playground,
  textOf,
  tool,
  until,
} from './support.js';

const string = { type: 'string' };
const object = (properties, more) => ({ type: 'object', properties, ...more });
const SHIP = {
  name: 'ship',
  title: 'Ship a parcel',
  description: 'Books a carrier.',
  annotations: { destructiveHint: true },
  inputSchema: object(
    {
      to: object({ zip: { ...string, description: '<img src=x> in src/**/__init__.py' } }),
      speed: { enum: ['slow', 'fast'], default: 'slow' },
      country: { enum: Array.from({ length: 30 }, (_, index) => `c${index}`) },
      payer: { anyOf: [object({ card: string }), string] },
    },
    { required: ['to'] },
  ),
  outputSchema: object({ id: string }, { required: ['id'] }),
};

async function reference(definition, attributes = '') {
  const element = await fixture(`<mcp-tool-reference ${attributes}></mcp-tool-reference>`);
  element.tool = definition;
  await element.updateComplete;
  return element;
}

const row = (root, pointer) => parts(root, 'parameter', `[data-pointer="${pointer}"]`)[0];
const pointers = (root) => parts(root, 'parameter').map(({ dataset }) => dataset.pointer);

describe('<mcp-tool-reference>', () => {
  it('keeps a parameter unfolded when another is put before it', async () => {
    const nested = object({ inner: string });
    const element = await reference({ name: 't', inputSchema: object({ b: nested, c: string }) });
    row(element, '/b').querySelector('details').open = true;
    element.tool = { name: 't', inputSchema: object({ a: nested, b: nested, c: string }) };
    await element.updateComplete;
    const isOpen = (pointer) => row(element, pointer).querySelector('details').open;
    expect([isOpen('/a'), isOpen('/b')]).to.eql([false, true]);
  });

  it('shows what a tool takes and returns, alone', async () => {
    const root = await reference(SHIP);
    expect(textOf(parts(root, 'header')[0])).to.equal(
      'Ship a parcel ship Destructive Books a carrier. May delete or overwrite data.',
    );
    expect(textOf(row(root, '/to'))).to.match(/^to object required 1 field zip/);
    expect(textOf(row(root, '/speed'))).to.equal('speed string Values slow fast Default slow');
    expect(textOf(parts(root, 'returns')[0])).to.equal('Returns id string always present');
    expect(textOf(row(root, '/to/zip'))).to.include('<img src=x> in src/**/__init__.py');
    expect(all(root, 'img')).to.have.length(0);
  });

  it('holds what is folded, for the browser’s search', async () => {
    const root = await reference(SHIP);
    const nested = [
      row(root, '/to/zip'),
      row(root, '/payer/card'),
      parts(row(root, '/country'), 'value')[29],
    ];
    expect(nested.map((each) => each.checkVisibility())).to.deep.equal([false, false, false]);
    for (const fold of parts(root, 'fold')) fold.click();
    expect(nested.map((each) => each.checkVisibility())).to.deep.equal([true, true, true]);
    expect((await window.axe.run(root)).violations.map(({ id }) => id)).to.deep.equal([]);
  });

  it('keeps a tool unfolded when it is given again, and not the next one', async () => {
    const root = await reference(SHIP);
    parts(root, 'fold')[0].click();
    for (const [name, isShown] of [
      ['ship', true],
      ['other', false],
    ]) {
      root.tool = { ...SHIP, name };
      await root.updateComplete;
      expect(row(root, '/to/zip').checkVisibility()).to.equal(isShown);
    }
  });

  it('draws every row of a long list, in order', async () => {
    const names = Array.from({ length: 200 }, (_, index) => `p${index}`);
    const root = await reference(
      tool('wide', Object.fromEntries(names.map((name) => [name, string]))),
    );
    expect(pointers(root)).to.deep.equal(names.map((name) => `/${name}`));
  });

  it('can be headless, and speaks the page’s language', async () => {
    const root = await reference(SHIP, 'headless lang="ja"');
    expect(parts(root, 'header')).to.have.length(0);
    await until(() => textOf(row(root, '/to')).startsWith('to オブジェクト 必須'));
  });

  it('is a layout of the page’s own, and follows the selection', async () => {
    const root = await playground(
      fakeServer([SHIP, tool('ping')]),
      { selected: 'ship' },
      '<mcp-tool-list></mcp-tool-list><mcp-tool-reference></mcp-tool-reference>',
    );
    await find(root, 'parameter', '[data-pointer="/speed"]');
    await pickTool(root, 'ping');
    await until(() => textOf(parts(root, 'parameters')[0]) === 'Parameters Takes no arguments.');
    const alone = await playground(
      fakeServer([SHIP]),
      { tool: 'gone' },
      '<mcp-tool-reference></mcp-tool-reference>',
    );
    expect(textOf(await find(alone, 'error'))).to.include('no tool named “gone”');
    expect(parts(alone, 'frame')).to.have.length(0);
  });

  it('shows a snapshot’s answers, and their shape', async () => {
    const snapshot = {
      snapshotVersion: 1,
      tools: [tool('now')],
      examples: [
        { tool: 'now', title: 'Noon', result: { content: [], structuredContent: { hour: 12 } } },
      ],
    };
    const root = await playground(
      undefined,
      {
        endpoint: undefined,
        snapshot: URL.createObjectURL(new Blob([JSON.stringify(snapshot)])),
        tool: 'now',
      },
      '<mcp-tool-reference></mcp-tool-reference>',
    );
    expect(textOf(await find(root, 'parameter'))).to.equal('hour number Example 12');
    expect(textOf(await find(root, 'returns'))).to.include('Recorded answer Noon { "hour": 12 }');
  });
});
