import { expect, fixture } from '@open-wc/testing';
import { clickTab, fakeServer, find, parts, textOf, tool, until } from './support.js';

const codeOf = (root) => parts(root, 'install-code')[0]?.textContent ?? '';

describe('<mcp-install>', () => {
  it('makes a relative endpoint absolute, and keeps the picked client when that changes', async () => {
    const element = await fixture('<mcp-install name="a" endpoint="/mcp"></mcp-install>');
    await clickTab(element, 'Codex');
    expect(codeOf(element)).to.equal(`codex mcp add a --url ${location.origin}/mcp`);
    element.endpoint = 'https://example.com/mcp';
    await until(() => codeOf(element) === 'codex mcp add a --url https://example.com/mcp');
  });

  it('offers both an endpoint and a command, for the clients that it names', async () => {
    const element = await fixture(
      `<mcp-install name="a" endpoint="/mcp" command="run '<b>  x'" clients="codex cursor"></mcp-install>`,
    );
    await clickTab(element, 'Local');
    expect(parts(element, 'tab').map(textOf)).to.eql(['Remote', 'Local', 'Codex', 'Cursor']);
    expect(codeOf(element)).to.equal(`codex mcp add a -- run '<b>  x'`);
    await clickTab(element, 'Cursor');
    expect((await find(element, 'install-link')).href).to.match(/^cursor:.*name=a&config=/);
  });

  it('says what is wrong with a command, in the page’s language', async () => {
    const element = await fixture(`<mcp-install lang="ja" command="run 'a"></mcp-install>`);
    await until(() => parts(element, 'error').some((error) => /閉じられて/.test(textOf(error))));
    expect(parts(element, 'install-code')).to.eql([]);
  });

  it('takes the server from its playground, which keeps the default layout', async () => {
    const playground = await fixture(
      '<mcp-playground loading="eager"><mcp-install></mcp-install></mcp-playground>',
    );
    playground.fetch = fakeServer([tool('a')], undefined, 'My tickets').fetch;
    playground.endpoint = 'https://example.com/mcp?api_key=hunter2';
    const start = `claude mcp add --transport http My-tickets 'https://example.com/mcp?api_key=YOUR_API_KEY'`;
    await until(() => codeOf(playground).startsWith(start));
    await find(playground, 'tool');
    playground.apiKeyHeader = 'X-Key';
    await until(() => codeOf(playground).endsWith(`--header 'X-Key: YOUR_API_KEY'`));
  });
});
