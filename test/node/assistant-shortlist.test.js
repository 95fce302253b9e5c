import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createShortlist, prepareShortlist } from '../../dist/lib/assistant/index.js';
import { hasCorpus, placesOf, requestSets } from '../support/shortlist-score.js';

const tools = [
  {
    name: 'paint',
    description: 'Paints the panel.',
    triggers: ['color', 'dark mode', '背景', '🎨'],
  },
  { name: 'add', description: 'Adds two numbers.' },
  { name: 'deleteInvoice', description: 'Deletes an invoice.' },
  { name: 'list_invoices', description: 'Lists the invoices.' },
  { name: 'tianqi', description: '查询城市的天气预报' },
  { name: 'yoyaku', description: '会議室を予約します' },
  { name: 'route', inputSchema: { properties: { by: { enum: ['bicycle', 'ferry'] } } } },
];
const shortlist = createShortlist(tools);
const namesFor = (...args) => shortlist(...args).map(({ name }) => name);

for (const [text, name] of [
  ['add 3 and 5', 'add'],
  ['what is 3 plus 5?', 'add'],
  ['Nicer COLOURS, please', 'paint'],
  ['switch to dark-mode', 'paint'],
  ['ｃｏｌｏｒ', 'paint'],
  ['🎨', 'paint'],
  ['把背景换成蓝色', 'paint'],
  ['明天北京天气怎么样', 'tianqi'],
  ['明日の会議室を予約したい', 'yoyaku'],
  ['get rid of that invoice', 'deleteInvoice'],
  ['which invocies are there?', 'list_invoices'],
  ['by ferry', 'route'],
]) {
  test(`“${text}” means ${name}`, () => assert.equal(namesFor(text)[0], name));
}

test('small talk matches nothing', () => {
  for (const text of ['', 'Hello, how are you?', 'I like rainy days', '你好', 'thanks!']) {
    assert.deepEqual(namesFor(text, { previous: 'What can I do for you?' }), []);
  }
});

test('a trigger matches whole words only', () => {
  assert.deepEqual(createShortlist([{ name: 'x', triggers: ['red', ''] }])('credit'), []);
});

test('a trigger in the message before counts, but less than one in the message', () => {
  const [earlier] = shortlist('I like rainy days', { previous: 'Which colour would you like?' });
  assert.deepEqual([earlier.name, earlier.triggers], ['paint', ['color']]);
  assert.ok(earlier.confidence < shortlist('colour')[0].confidence);
});

test('a new subject beats a trigger in the message before, which still keeps a place', () => {
  const options = { previous: 'Which colour would you like?' };
  assert.deepEqual(namesFor('add 3 and 5', options), ['add', 'paint']);
  const adders = Array.from({ length: 9 }, (_, n) => ({ name: `add_number_${n}` }));
  const crowded = createShortlist([...adders, ...tools])('add a number', options);
  assert.deepEqual([crowded.length, crowded.at(-1).name], [8, 'paint']);
});

test('the request is found after a long paste', () => {
  assert.equal(namesFor(`${'lorem ipsum '.repeat(1e5)} now add them`)[0], 'add');
});

test('an index built in slices lets other work run, and ranks alike', async () => {
  const many = Array.from({ length: 20_000 }, (_, n) => ({ ...tools[n % 7], name: `t${n}` }));
  let ran = false;
  setTimeout(() => (ran = true));
  const sliced = await prepareShortlist(many);
  assert.ok(ran);
  assert.deepEqual(sliced('invoices'), createShortlist(many)('invoices'));
});

test('any tools and any text give an ordered list within the limit', async () => {
  const text = fc.oneof(fc.string({ unit: 'grapheme' }), fc.lorem(), fc.constant('constructor'));
  const junk = fc.jsonValue();
  const tool = fc.record({
    name: text,
    description: fc.oneof(text, junk),
    inputSchema: junk,
    triggers: junk,
  });
  const property = fc.property(fc.array(tool), text, fc.nat(4), (list, message, limit) => {
    const scores = createShortlist(list)(message, { limit }).map(({ confidence }) => confidence);
    assert.ok(scores.length <= limit);
    assert.ok(scores.every((score, at) => score > 0 && score <= (scores[at - 1] ?? 1)));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

for (const [name, read] of Object.entries(requestSets)) {
  test(`a right tool is listed for 80% of the ${name} requests`, { skip: !hasCorpus }, (t) => {
    const places = placesOf(read());
    const listed = places.filter((place) => place >= 0).length;
    t.diagnostic(`${listed} of ${places.length}; first for ${places.filter((p) => !p).length}`);
    assert.ok(listed / places.length >= 0.8);
  });
}
