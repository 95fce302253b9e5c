import { expect, fixture } from '@open-wc/testing';
import {
  click,
  clickTab,
  control,
  enter,
  failureOf,
  find,
  parts,
  pickTool,
  playground,
  textOf,
  until,
} from './support.js';

async function withTool(more, attributes = '') {
  const root = await fixture(`<mcp-playground ${attributes}></mcp-playground>`);
  const ran = [];
  const execute = (args) => `ran ${ran.push(args)}`;
  root.registerTool({
    name: 'paint',
    inputSchema: { type: 'object', properties: { color: { type: 'string', pattern: '^#\\w+$' } } },
    execute,
    ...more,
  });
  return { root, ran };
}

describe('the page’s own tools', () => {
  it('appear in the list, form, result and log with no endpoint', async () => {
    const { root, ran } = await withTool();
    await pickTool(root, 'paint');
    await enter(await control(root, '/color'), '#abc');
    await click(root, 'run');
    expect(textOf(await find(root, 'result'))).to.equal('ran 1');
    expect(ran).to.deep.equal([{ color: '#abc' }]);
    await until(() =>
      parts(root, 'log-entry').some((entry) => textOf(entry).includes('tools/call paint')),
    );
  });

  it('join a server’s, are callable at once, and leave with their signal', async () => {
    const root = await playground();
    const control = new AbortController();
    for (const name of ['first', 'second'])
      root.registerTool({ name, execute: () => ({ name }) }, control);
    expect((await root.callTool('second')).structuredContent).to.deep.equal({ name: 'second' });
    root.registerTool({ name: 'third', execute: () => Promise.reject(new Error('Out of paint')) });
    expect(await root.callTool('page/third')).to.deep.include({
      isError: true,
      content: [{ type: 'text', text: 'Out of paint' }],
    });
    control.abort();
    expect((await failureOf(root.callTool('first'))).code).to.equal('unknownTool');
  });

  it('need each permission, and say which is missing', async () => {
    const { root, ran } = await withTool(
      { permissions: ['ui:read', 'ui:write'] },
      'permissions="ui:read"',
    );
    expect((await failureOf(root.callTool('paint'))).message).to.contain('permission ui:write.');
    await pickTool(root, 'paint');
    await click(root, 'run');
    expect(textOf(await find(root, 'error'))).to.contain('ui:write');
    root.permissions = 'ui:read ui:write';
    await root.callTool('paint');
    expect(ran).to.have.length(1);
  });

  it('keep to their rate, also for calls made at once, and refusals use none of it', async () => {
    const { root, ran } = await withTool({ rateLimit: { calls: 2, seconds: 3600 } });
    await failureOf(root.callTool('paint', { color: 'bad' }));
    const outcomes = await Promise.allSettled([1, 2, 3].map(() => root.callTool('paint')));
    expect(ran).to.have.length(2);
    expect(outcomes.find(({ reason }) => reason).reason.message).to.match(
      /Try again in 3[56]\d\d s/,
    );
  });

  it('finish their call, and keep their rate, when registered again meanwhile', async () => {
    const root = await fixture('<mcp-playground></mcp-playground>');
    const register = () => {
      const control = new AbortController();
      const execute = () => {
        control.abort();
        register();
        return 'done';
      };
      root.registerTool({ name: 'once', rateLimit: { calls: 1, seconds: 3600 }, execute }, control);
    };
    register();
    expect((await root.callTool('once')).content[0].text).to.equal('done');
    expect((await failureOf(root.callTool('once'))).code).to.equal('rateExceeded');
  });

  it('never run unchecked', async () => {
    const { root, ran } = await withTool();
    root.registerTool({
      name: 'vague',
      inputSchema: { properties: { a: { pattern: '(' } } },
      execute: () => ran.push('vague'),
    });
    expect((await failureOf(root.callTool('vague', { a: 'x' }))).code).to.equal(
      'uncheckedArguments',
    );
    await pickTool(root, 'paint');
    await clickTab(root, 'JSON');
    await enter(await find(root, 'json-input'), '{"color":"bad"}');
    await click(root, 'run');
    await find(root, 'field-error');
    expect([parts(root, 'send-anyway'), ran]).to.deep.equal([[], []]);
  });

  it('are hidden by `tools` like any other', async () => {
    const { root } = await withTool({}, 'tools="other"');
    expect((await failureOf(root.callTool('paint'))).code).to.equal('unknownTool');
  });

  it('are refused where a mistake would weaken a guard', async () => {
    const { root } = await withTool();
    const register = (more) => () => root.registerTool({ name: 'new', execute() {}, ...more });
    expect(register({ permissions: 'ui:write' })).to.throw('permissions');
    expect(register({ rateLimit: { calls: 5 } })).to.throw('rateLimit');
    expect(register({ name: 'paint' })).to.throw('name');
  });
});
