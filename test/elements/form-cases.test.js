import { expect } from '@open-wc/testing';
import {
  all,
  click,
  control,
  enter,
  fakeServer,
  find,
  nextFrame,
  parts,
  playground,
  until,
} from './support.js';

const object = (properties, required, more) => ({ type: 'object', properties, required, ...more });
const [string, integer, number] = ['string', 'integer', 'number'].map((type) => ({ type }));
const one = (id, schema, steps, expected) => ({
  id,
  inputSchema: object({ v: schema }),
  steps,
  expect: expected,
});
const type = (text, pointer = '/v') => ({ pointer, type: text });
const choose = (value, pointer = '/v') => ({ pointer, choose: value });
const act = (part, pointer = '/v') => ({ pointer, part });
const blocked = (pointer = '/v') => ({ blocked: pointer });

const numbers = Object.entries({
  '1e3': '1e3',
  '6.0': '6.0',
  '+5': '5',
  '.5': '0.5',
  '-.5': '-0.5',
  ' 7 ': '7',
  '１２': '12',
  '−3': '-3',
  '-0': '-0',
  '0.1000000000000000055': '0.1000000000000000055',
});
const address = object({ country: { enum: ['US', 'TW'] } }, ['country'], {
  if: { properties: { country: { const: 'US' } }, required: ['country'] },
  then: object({ zip: string }, ['zip']),
  else: object({ district: string }),
});

const pet = {
  $ref: '#/$defs/Pet',
  $defs: {
    Pet: { oneOf: [{ $ref: '#/$defs/Cat' }, { $ref: '#/$defs/Dog' }] },
    ...Object.fromEntries(
      ['Cat', 'Dog'].map((kind) => [
        kind,
        {
          allOf: [
            { $ref: '#/$defs/Pet' },
            object({ kind: { const: kind }, age: integer }, ['kind']),
          ],
        },
      ]),
    ),
  },
};

const moreCases = [
  {
    id: 'a nested field under a condition keeps its first key',
    inputSchema: object(
      { name: string, z: string, at: object({ street: string, city: string }) },
      ['at'],
      { dependentRequired: { z: ['name'] } },
    ),
    steps: [type('s', '/at/street'), type('n', '/name'), type('Paris', '/at/city')],
    expect: '{"name":"n","at":{"street":"s","city":"Paris"}}',
  },
  {
    id: 'a condition that hides an earlier field',
    inputSchema: object({ id: string, url: string, note: string }, [], {
      dependentSchemas: { url: { properties: { id: false } } },
    }),
    steps: [type('http', '/url')],
    expect: '{"url":"http"}',
  },
  {
    id: 'subclasses that refer to their union',
    inputSchema: pet,
    steps: [choose('Dog', '/kind'), type('3', '/age')],
    expect: '{"kind":"Dog","age":3}',
  },
  {
    id: 'a required field that can have no value',
    inputSchema: object({ a: { ...string, enum: [] } }, ['a']),
    steps: [],
    expect: blocked('/a'),
  },
  one(
    'an unfolded object of constants',
    object({ type: { const: 'ephemeral' } }, ['type']),
    [{ pointer: '/v/type' }],
    '{"v":{"type":"ephemeral"}}',
  ),
  one(
    'Zod’s optional inside a union',
    { anyOf: [{ anyOf: [{ not: {} }, string] }, { type: 'null' }] },
    [type('hi')],
    '{"v":"hi"}',
  ),
  one(
    'the error is about the chosen alternative',
    {
      anyOf: [
        object({ name: string }, ['name']),
        object({ id: { ...integer, minimum: 1 } }, ['id']),
      ],
    },
    [{ pointer: '/v', variant: 1 }, type('0', '/v/id')],
    blocked('/v/id'),
  ),
  one(
    'null beside a choice and a number',
    { anyOf: [{ const: 'auto' }, integer, { type: 'null' }] },
    [act('set-null')],
    '{"v":null}',
  ),
  one(
    'typed JSON outlasts a switch of alternatives',
    { anyOf: [{ type: 'object' }, string] },
    [type('{"a":1}'), { pointer: '/v', variant: 1 }, { pointer: '/v', variant: 0 }],
    '{"v":{"a":1}}',
  ),
  ...['\\A[a-z]+\\z', '^[[:alnum:]]+$', '^\\pL+$'].map((pattern) =>
    one(
      `the pattern ${pattern} of another language`,
      { ...string, pattern },
      [type('abc')],
      '{"v":"abc"}',
    ),
  ),
  ...numbers.map(([typed, sent]) => one(`number ${typed}`, number, [type(typed)], `{"v":${sent}}`)),
  ...['1,5', '5.', '-', '1e', '007', '0x10', '1 000', 'Infinity', '10²'].map((typed) =>
    one(`number ${typed} blocks`, number, [type(typed)], blocked()),
  ),
  one('1.0 is an integer', integer, [type('1.0')], '{"v":1.0}'),
  one('a far-off fraction is not', integer, [type('1.00000000000000000001')], blocked()),
  one('a string keeps its spaces and lines', string, [type(' a\n b ')], '{"v":" a\\n b "}'),
  one(
    'a format is only a hint',
    { type: 'string', format: 'email' },
    [type(' nobody ')],
    '{"v":" nobody "}',
  ),
  one('a pattern is checked', { type: 'string', pattern: '^[\\w-.]+$' }, [type('a b')], blocked()),
  one(
    'a pattern that the u flag rejects still applies',
    { type: 'string', pattern: '^[\\w-.]+\\_$' },
    [type('a-b_')],
    '{"v":"a-b_"}',
  ),
  one(
    'an invalid pattern is left to the server',
    { type: 'string', pattern: '(?P<a' },
    [type('x')],
    '{"v":"x"}',
  ),
  one(
    'an explosive pattern is matched in linear time',
    { type: 'string', pattern: '^(a+)+$' },
    [{ pointer: '/v', paste: `${'a'.repeat(60)}!` }],
    blocked(),
  ),
  one(
    'one with a lookahead is left to the server',
    { type: 'string', pattern: '^(?=a)(a+)+$' },
    [{ pointer: '/v', paste: `${'a'.repeat(60)}!` }],
    `{"v":"${'a'.repeat(60)}!"}`,
  ),
  one('typing replaces null', { type: ['string', 'null'] }, [choose(null), type('x')], '{"v":"x"}'),
  one(
    'null can be put back to not set',
    { type: 'string', nullable: true },
    [choose(null), act('clear')],
    '{}',
  ),
  one(
    'nullable: true beside allOf',
    { nullable: true, allOf: [integer] },
    [choose(null)],
    '{"v":null}',
  ),
  one('an explicitly empty list', { type: 'array', items: string }, [act('set-empty')], '{"v":[]}'),
  one('an explicitly empty object', object({ a: string }), [act('set-empty')], '{"v":{}}'),
  one(
    'an emptied optional object',
    object({ a: string, b: { ...integer, default: 1 } }, ['a', 'b']),
    [type('x', '/v/a'), { pointer: '/v/a', clear: true }, { pointer: '/v/b', clear: true }],
    '{}',
  ),
  one(
    'an optional object in which a default still stands',
    object({ a: string, b: { ...integer, default: 1 } }, ['a', 'b']),
    [type('x', '/v/a'), { pointer: '/v/a', clear: true }],
    blocked('/v/a'),
  ),
  one('a blank row blocks', { type: 'array', items: string }, [type('b', '/v/1')], blocked('/v/0')),
  one(
    'rows move',
    { type: 'array', items: integer },
    [type('1', '/v/0'), type('2', '/v/1'), act('move', '/v/1')],
    '{"v":[2,1]}',
  ),
  one(
    'the last row removed',
    { type: 'array', items: integer },
    [type('1', '/v/0'), act('remove', '/v/0')],
    '{}',
  ),
  one(
    'an array with no items',
    { type: 'array' },
    [type('6.0', '/v/0'), type('"a"', '/v/1')],
    '{"v":[6.0,"a"]}',
  ),
  one(
    'long ids that round alike are unique',
    { type: 'array', items: integer, uniqueItems: true },
    [type('9007199254740993', '/v/0'), type('9007199254740992', '/v/1')],
    '{"v":[9007199254740993,9007199254740992]}',
  ),
  one(
    'a tuple',
    { type: 'array', prefixItems: [string, integer], items: false },
    [type('a', '/v/0'), type('2', '/v/1')],
    '{"v":["a",2]}',
  ),
  one(
    'a draft-07 tuple with a gap',
    { type: 'array', items: [string, integer] },
    [type('2', '/v/1')],
    blocked('/v/0'),
  ),
  one(
    'a map',
    { type: 'object', additionalProperties: integer },
    [{ pointer: '/v', key: 'a/b' }, type('3', '/v/a~1b')],
    '{"v":{"a/b":3}}',
  ),
  one(
    'a map key that is taken',
    { type: 'object', additionalProperties: { ...integer, default: 1 } },
    [
      { pointer: '/v', key: 'a' },
      { pointer: '/v', key: 'a' },
    ],
    blocked('/v/a'),
  ),
  one(
    'pattern properties',
    {
      type: 'object',
      patternProperties: { '^s_': string, '^n_': number },
      additionalProperties: false,
    },
    [{ pointer: '/v', key: 'n_1' }, type('4', '/v/n_1')],
    '{"v":{"n_1":4}}',
  ),
  one(
    'a type array',
    { type: ['string', 'number'] },
    [type('5'), { pointer: '/v', variant: 1 }],
    '{"v":5}',
  ),
  one(
    'a union in array items',
    { type: 'array', items: { anyOf: [string, object({ id: integer }, ['id'])] } },
    [type('a', '/v/0'), type('', '/v/1'), { pointer: '/v/1', variant: 1 }, type('2', '/v/1/id')],
    '{"v":["a",{"id":2}]}',
  ),
  one('then brings a required field', address, [choose('US', '/v/country')], blocked('/v/zip')),
  one(
    'else drops it',
    address,
    [
      choose('US', '/v/country'),
      type('1', '/v/zip'),
      choose('TW', '/v/country'),
      type('Da’an', '/v/district'),
    ],
    '{"v":{"country":"TW","district":"Da’an"}}',
  ),
  {
    id: 'dependentRequired',
    inputSchema: object({ card: string, cvc: string }, [], {
      dependentRequired: { card: ['cvc'] },
    }),
    steps: [type('4', '/card')],
    expect: blocked('/cvc'),
  },
  {
    id: 'a union at the root',
    inputSchema: {
      oneOf: [
        object({ op: { const: 'get' }, id: integer }, ['op', 'id']),
        object({ op: { const: 'list' } }, ['op']),
      ],
    },
    steps: [choose('get', '/op'), type('7', '/id')],
    expect: '{"op":"get","id":7}',
  },
  {
    id: 'allOf merges',
    inputSchema: {
      allOf: [object({ a: string }, ['a']), object({ a: { minLength: 2 }, b: integer })],
    },
    steps: [type('x', '/a')],
    expect: blocked('/a'),
  },
  {
    id: 'a default of null that its schema rejects',
    inputSchema: object({ a: { ...string, default: null } }, ['a']),
    steps: [],
    expect: blocked('/a'),
  },
  {
    id: 'a required const',
    inputSchema: object({ a: { const: 'x' }, b: { const: 'y' } }, ['a']),
    steps: [],
    expect: '{"a":"x"}',
  },
  {
    id: 'names that the DOM or JavaScript also use',
    inputSchema: JSON.parse(
      '{"properties":{"name":{"type":"string"},"action":{"type":"string"},"elements":{"type":"string"},"__proto__":{"type":"string"},"constructor":{"type":"string"},"a b~":{"type":"string"}}}',
    ),
    steps: ['name', 'action', 'elements', '__proto__', 'a b~0'].map((name) =>
      type('1', `/${name}`),
    ),
    expect: '{"name":"1","action":"1","elements":"1","__proto__":"1","a b~":"1"}',
  },
];

const at = (pointer) => `[data-pointer="${pointer}"]`;

/** The field at a pointer, after adding the rows and unfolding the objects on the way to it. */
async function reach(root, pointer) {
  for (let attempt = 0; attempt < 9; attempt++) {
    const field = parts(root, 'field', at(pointer)).pop();
    if (field) return field;
    parts(root, 'add')
      .filter(({ dataset }) => pointer.startsWith(`${dataset.pointer}/`))
      .sort((a, b) => b.dataset.pointer.length - a.dataset.pointer.length)[0]
      .click();
    await nextFrame();
  }
  throw new Error(`No field at ${pointer}`);
}

async function perform(root, step) {
  const field = await reach(root, step.pointer);
  const own = (name) => field.querySelector(`:scope > div [part="${name}"]:enabled`);
  const input = field.querySelector('[part~=input]');
  if (step.part) own(step.part).click();
  else if ('variant' in step)
    await enter(own('variant'), own('variant').options[step.variant].value);
  else if ('key' in step) {
    await click(root, 'add', at(step.pointer));
    await nextFrame();
    await enter(parts(root, 'key').pop(), step.key);
  } else if (step.clear) await enter(input, '');
  else if (step.paste) await enter(input, step.paste);
  else if ('type' in step) for (const key of step.type) await enter(input, input.value + key);
  else if (!('choose' in step)) return;
  else if (input.localName === 'select') await enter(input, JSON.stringify(step.choose));
  else own(step.choose === null ? 'set-null' : 'set-empty').click();
  await nextFrame();
}

const sharedCases = await (await fetch(new URL('form-cases.json', import.meta.url))).json();

describe('what the form sends', () => {
  for (const { id, inputSchema, steps, expect: expected } of [...sharedCases, ...moreCases]) {
    it(id, async () => {
      const server = fakeServer([{ name: 'case', inputSchema }]);
      const root = await playground(server, { tool: 'case' });
      await find(root, 'form');
      for (const step of steps) await perform(root, step);
      await click(root, 'run');
      await until(() => server.calls.length || parts(root, 'field-error').length);
      expect(server.calls.map(({ args }) => args)).to.deep.equal(
        expected.blocked ? [] : [expected],
      );
      if (!expected.blocked) return;
      const invalid = await control(root, expected.blocked);
      expect(invalid.getAttribute('aria-invalid')).to.equal('true');
      expect(all(invalid.closest('[part=field]'), '[part=field-error]')).to.have.length(1);
      expect(invalid.getRootNode().activeElement === invalid).to.equal(true);
    });
  }
});
