import { expect, fixture } from '@open-wc/testing';
import { html, LitElement, McpToolList, StoreController } from '../../dist/mcp-playground.js';
import {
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

class Picker extends LitElement {
  playground = new StoreController(this, ({ catalogue, selected }) => [catalogue, selected]);
  renders = 0;

  render() {
    this.renders++;
    const { catalogue, selected } = this.playground.state;
    return html`${selected?.name} of ${catalogue.tool.length}`;
  }
}
customElements.define('own-picker', Picker);
customElements.define('own-list', class extends McpToolList {});

describe('an element of the page’s own', () => {
  it('draws the state, calls actions, and updates only for what it watches', async () => {
    const server = fakeServer([tool('a'), tool('b', { n: { type: 'number' } })]);
    const root = await playground(server, {}, '<own-picker></own-picker>');
    const picker = root.firstElementChild;
    const { store } = picker.playground;
    store.select('b');
    store.fill({ n: 2 });
    expect((await control(root, '/n')).value).to.equal('2');
    expect([root.selected, textOf(picker.shadowRoot)]).to.deep.equal(['b', 'b of 2']);
    const { renders } = picker;
    await store.call('b', { n: 2 }, { origin: 'reader' }).result;
    await find(root, 'result');
    expect(picker.renders).to.equal(renders);
  });

  it('may write its own content with each change of the state', async () => {
    const root = await playground(fakeServer([tool('a')]), {}, '<own-picker></own-picker><p></p>');
    const [picker, note] = root.children;
    const { store } = picker.playground;
    let changes = 0;
    // The bound turns a frozen page into a failure.
    store.subscribe(() => ++changes < 200 && note.replaceChildren(document.createElement('b')));
    store.select('a');
    await find(root, 'run');
    expect(changes).to.be.within(1, 20);
  });

  it('lets go of the store when it is moved out of the playground', async () => {
    const root = await playground(fakeServer([tool('a')]), {}, '<own-list></own-list>');
    const list = root.firstElementChild;
    await find(list, 'tool');
    root.after(list);
    await nextFrame();
    expect(parts(list, 'tool')).to.have.length(0);
    root.append(list);
    await find(list, 'tool');
  });

  it('may extend one of the playground’s, and then makes an own layout', async () => {
    const root = await playground(fakeServer([tool('a')]), {}, '<own-list></own-list>');
    await find(root.firstElementChild, 'tool');
    expect(parts(root, 'frame')).to.have.length(0);
  });
});

describe('changed properties', () => {
  it('leave the focus in a field when `headers` change', async () => {
    const root = await playground(fakeServer([tool('t', { a: { type: 'string' } })]), {
      tool: 't',
      headers: { 'X-N': '1' },
    });
    const field = await control(root, '/a');
    field.focus();
    await enter(field, 'hal');
    root.headers = { 'X-N': '2' };
    await root.updateComplete;
    await until(() => root.status === 'ready');
    await nextFrame();
    expect([field.matches(':focus'), field.value]).to.deep.equal([true, 'hal']);
  });

  it('let a page refuse a selection by setting `selected` back', async () => {
    const root = await playground(fakeServer([tool('a'), tool('b')]), { selected: 'a' });
    root.addEventListener('mcp-select', () => (root.selected = 'a'));
    (await find(root, 'tool', '[data-name=b]')).click();
    await root.updateComplete;
    await nextFrame();
    expect((await find(root, 'tool-selected')).dataset.name).to.equal('a');
  });

  it('follow a server that is added later', async () => {
    const root = await fixture('<mcp-playground loading="eager"></mcp-playground>');
    const server = Object.assign(document.createElement('mcp-server'), {
      fetch: fakeServer([tool('late')]).fetch,
    });
    root.append(server);
    await nextFrame();
    server.endpoint = '/late';
    expect((await find(root, 'tool')).dataset.name).to.equal('late');
  });
});
