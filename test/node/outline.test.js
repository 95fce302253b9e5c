import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fill } from '../../dist/lib/base/text.js';
import { parseJson } from '../../dist/lib/client.js';
import japanese from '../../dist/lib/locales/ja/index.js';
import {
  descendantsOf,
  displayValue,
  outlineOf,
  outlineStrings,
  say,
  wordParameter,
} from '../../dist/lib/reference/outline/index.js';
import { seeded } from '../support/arguments.js';

const speak = (table) => (key, params) => fill(table[key], params);
const t = speak(outlineStrings);
const object = (properties, more) => ({ type: 'object', properties, ...more });
const ref = (name) => ({ $ref: `#/$defs/${name}` });
const string = { type: 'string' };
const inputOf = (inputSchema) => outlineOf('tool', { name: 'tool', inputSchema }).input;
const only = (schema) => inputOf(object({ v: schema })).children[0];

/** One line for each parameter and alternative. */
const lines = (root) =>
  descendantsOf(root).map((parameter) => {
    const { type, limits, presence, notes } = wordParameter(parameter, t);
    return [parameter.pointer, type, ...limits, presence, ...notes].filter(Boolean).join(' | ');
  });

describe('an outline', () => {
  it('has every parameter at every depth', () => {
    const stop = object(
      { 'a/b': { type: 'integer', minimum: 1, maximum: 9 } },
      { required: ['a/b'] },
    );
    const schema = object(
      {
        stops: { type: 'array', items: stop, minItems: 2, uniqueItems: true },
        labels: { type: 'object', additionalProperties: object({ url: { format: 'uri' } }) },
        headers: { type: 'object', patternProperties: { '^x-': string } },
        pair: { type: 'array', prefixItems: [string, { type: 'number' }], minItems: 1 },
        tags: { type: 'array', items: { type: 'string', maxLength: 5 } },
        never: false,
      },
      { required: ['stops'] },
    );
    assert.deepEqual(lines(inputOf(schema)), [
      '/stops | object[] | ≥ 2 items | no duplicates | required',
      '/stops/*/a~1b | integer | 1 – 9 | required',
      '/labels | object',
      '/labels/* | object | Under any name.',
      '/labels/*/url | string | uri',
      '/headers | object',
      '/headers/* | string | Under any name that matches ^x-',
      '/pair | array | ≥ 1 item',
      '/pair/0 | string | required',
      '/pair/1 | number',
      '/tags | string[] | each: length ≤ 5',
    ]);
  });

  it('names types in the reader’s language', () => {
    for (const [schema, english, inJapanese] of [
      [{ anyOf: [string, { type: 'null' }] }, 'string or null', /^文字列.*null$/],
      [
        { type: 'array', items: { type: ['string', 'number'] } },
        '(string or number)[]',
        /）の配列$/,
      ],
      [{ enum: [1, 2] }, 'integer', /^整数$/],
      [{}, 'any', /^任意の型$/],
    ]) {
      assert.equal(say(only(schema).type, t), english);
      assert.match(say(only(schema).type, speak(japanese)), inJapanese);
    }
  });

  it('keeps choices with their titles, and values digit for digit', () => {
    const oneOf = [{ const: 's', title: 'Small', description: 'Fits a hand.' }, { const: 'l' }];
    assert.deepEqual(only({ type: 'array', items: { oneOf } }).choices, [
      { json: '"s"', title: 'Small', description: 'Fits a hand.' },
      { json: '"l"', title: '', description: '' },
    ]);
    assert.deepEqual(only({ type: 'boolean' }).choices, []);
    assert.equal(only({ anyOf: [{ enum: ['auto'] }, string] }).acceptsOthers, true);
    const id = only(parseJson('{"type":"integer","default":9007199254740993,"deprecated":true}'));
    assert.deepEqual([id.default, id.deprecated], ['9007199254740993', true]);
    const values = ['"fast"', '"1"', '"true"', '""', '" a"', '"a\\nb"', '1'];
    assert.deepEqual(values.map(displayValue), ['fast', ...values.slice(1)]);
  });

  it('lists alternatives, and what they share only once', () => {
    const pet = only({
      ...object({ name: string }),
      oneOf: [
        object({ kind: { const: 'cat' } }),
        object({ kind: { const: 'dog' }, breed: string }),
      ],
    });
    const names = ({ children }) => children.map(({ name }) => name);
    assert.deepEqual(names(pet), ['name']);
    assert.deepEqual(
      pet.alternatives.map((each) => [each.name, ...names(each)]),
      [
        ['kind: "cat"', 'kind'],
        ['kind: "dog"', 'kind', 'breed'],
      ],
    );
    const plain = only({ anyOf: [{ type: 'object', description: 'Values.' }, string] });
    assert.deepEqual([plain.description, plain.alternatives], ['Values.', []]);
  });

  it('words conditions', () => {
    const root = inputOf(
      object(
        { country: string, zip: string, card: string, cvc: string },
        {
          if: { properties: { country: { const: 'US' } } },
          then: { required: ['zip'] },
          else: { properties: { region: string, zip: false } },
          dependentRequired: { card: ['cvc'] },
          anyOf: [{ required: ['country'] }, { required: ['card'] }],
        },
      ),
    );
    assert.deepEqual(wordParameter(root, t).notes, ['Has at least one of: country, card.']);
    assert.deepEqual(lines(root), [
      '/country | string',
      '/zip | string | Required when country is "US". | Not allowed unless country is "US".',
      '/card | string',
      '/cvc | string | Required when card is set.',
      '/region | string | Applies unless country is "US".',
    ]);
  });

  it('names recursion', () => {
    const node = object({
      next: { anyOf: [ref('node'), { type: 'null' }] },
      all: { items: { $ref: '#' } },
    });
    assert.deepEqual(lines(inputOf(object({ head: ref('node') }, { $defs: { node } }))), [
      '/head | object',
      '/head/next | object or null | Recursive: the same shape as “head”.',
      '/head/all | object[] | Recursive: the same shape as the top level.',
    ]);
  });

  it('spells a shared shape out again, until its uses multiply', () => {
    const doubling = (levels) => {
      const $defs = { [levels]: object({ leaf: string }) };
      for (let level = 0; level < levels; level++)
        $defs[level] = object({ a: ref(level + 1), b: ref(level + 1) });
      return lines(inputOf({ ...ref(0), $defs }));
    };
    assert.deepEqual(doubling(1).slice(2), ['/b | object', '/b/leaf | string']);
    const many = doubling(40);
    assert.equal(many.length, 81);
    assert.equal(many.at(-1), '/b | object | The same shape as “a”, where it is spelled out.');
  });

  it('says where a chain of references is cut off, or a schema is flawed', () => {
    const $defs = Object.fromEntries(
      Array.from({ length: 3000 }, (_, index) => [index, object({ a: ref(index + 1) })]),
    );
    assert.match(lines(inputOf({ ...ref(0), $defs })).at(-1), /left out here/);
    assert.match(
      lines(inputOf(object({ a: ref('gone'), b: string })))[0],
      /refers to #\/\$defs\/gone/,
    );
  });

  it('is finite, plain JSON for any tangle of references', () => {
    const random = seeded(7);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const schema = (depth) => {
      const inner = () =>
        depth ? schema(depth - 1) : pick([ref(0), ref(1), ref(2), string, true]);
      const keyword = () =>
        pick([
          () => ({ properties: { a: inner(), b: inner() } }),
          () => ({ [pick(['items', 'additionalProperties'])]: inner() }),
          () => ({ [pick(['anyOf', 'oneOf', 'allOf', 'prefixItems'])]: [inner(), inner()] }),
          () => ({ if: { required: ['a'] }, then: { properties: { c: inner() } } }),
          () => ({ type: pick(['object', 'array', ['string', 'number'], ['object', 'array']]) }),
        ])();
      return { ...keyword(), ...keyword() };
    };
    for (let round = 0; round < 150; round++) {
      const $defs = { 0: schema(1), 1: schema(1), 2: schema(0) };
      const root = inputOf(object({ v: ref(0) }, { $defs }));
      assert.deepEqual(JSON.parse(JSON.stringify(root)), root);
      assert.ok(lines(root).length < 11_000);
    }
  });

  it('says only what the annotations declare', () => {
    const said = (annotations) =>
      outlineOf('tool', { name: 'a', annotations }).annotations.map(({ text }) => say(text, t));
    assert.deepEqual(said({ title: 'A', readOnlyHint: 'yes' }), []);
    assert.deepEqual(said({ readOnlyHint: false }), ['May change data.']);
    assert.deepEqual(said({ readOnlyHint: true, idempotentHint: false }), ['Changes nothing.']);
    assert.deepEqual(said({ destructiveHint: true, openWorldHint: false }), [
      'May delete or overwrite data.',
      'Stays within its own system.',
    ]);
  });

  it('covers prompts, resources and templates', () => {
    const prompt = outlineOf('prompt', {
      name: 'p',
      arguments: [{ name: 'code', required: true }],
    });
    assert.deepEqual(lines(prompt.input), ['/code | string | required']);
    const resource = outlineOf('resource', { uri: 'a://b', name: 'B', mimeType: 'text/csv' });
    assert.deepEqual(
      [resource.name, resource.title, say(resource.returns.notes[0], t)],
      ['a://b', 'B', 'Content of type text/csv.'],
    );
    const read = (uri) => ({ resource: uri, result: { contents: [{ text: 'hi' }] } });
    const examples = ['a://users/7', 'a://users/7/posts', 'a://teams/7'].map(read);
    const template = outlineOf('template', { uriTemplate: 'a://users/{id}{?tab}' }, examples);
    assert.deepEqual(lines(template.input), ['/id | string | required', '/tab | string']);
    assert.deepEqual(
      template.returns.examples.map(({ request }) => request),
      ['a://users/7'],
    );
  });
});

describe('what a tool returns', () => {
  const returns = (definition, ...results) =>
    outlineOf('tool', { name: 'a', ...definition }, [
      { tool: 'other', result: { structuredContent: { other: 1 } } },
      ...results.map((result) => ({ tool: 'a', result })),
    ]).returns;
  const text = (value) => ({ content: [{ type: 'text', text: value }] });
  const notes = (given) => given.notes.map((note) => say(note, t)).join(' ');

  it('comes from its output schema, which need not be an object', () => {
    const outputSchema = { type: 'array', items: object({ id: string }) };
    const { shape } = returns({ outputSchema }, text('{"b":1}'));
    assert.deepEqual([say(shape.type, t), ...lines(shape)], ['object[]', '/*/id | string']);
  });

  it('or else from the answers that succeeded', () => {
    const found = returns(
      {},
      text('{"id":1,"rows":[{"a":"x"},{"a":null,"b":true}]}'),
      text('{"id":"x"}'),
      { ...text('{"error":1}'), isError: true },
    );
    assert.deepEqual(lines(found.shape), [
      '/id | number or string',
      '/rows | object[]',
      '/rows/*/a | string or null',
      '/rows/*/b | boolean',
    ]);
    assert.match(notes(found), /taken from recorded examples/);
    assert.equal(found.examples.length, 2);
  });

  it('is never guessed', () => {
    assert.match(notes(returns({})), /does not describe/);
    assert.equal(returns({}, text('[not JSON')).shape, undefined);
    assert.match(
      notes(returns({}, { content: [{ type: 'image', mimeType: 'image/png' }] })),
      /image\/png/,
    );
  });
});
