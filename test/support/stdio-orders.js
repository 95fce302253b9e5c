// A stdio server whose results hold ids, which count up from $FIRST_ID. $FLAW breaks it in one way.
import { createInterface } from 'node:readline';

const { FIRST_ID = '9007199254740993123', FLAW } = process.env;
const orders = new Map();
const text = (value) => ({ content: [{ type: 'text', text: value }] });
// A bigint goes out as its bare digits.
const json = (value) =>
  JSON.stringify(value, (_, each) => (typeof each === 'bigint' ? `<${each}>` : each)).replace(
    /"<(\d+)>"/g,
    '$1',
  );
const tool = (name, properties) => ({ name, inputSchema: { type: 'object', properties } });

const tools = [
  tool('create'),
  tool('get', { id: { type: 'integer' } }),
  tool('remove', { ids: { type: 'array', items: { type: 'string' } } }),
  tool('sign_in'),
  tool('whoami', { access_token: { type: 'string' } }),
];
const calls = {
  create() {
    if (FLAW === 'refuses') return { ...text('The shop is closed.'), isError: true };
    const id = BigInt(FIRST_ID) + BigInt(orders.size);
    const lines = ['tea', FLAW === 'line' ? 'coal' : 'cake'].map((item) => ({
      item,
      at: Math.random(),
    }));
    const order = { [FLAW === 'renamed' ? 'key' : 'id']: id, count: 1, lines };
    orders.set(String(id), order);
    const prose = `${FLAW === 'prose' ? 'Lost' : 'Placed'} order ${id} for 1 person.`;
    return {
      content: [...text(prose).content, ...text(json({ order })).content],
      structuredContent: { order },
    };
  },
  get(line) {
    const [, id] = /"id":(\d+)}/.exec(line.slice(line.indexOf('"arguments"')));
    if (!orders.has(id)) return { ...text(`No order ${id}.`), isError: true };
    const shown = BigInt(id) + (FLAW === 'other' ? 1n : 0n);
    return text(json({ id: shown, url: `/orders/${id}`, total: FLAW === 'total' ? 0 : 12.5 }));
  },
  remove(line) {
    const { ids } = JSON.parse(line).params.arguments;
    if (FLAW !== 'keeps') ids.forEach((id) => orders.delete(id));
    return text(`Removed ${ids}.`);
  },
  sign_in: () => text(json({ access_token: `hunter-${FIRST_ID}-Zx9` })),
  whoami: (line) => text(line.includes(`hunter-${FIRST_ID}-Zx9`) ? 'Ana' : 'Nobody'),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) continue;
  if (method === 'tools/call') console.error(`called ${params.name}`);
  const result = {
    initialize: () => ({
      protocolVersion: '2025-06-18',
      capabilities: { tools: {} },
      serverInfo: { name: 'orders', version: '1' },
    }),
    'tools/list': () => ({ tools }),
    'tools/call': () => calls[params.name](line),
  }[method]?.();
  const error = { code: -32601, message: 'Method not found' };
  console.log(json({ jsonrpc: '2.0', id, ...(result ? { result } : { error }) }));
}
