import { expect } from '@open-wc/testing';
import { saved, view } from './result-support.js';
import { all, click, clickTab, find, parts, text, textOf, until } from './support.js';

const shown = (root) => parts(root, 'text')[0].textContent;
const selectedTab = (root) => parts(root, 'tab-selected').map(textOf).join();

afterEach(() => sessionStorage.clear());

describe('a text result', () => {
  const SAMPLES = [
    '17.\n42.\n108.',
    '- timeout = 30\n+ timeout = 60',
    'def __init__ w*h*2',
    '20~25°C，濕度 60~80%',
    '[db]: down',
    '| a |\n| --- |\n| 1 | 2 |',
    '## Title',
    '**bold**',
    '[link](https://example.invalid/)',
    '```\n<b>&amp;</b> \\\\host\\share\\_new',
    '"quoted"',
    '{"a": 1.50}',
    '\r\n\t',
  ];

  it('shows every character, whatever markup it seems to hold', async () => {
    let seed = 20270102;
    const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
    const piece = () => SAMPLES[random(SAMPLES.length)] + ['', ' ', '\n', '\n\n'][random(4)];
    const root = await view(text(''));
    for (let round = 0; round < 300; round++) {
      const source = Array.from({ length: 1 + random(6) }, piece).join('');
      root.result = text(source);
      await root.updateComplete;
      expect(shown(root)).to.equal(source);
    }
  });

  it('is formatted on a click, which later results and other views remember', async () => {
    await clickTab(await view(text('## One')), 'Formatted');
    const second = await view(text('## Two'));
    expect(textOf(await find(second, 'markdown'))).to.equal('Two');
    expect(shown(await view({ contents: [{ mimeType: 'text/plain', text: '## x' }] }))).to.equal(
      '## x',
    );
    await clickTab(second, 'Raw');
    expect(shown(await view(text('## Three')))).to.equal('## Three');
  });

  it('is formatted first where it is declared to be Markdown', async () => {
    const root = await view({ contents: [{ mimeType: 'text/markdown', text: '## One' }] });
    expect(parts(root, 'markdown').map(textOf)).to.deep.equal(['One']);
  });

  it('is unwrapped from a JSON string or a terminal’s colours, with Raw a click away', async () => {
    for (const [source, decoded] of [
      ['"one\\n\\"two\\" \\u00e9"', 'one\n"two" é'],
      ['\x1b[1;31mFAIL\x1b[0m [31m] \x1b[38;5;2m3\x1b[m\x1b[K', 'FAIL [31m] 3'],
    ]) {
      const root = await view(text(source));
      expect([selectedTab(root), shown(root)]).to.deep.equal(['Decoded', decoded]);
      await clickTab(root, 'Raw');
      expect([shown(root), await saved(root)]).to.deep.equal([source, source]);
    }
  });

  it('stays as it is where it only looks like a JSON string', async () => {
    for (const source of ['"C:\\new\\table"', '"\\n"', '"a\\n" and "b"'])
      expect(shown(await view(text(source)))).to.equal(source);
  });

  it('is a tree only where that keeps every member, its place and its spelling', async () => {
    for (const source of ['{"a":[1],"a":[2]}', '{"42":{"rank":1},"17":{"rank":2}}'])
      expect(shown(await view(text(source)))).to.equal(source);
    const root = await view(text('{ "caf\\u00e9": [1.50, 6.0, 1e3] }'));
    expect(parts(root, 'tree-row').map(textOf)).to.deep.equal([
      'café: [3]',
      '0: 1.50',
      '1: 6.0',
      '2: 1e3',
    ]);
  });

  it('is kept beside structured content that has rounded it', async () => {
    const exact = '{"eth":1.123456789012345678}';
    const root = await view({ ...text(exact), structuredContent: JSON.parse(exact) });
    expect(parts(root, 'block').map(textOf)).to.deep.equal([
      exact,
      '{ "eth": 1.1234567890123457 }',
    ]);
  });

  it('shows its blocks a thousand at a time', async () => {
    const content = Array.from({ length: 1003 }, (_, index) => text(`${index}`).content[0]);
    const root = await view({ content });
    expect(parts(root, 'more').map(textOf)).to.deep.equal(['Show more (3 left)']);
    await click(root, 'more');
    const result = await find(root, 'result');
    await until(() => textOf(result).endsWith('1001 1002'));
    expect(all(result, 'pre')).to.have.length(1003);
  });

  // This comes last, since a choice that could not be stored lasts as long as the page.
  it('remembers Formatted where storage is blocked', async () => {
    const own = Object.getOwnPropertyDescriptor(window, 'sessionStorage');
    Object.defineProperty(window, 'sessionStorage', {
      configurable: true,
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
    try {
      await clickTab(await view(text('## One')), 'Formatted');
      expect(selectedTab(await view(text('## Two')))).to.equal('Formatted');
    } finally {
      Object.defineProperty(window, 'sessionStorage', own);
    }
  });
});
