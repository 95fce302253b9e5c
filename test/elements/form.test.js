import { expect, fixture } from '@open-wc/testing';
import {
  click,
  clickTab,
  control,
  enter,
  fakeServer,
  find,
  nextFrame,
  parts,
  pickTool,
  playground,
  press,
  record,
  textOf,
  tool,
  until,
} from './support.js';

const string = { type: 'string' };

async function formFor(properties, more, settings) {
  const server = fakeServer([tool('t', properties, more)]);
  const root = await playground(server, { tool: 't', ...settings });
  await find(root, 'form');
  const sent = async (part = 'run') => {
    const before = server.calls.length;
    await click(root, part);
    const { args } = await until(() => server.calls[before]);
    await until(() => !parts(root, 'cancel').length);
    return args;
  };
  return { root, server, sent };
}

describe('the JSON mode', () => {
  it('follows the fields both ways, and loses no key or digit', async () => {
    const { root, sent } = await formFor({ a: string, n: { type: 'number' } });
    await enter(await control(root, '/a'), 'x');
    await clickTab(root, 'JSON');
    expect(JSON.parse((await find(root, 'json-input')).value)).to.deep.equal({ a: 'x' });
    await enter(
      await find(root, 'json-input'),
      '\ufeff{"n": 6.0, "extra": [12345678901234567890]}\r\n',
    );
    await clickTab(root, 'Fields');
    expect((await control(root, '/n')).value).to.equal('6.0');
    expect(await sent()).to.equal('{"n":6.0,"extra":[12345678901234567890]}');
  });

  it('stays where the text is while that cannot be carried over', async () => {
    const { root } = await formFor({ n: { type: 'number' } });
    await enter(await control(root, '/n'), '1,5');
    await clickTab(root, 'JSON');
    expect((await control(root, '/n')).value).to.equal('1,5');
    await enter(await control(root, '/n'), '');
    await clickTab(root, 'JSON');
    await enter(await find(root, 'json-input'), '{"n": ');
    await clickTab(root, 'Fields');
    expect((await find(root, 'json-input')).value).to.equal('{"n": ');
    expect(textOf(await find(root, 'field-error'))).to.contain('not valid JSON');
  });

  it('sends invalid arguments only on "send anyway"', async () => {
    const { root, server, sent } = await formFor({ n: { type: 'number' } });
    await clickTab(root, 'JSON');
    await enter(await find(root, 'json-input'), '{"n":"five"}');
    await click(root, 'run');
    expect(textOf(await find(root, 'field-error'))).to.equal('/n: This must be of type number.');
    expect(server.calls).to.deep.equal([]);
    expect(await sent('send-anyway')).to.equal('{"n":"five"}');
  });

  const nested = (depth) => (depth ? { properties: { a: nested(depth - 1) } } : string);
  for (const [cause, inputSchema] of Object.entries({
    'is broken at #/properties': { properties: 'oops' },
    'never fetched': { $ref: 'https://schemas.invalid/a.json' },
    'refers to itself': { $ref: '#' },
  })) {
    it(`takes over, with a message, where the schema ${cause}`, async () => {
      const { root, sent } = await formFor({}, { inputSchema });
      expect(textOf(await find(root, 'error'))).to.contain(cause);
      await enter(await find(root, 'json-input'), '{"a":1}');
      expect(await sent()).to.equal('{"a":1}');
    });
  }

  it('is not needed at 64 levels', async () => {
    const { root } = await formFor({}, { inputSchema: nested(64) });
    expect(parts(root, 'add')).to.have.length(1);
    expect(parts(root, 'error')).to.have.length(0);
  });
});

describe('drafts', () => {
  it('survive a switch of tools and a changed list', async () => {
    const server = fakeServer([tool('a', { x: string, gone: string }), tool('b', { x: string })]);
    const root = await playground(server, { selected: 'a' });
    await enter(await control(root, '/x'), 'mine');
    await enter(await control(root, '/gone'), 'also mine');
    await pickTool(root, 'b');
    await until(async () => (await control(root, '/x')).value === '');
    server.tools = [tool('a', { x: string, y: string })];
    root.disconnect();
    await root.connect();
    await pickTool(root, 'a');
    await control(root, '/y');
    await click(root, 'run');
    expect((await until(() => server.calls[0])).args).to.equal('{"x":"mine","gone":"also mine"}');
  });

  it('keep the CRLF line ends of a given text through an edit', async () => {
    const { root, sent } = await formFor({ a: string }, {}, { args: { a: 'x\r\ny' } });
    await enter(await control(root, '/a'), 'x\nyz');
    expect(await sent()).to.equal('{"a":"x\\r\\nyz"}');
  });

  it('show broken args as JSON to mend', async () => {
    const { root } = await formFor({ a: string }, {}, { args: "{a: 'x'}" });
    expect((await find(root, 'json-input')).value).to.equal("{a: 'x'}");
    expect(textOf(await find(root, 'field-error'))).to.contain('not valid JSON');
  });
});

describe('running', () => {
  it('takes Ctrl+Enter, but neither Enter in a string nor Enter in a composition', async () => {
    const { root, server } = await formFor({ a: string, n: { type: 'number' } });
    expect(press(await control(root, '/a'), 'Enter')).to.equal(true);
    press(await control(root, '/n'), 'Enter', { isComposing: true });
    press(await control(root, '/n'), 'Enter', { keyCode: 229 });
    await enter(await control(root, '/a'), 'last');
    press(await control(root, '/a'), 'Enter', { ctrlKey: true });
    await find(root, 'result');
    expect(server.calls.map(({ args }) => args)).to.deep.equal(['{"a":"last"}']);
  });

  it('sends one call for a double click', async () => {
    const { root, server } = await formFor({});
    const run = await find(root, 'run');
    run.click();
    run.click();
    await find(root, 'result');
    expect(server.calls).to.have.length(1);
  });

  it('asks before a destructive tool, and asks again after an edit', async () => {
    const { root, server, sent } = await formFor(
      { a: string },
      { annotations: { destructiveHint: true } },
    );
    await click(root, 'run');
    await find(root, 'confirm');
    await enter(await control(root, '/a'), 'changed');
    expect(parts(root, 'confirm')).to.have.length(0);
    await click(root, 'run');
    await find(root, 'confirm');
    expect(server.calls).to.deep.equal([]);
    expect(await sent('confirm')).to.equal('{"a":"changed"}');
  });
});

describe('controls', () => {
  it('drop an error that an edit elsewhere has settled', async () => {
    const { root } = await formFor(
      {},
      { inputSchema: { properties: { a: string, b: string }, dependentRequired: { a: ['b'] } } },
      { args: { a: 'x' } },
    );
    await click(root, 'run');
    await find(root, 'field-error');
    await enter(await control(root, '/a'), '');
    expect(parts(root, 'field-error')).to.have.length(0);
  });

  it('do not let a keystroke replace a file that is too long to show', async () => {
    const { root } = await formFor(
      { a: { ...string, format: 'byte' } },
      {},
      { args: { a: 'A'.repeat(30_000) } },
    );
    expect((await control(root, '/a')).readOnly).to.equal(true);
    expect(parts(root, 'clear')).to.have.length(1);
  });

  it('offer a list of choices as checkboxes', async () => {
    const { root, sent } = await formFor({ a: { type: 'array', items: { enum: [1, 2, 3] } } });
    for (const value of [3, 1]) {
      await click(root, 'input', `[value="${value}"]`);
      await nextFrame();
    }
    expect(await sent()).to.equal('{"a":[1,3]}');
  });

  it('turn a picked time into RFC 3339, and a picked file into base64', async () => {
    const { root, sent } = await formFor({
      at: { ...string, format: 'date-time' },
      file: { ...string, contentEncoding: 'base64' },
      pin: { ...string, format: 'password' },
    });
    const [time, file] = (await until(() => parts(root, 'picker')[1] && parts(root, 'picker'))).map(
      (button) => button.nextElementSibling,
    );
    time.value = '2027-03-04T05:06';
    time.dispatchEvent(new Event('change'));
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.of(0, 255, 1)], 'a.bin'));
    file.files = transfer.files;
    file.dispatchEvent(new Event('change'));
    await until(async () => (await control(root, '/file')).value);
    const args = JSON.parse(await sent());
    expect(args.at).to.match(/^2027-03-04T05:06:00(Z|[+-]\d\d:\d\d)$/);
    expect(args.file).to.equal('AP8B');
    expect((await control(root, '/pin')).type).to.equal('password');
  });

  it('show limits and defaults, but not bounds that are noise', async () => {
    const safe = {
      type: 'integer',
      minimum: -Number.MAX_SAFE_INTEGER,
      maximum: Number.MAX_SAFE_INTEGER,
    };
    const { root } = await formFor({ a: safe, b: { ...safe, minimum: 1, default: 5 } });
    expect(parts(root, 'hint').map(textOf)).to.deep.equal(['integer', 'integer · ≥ 1']);
    expect((await control(root, '/b')).placeholder).to.equal('Default: 5');
  });

  it('reach an error in the last of 300 fields', async () => {
    const properties = Object.fromEntries(
      Array.from({ length: 300 }, (_, index) => [`f${index}`, string]),
    );
    const { root } = await formFor({}, { inputSchema: { properties, required: ['f299'] } });
    await click(root, 'run');
    expect((await find(root, 'field-error')).parentElement.dataset.pointer).to.equal('/f299');
    expect(parts(root, 'input')).to.have.length(300);
  });
});

it('works alone, given .tool', async () => {
  const form = await fixture('<mcp-tool-form></mcp-tool-form>');
  const calls = record(form, 'mcp-call');
  Object.assign(form, { tool: tool('t', { a: string }), args: '{"a":"x"}' });
  await form.updateComplete;
  parts(form, 'run')[0].click();
  expect(await until(() => calls[0])).to.deep.include({ name: 't', args: { a: 'x' } });
});
