import { expect, fixture } from '@open-wc/testing';
import {
  click,
  control,
  enter,
  fakeServer,
  find,
  nextFrame,
  parts,
  playground,
  textOf,
  tool,
  until,
} from './support.js';

const string = { type: 'string' };

async function formFor(properties, args) {
  const form = await fixture('<mcp-tool-form></mcp-tool-form>');
  Object.assign(form, { tool: tool('t', properties), args });
  await form.updateComplete;
  return form;
}

describe('a form that is drawn again', () => {
  for (const names of ['abc', 'cb', 'cab', 'b']) {
    it(`keeps the control, its text and the focus when b and c become ${names}`, async () => {
      const form = await formFor({ b: string, c: string });
      const b = await control(form, '/b');
      b.focus();
      await enter(b, 'hello ');
      form.tool = tool('t', Object.fromEntries([...names].map((name) => [name, string])));
      await form.updateComplete;
      expect(form.shadowRoot.activeElement === b).to.equal(true);
      expect([b.name, b.value]).to.deep.equal(['/b', 'hello ']);
    });
  }

  it('moves the focus within the click, so that a phone opens its keyboard', async () => {
    const form = await formFor({ list: { type: 'array', items: string } });
    (await find(form, 'add')).click();
    expect(form.shadowRoot.activeElement?.name).to.equal('/list/0');
  });

  it('keeps the focus on a suggestion that narrows the list', async () => {
    const examples = Array.from({ length: 20 }, (_, index) => `city ${index}`);
    const form = await formFor({ city: { ...string, examples } });
    const chip = parts(form, 'example').find((each) => textOf(each) === 'city 3');
    chip.focus();
    chip.click();
    await nextFrame();
    expect(parts(form, 'example').map(textOf)).to.eql(['city 3']);
    expect(form.shadowRoot.activeElement === chip).to.equal(true);
  });

  it('takes the focus to its first field', async () => {
    const form = await formFor({ b: string, c: string });
    form.focus();
    expect(form.shadowRoot.activeElement?.name).to.equal('/b');
  });

  it('touches only the row that is typed in', async () => {
    const items = { type: 'object', properties: { a: string } };
    const form = await formFor({ v: { type: 'array', items } }, { v: [{ a: 'x' }, { a: 'y' }] });
    const other = await control(form, '/v/0/a');
    other.value = 'drawing this row would put back x';
    await enter(await control(form, '/v/1/a'), 'z');
    expect(other.value).to.contain('drawing');
  });

  it('names the new tool though a translator has swapped its text nodes', async () => {
    const form = await formFor({});
    const title = await find(form, 'title');
    title.lastChild.replaceWith(
      Object.assign(document.createElement('font'), { textContent: 't' }),
    );
    form.tool = tool('other');
    await nextFrame();
    expect(textOf(await find(form, 'title'))).to.equal('other');
  });
});

it('shows a sample of a format, and the notes on a flawed schema', async () => {
  const form = await formFor({
    day: { ...string, format: 'date' },
    order: { type: 'array', items: string, enum: ['newest', 'oldest'] },
  });
  expect((await control(form, '/day')).placeholder).to.equal('e.g. 2027-03-01');
  expect(textOf(await find(form, 'note'))).to.contain('#/properties/order');
});

it('records a Run that its own validation stops', async () => {
  const server = fakeServer([tool('t', { n: { type: 'integer' } })]);
  const root = await playground(server, { tool: 't' });
  await enter(await control(root, '/n'), 'five');
  await click(root, 'run');
  const view = await until(() => parts(root, 'result-view')[0]);
  await until(() => textOf(view.shadowRoot).includes('Not run'));
  expect(server.calls).to.deep.equal([]);
});
