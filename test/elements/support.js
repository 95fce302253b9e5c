import { fixture, nextFrame as frame } from '@open-wc/testing';
import '../../dist/mcp-playground.js';

/** Every match at any depth of shadow roots. */
export function all(root, selector) {
  const inside = [root, ...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
    shadowRoot ? all(shadowRoot, selector) : [],
  );
  return [...root.querySelectorAll(selector), ...inside];
}

export const parts = (root, name, more = '') => all(root, `[part~="${name}"]${more}`);

/** Waits for a frame, and for every element that has put off its drawing. */
export async function nextFrame() {
  do await frame();
  while (
    all(document, ':defined').some(
      ({ isUpdatePending, hasUpdated }) => isUpdatePending && hasUpdated,
    )
  );
}

/** Resolves to the first truthy value of `read`. */
export async function until(read) {
  for (const deadline = Date.now() + 15_000; Date.now() < deadline; await nextFrame()) {
    const value = await read();
    if (value) return value;
  }
  throw new Error(`Never held: ${read}`);
}

export async function find(root, name, more) {
  return until(() => parts(root, name, more)[0]).catch(() =>
    Promise.reject(new Error(`No part ${name}${more ?? ''}`)),
  );
}

export const click = async (root, name, more) => (await find(root, name, more)).click();
export const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();
export const control = (root, pointer) => find(root, 'input', `[name="${CSS.escape(pointer)}"]`);
export const pickTool = (root, name) => click(root, 'tool', `[data-name="${name}"]`);

export async function clickTab(root, label) {
  (await until(() => parts(root, 'tab').find((tab) => textOf(tab) === label))).click();
  await nextFrame();
}

export async function enter(element, text) {
  element.value = text;
  element.dispatchEvent(
    new Event(element.localName === 'select' ? 'change' : 'input', { bubbles: true }),
  );
  await nextFrame();
}

export const press = (element, key, init) =>
  element.dispatchEvent(
    new KeyboardEvent('keydown', { key, bubbles: true, composed: true, cancelable: true, ...init }),
  );

export const text = (value) => ({ content: [{ type: 'text', text: value }] });
export const tool = (name, properties = {}, more = {}) => ({
  name,
  inputSchema: { type: 'object', properties },
  ...more,
});

/** A 2026 server inside `fetch`, which keeps each raw call. `answer` may return JSON text. */
export function fakeServer(tools, answer = () => text('ok'), name = 'fake') {
  const server = { tools, calls: [], methods: [] };
  server.fetch = async (_, { body, signal, headers }) => {
    const { id, method, params } = JSON.parse(body);
    server.methods.push(method);
    if (method === 'tools/call')
      server.calls.push({
        headers,
        name: params.name,
        args: /"arguments":(.*),"_meta"/s.exec(body)[1],
      });
    const result = await {
      'server/discover': () => ({
        supportedVersions: ['2026-07-28'],
        capabilities: { tools: {} },
        _meta: { 'io.modelcontextprotocol/serverInfo': { name } },
      }),
      'tools/list': () => ({ tools: server.tools }),
      'tools/call': () => answer(params, signal),
    }[method]();
    return new Response(
      `{"jsonrpc":"2.0","id":${id},"result":${typeof result === 'string' ? result : JSON.stringify(result)}}`,
    );
  };
  return server;
}

/** A connected playground. With no `server`, it talks to the demo's. */
export async function playground(server, properties = {}, children = '') {
  const element = await fixture(`<mcp-playground>${children}</mcp-playground>`);
  Object.assign(element, { endpoint: '/mcp', fetch: server?.fetch, ...properties });
  await element.connect();
  return element;
}

export function record(target, type) {
  const events = [];
  target.addEventListener(type, (event) => events.push(event));
  return events;
}

export const failureOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error('Expected a rejection')),
    (error) => error,
  );

/** The file that a click downloads. */
export async function downloadOf(button) {
  const { click: nativeClick } = HTMLAnchorElement.prototype;
  const anchor = await new Promise((resolve) => {
    HTMLAnchorElement.prototype.click = function () {
      resolve(this);
    };
    button.click();
  });
  HTMLAnchorElement.prototype.click = nativeClick;
  return {
    name: anchor.download,
    bytes: new Uint8Array(await (await fetch(anchor.href)).arrayBuffer()),
  };
}
