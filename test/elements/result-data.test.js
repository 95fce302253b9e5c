import { expect } from '@open-wc/testing';
import { column, saved, view } from './result-support.js';
import {
  click,
  clickTab,
  downloadOf,
  enter,
  find,
  nextFrame,
  parts,
  press,
  textOf,
  until,
} from './support.js';

const tableOf = (values) => view({ structuredContent: values.map((value) => ({ value })) });

describe('a table', () => {
  it('gives its raw text once that is written, however long it is', async () => {
    const root = await tableOf(Array(5000).fill('long '.repeat(20)));
    await clickTab(root, 'Raw');
    expect((await find(root, 'text')).textContent).to.match(/^\[\n {2}\{\n {4}"value": "long /);
  });

  for (const ascending of [
    ['-12.50', '-2.00', 0, '9.125', '9.25', 9.3, '9.5', '1e3', 'n/a'],
    ['1.000000000000000001', '1.00000000000000002'],
    ['-$3.50', '$9.25', '$9.5', '$1,200'],
    ['9.125 kg', '9.5 kg'],
    ['1.2.3', '1.9', '1.10'],
    ['file2', 'file10'],
  ]) {
    it(`sorts ${ascending.join(', ')}`, async () => {
      const root = await tableOf(['', ...ascending.toReversed()]);
      for (const order of [ascending, ascending.toReversed()]) {
        await click(root, 'sort');
        await until(() => column(root)[0] === `${order[0]}`);
        expect(column(root)).to.deep.equal([...order.map(String), '']);
      }
    });
  }

  it('keeps its sort through a look at the tree', async () => {
    const root = await tableOf([2, 1]);
    await click(root, 'sort');
    await clickTab(root, 'Tree');
    await clickTab(root, 'Table');
    expect(column(root)).to.deep.equal(['1', '2']);
  });

  it('exports a signed number as it is, and the rows that a search has found', async () => {
    const root = await tableOf(['-12.50', '+3', '-1+1', 'x']);
    expect(await saved(root, 'download-csv')).to.equal(`value\r\n-12.50\r\n+3\r\n'-1+1\r\nx\r\n`);
    await enter(await find(root, 'find'), '12');
    await until(() => parts(root, 'note').map(textOf).join() === '1 row');
    expect((await find(root, 'download-csv')).title).to.equal('Download the rows found as CSV');
    expect(await saved(root, 'download-csv')).to.equal('value\r\n-12.50\r\n');
  });

  it('draws little of a huge heading or cell', async () => {
    const huge = 'x'.repeat(1e6);
    const root = await view({ structuredContent: [{ [huge]: [huge] }, { [huge]: 1 }] });
    expect(textOf(await find(root, 'table')).length).to.be.below(1000);
    await clickTab(root, 'Tree');
    expect(textOf(await find(root, 'tree')).length).to.be.below(2000);
  });
});

describe('a tree', () => {
  it('shows what a found key holds', async () => {
    const root = await view({
      structuredContent: { user: { address: { city: 'Oslo', at: [1] }, age: 3 } },
    });
    await enter(await find(root, 'find'), 'address');
    await root.updateComplete;
    expect(parts(root, 'tree-row').map(textOf)).to.deep.equal([
      'user: {2}',
      'address: {2}',
      'city: "Oslo"',
      'at: [1]',
      '0: 1',
    ]);
    expect(parts(root, 'note').map(textOf)).to.deep.equal(['Matches: 1']);
  });

  for (const style of ['scale: 0.8', 'scale: 1.25', 'zoom: 0.67', 'zoom: 1.5']) {
    it(`goes to its last row on End, in a host with ${style}`, async () => {
      const root = await view({ structuredContent: [...Array(600).keys()] }, style);
      const tree = await find(root, 'tree');
      await until(() => parts(root, 'tree-row').length);
      await nextFrame();
      press(tree, 'End');
      const last = await find(root, 'tree-row', '[data-index="599"]');
      await nextFrame();
      const { top, bottom } = last.getBoundingClientRect();
      expect((top + bottom) / 2).to.be.within(
        tree.getBoundingClientRect().top,
        tree.getBoundingClientRect().bottom,
      );
    });
  }
});

describe('media and prompts', () => {
  const GIF = 'R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7';
  const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><desc>é</desc></svg>';

  it('shows and saves an image however its data is written', async () => {
    const gif = Uint8Array.from(atob(GIF), (character) => character.charCodeAt(0));
    for (const [data, mimeType, name, bytes] of [
      [`data:image/gif;base64,${GIF}`, 'image/gif', 'result.gif', gif],
      [`data:image/gif;base64,${GIF}`, undefined, 'result.gif', gif],
      [GIF.replaceAll('/', '_').replace('AAA', 'A\nAA'), 'image/gif', 'result.gif', gif],
      [
        `data:image/svg+xml,${SVG.replaceAll(' ', '%20')}`,
        '',
        'result.svg',
        new TextEncoder().encode(SVG),
      ],
    ]) {
      const root = await view({ content: [{ type: 'image', data, mimeType }] });
      await (await find(root, 'image')).decode();
      expect(textOf(await find(root, 'note'))).to.contain(` ${bytes.length} bytes`);
      expect(await downloadOf(await find(root, 'download'))).to.deep.equal({ name, bytes });
    }
  });

  it('shows a prompt’s description above its messages', async () => {
    const messages = [{ role: 'user', content: { type: 'text', text: 'Hello' } }];
    const root = await view({ description: 'A greeting', messages });
    expect(textOf(await find(root, 'result'))).to.equal('A greeting user Hello');
  });
});
