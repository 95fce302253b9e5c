import { expect } from '@open-wc/testing';
import { click, fakeServer, find, parts, playground, textOf, tool, until } from './support.js';

const inputSchema = { properties: { n: { type: 'number', minimum: 2 } } };
const start = (properties) =>
  playground(fakeServer([tool('t', {}, { inputSchema })]), {
    tool: 't',
    args: { n: 1 },
    ...properties,
  });
const shows = (root, name, text) => until(() => parts(root, name).map(textOf).join() === text);

describe('languages', () => {
  for (const [lang, run, message] of [
    ['ja-JP', '実行', '2 以上を入力してください。'],
    ['zh-TW', '執行', '請輸入大於或等於 2 的數。'],
    ['zh-Hans-HK', '运行', '请输入大于或等于 2 的数。'],
    ['jv', 'Run', 'Enter 2 or more.'],
  ]) {
    it(`follow the page’s ${lang}, validation included`, async () => {
      const root = await start();
      root.parentElement.lang = lang;
      await shows(root, 'run', run);
      await click(root, 'run');
      expect(textOf(await find(root, 'field-error'))).to.equal(message);
    });
  }

  it('give way to `strings`, for that playground alone', async () => {
    const other = await start({ lang: 'ja' });
    const root = await start({ lang: 'ja', strings: { minimum: 'Not under {limit}!' } });
    await shows(root, 'run', '実行');
    for (const each of [root, other]) await click(each, 'run');
    expect(textOf(await find(root, 'field-error'))).to.equal('Not under 2!');
    expect(textOf(await find(other, 'field-error'))).to.contain('以上');
  });
});
