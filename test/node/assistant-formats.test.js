import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PortableNames } from '../../dist/lib/assistant/portable-names.js';
import { portableSchema } from '../../dist/lib/assistant/portable-schema.js';
import { proseSoFar, readTextCalls } from '../../dist/lib/assistant/text-calls.js';

const seeded = { seed: 5, numRuns: 300 };
const read = (text) => readTextCalls(text, (name) => name === 'add');
const CALL = '{"tool": "add", "parameters": {"a": "}\\""}}';

for (const [text, prose] of [
  [CALL, ''],
  [`Sure {really}.\n\`\`\`json\n${CALL}\n\`\`\`\nOne moment.`, 'Sure {really}.\n\nOne moment.'],
  [`A 5" nail {"open: ${CALL}`, 'A 5" nail {"open:'],
  ['<tool_call>\n{"name": "add", "arguments": {"a": "}\\""}}\n</tool_call>', ''],
  ['{"why": "sum", "parameters": {"a": "}\\""}, "tool": "add"}', ''],
]) {
  test(`finds the call in ${JSON.stringify(text)}`, () => {
    assert.deepEqual(read(text), { calls: [{ name: 'add', arguments: { a: '}"' } }], prose });
  });
}

test('data is no call', () => {
  for (const text of ['{"name": "add"}', '{"tool": "hammer"}', `{"example": ${CALL}}`]) {
    assert.deepEqual(read(text), { calls: [], prose: text });
  }
});

test('a call in broken JSON is reported, not repaired', () => {
  const text = `{"tool": "add", "parameters": {"a": 1`;
  assert.deepEqual(read(text).calls, [{ name: 'add', arguments: text }]);
});

test('a call and the model’s thinking are not shown while they stream', () => {
  assert.equal(proseSoFar('<think>Hm</think>Sure.\n```json\n{"tool": "a'), 'Sure.');
});

test('any arguments survive any prose around them', async () => {
  const prose = fc.string().filter((text) => !text.includes('{'));
  const args = fc.dictionary(fc.string(), fc.oneof(fc.string({ unit: 'binary' }), fc.integer()));
  const property = fc.property(prose, args, prose, (before, parameters, after) => {
    const { calls } = read(before + JSON.stringify({ tool: 'add', parameters }) + after);
    assert.equal(JSON.stringify(calls), JSON.stringify([{ name: 'add', arguments: parameters }]));
  });
  await fc.assert(property, seeded);
});

test('any names become distinct names that the APIs accept, and map back', async () => {
  const name = fc.oneof(
    fc.string({ maxLength: 2 }),
    fc.string().map((s) => 'a'.repeat(63) + s),
  );
  const property = fc.property(fc.uniqueArray(name, { size: 'medium' }), (originals) => {
    const names = new PortableNames();
    const portable = originals.map((original) => names.of(original));
    for (const each of portable) assert.match(each, /^[\w-]{1,64}$/);
    assert.deepEqual(
      portable.map((each) => names.original(each)),
      originals,
    );
  });
  await fc.assert(property, seeded);
});

test('a union at the top becomes one object', () => {
  const branch = (kind, key) => ({
    properties: { kind: { const: kind }, [key]: { type: 'number' } },
    required: ['kind', key],
  });
  assert.deepEqual(portableSchema({ oneOf: [branch('a', 'x'), branch('b', 'y')] }).schema, {
    type: 'object',
    properties: {
      kind: { anyOf: [{ enum: ['a'] }, { enum: ['b'] }] },
      x: { type: 'number' },
      y: { type: 'number' },
    },
    required: ['kind'],
  });
});

test('references are written out, and older drafts and patterns reworded', () => {
  const properties = {
    next: { $ref: '#/$defs/node' },
    pair: { type: 'array', items: [{ type: 'string' }], required: true },
    list: { type: 'array' },
    code: { type: 'string', pattern: '\\d+', exclusiveMinimum: true },
  };
  assert.deepEqual(
    portableSchema({ $ref: '#/$defs/node', $defs: { node: { properties } } }).schema.properties,
    {
      next: {},
      pair: { type: 'array', items: { type: 'string' } },
      list: { type: 'array', items: {} },
      code: { type: 'string', description: '(pattern: "\\\\d+")' },
    },
  );
});

test('an argument with an unusual name is renamed and named back', () => {
  const { schema, restore } = portableSchema({
    properties: { $top: {}, _top: {} },
    required: ['$top'],
  });
  const [renamed, kept] = Object.keys(schema.properties);
  assert.deepEqual([schema.required, kept], [[renamed], '_top']);
  assert.deepEqual(restore({ [renamed]: 1, _top: 2 }), { $top: 1, _top: 2 });
});

test('references that multiply stay small', () => {
  const level = (n) => ({
    properties: Object.fromEntries(
      [...'abcdefgh'].map((key) => [key, { $ref: `#/$defs/${n + 1}` }]),
    ),
  });
  const $defs = Array.from({ length: 30 }, (_, n) => level(n));
  assert.ok(JSON.stringify(portableSchema({ ...level(0), $defs }).schema).length < 20_000);
});
