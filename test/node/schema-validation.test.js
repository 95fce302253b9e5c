import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseTypedJson } from '../../dist/lib/base/json.js';
import { fill } from '../../dist/lib/base/text.js';
import { sameJson } from '../../dist/lib/base/values.js';
import japanese from '../../dist/lib/locales/ja/schema.js';
import { documentOf } from '../../dist/lib/schema/document.js';
import { rootField } from '../../dist/lib/schema/fields/compile.js';
import { readJson } from '../../dist/lib/schema/read-json.js';
import { validate } from '../../dist/lib/schema/validation/validate.js';
import { isValid } from '../support/arguments.js';

const seed = 20270102;
const range = (length, make = (index) => index) =>
  Array.from({ length }, (_, index) => make(index));
const messages = async (schema, value) =>
  (await validate(schema, value)).issues.map(({ pointer, message }) =>
    `${pointer} ${message}`.trim(),
  );
const inJapanese = (issue) => fill(japanese[issue.code], issue.params, inJapanese);
const tagged = (mode, properties = {}) => ({
  type: 'object',
  properties: { mode: { const: mode }, ...properties },
  required: ['mode', ...Object.keys(properties)],
});

test('numbers are equal by their exact value', () => {
  for (const [a, b, same] of [
    ['1.000000000000000001', '1', false],
    ['1.123456789012345678', '1.1234567890123457', false],
    ['9007199254740993', '9007199254740992', false],
    ['1e-400', '0', false],
    ['1e400', '1e401', false],
    ['1e400', '10.0E399', true],
    ['12345678901234567890', '1.234567890123456789e19', true],
    ['1000000000000000000000', '1e+21', true],
    ['6.0', '6', true],
    ['-0.0', '0', true],
  ])
    assert.equal(sameJson(parseTypedJson(`[${a}]`), parseTypedJson(`[${b}]`)), same, `${a} ${b}`);
});

test('rules on numbers go by every digit', async () => {
  for (const [schema, good, bad] of [
    ['{"maximum":9223372036854775807}', '9223372036854775807', '9223372036854775808'],
    ['{"exclusiveMinimum":1}', '1.000000000000000001', '1.0'],
    ['{"exclusiveMaximum":-1}', '-1.000000000000000001', '-0.999999999999999999'],
    ['{"enum":[9007199254740993]}', '9007199254740993.0', '9007199254740992'],
    ['{"type":"integer"}', '1e400', '1.000000000000000001'],
    ['{"multipleOf":0.01}', '19.99', '19.991'],
    ['{"multipleOf":2}', '1e999999999', '9007199254740993'],
    [
      '{"uniqueItems":true}',
      '[9007199254740993,9007199254740992]',
      '[{"a":1,"b":2},{"b":2.0,"a":1}]',
    ],
  ]) {
    const count = async (text) =>
      (await messages(parseTypedJson(schema), parseTypedJson(text))).length;
    assert.deepEqual([await count(good), await count(bad)], [0, 1], schema);
  }
});

test('verdicts agree with an independent validator', async () => {
  const key = fc.constantFrom('a', 'b', 'c');
  const count = fc.nat(2);
  const { value, schema } = fc.letrec((tie) => {
    const sub = tie('schema');
    const map = (member) => fc.dictionary(key, member, { maxKeys: 2, noNullPrototype: true });
    const list = (member) => fc.array(member, { minLength: 1, maxLength: 3 });
    const rules = (keywords, member) =>
      keywords.split(' ').map((keyword) => member.map((rule) => ({ [keyword]: rule })));
    const several = (...kinds) =>
      list(fc.oneof(...kinds.flat())).map((parts) => Object.assign({}, ...parts));
    return {
      value: fc.oneof(
        { maxDepth: 2 },
        fc.constantFrom(null, true, 0, 1, 2.5, '', 'a', 'b😀'),
        list(tie('value')),
        map(tie('value')),
      ),
      schema: fc.oneof(
        { maxDepth: 3 },
        fc.oneof(
          fc.boolean(),
          ...rules(
            'type',
            fc.constantFrom('string', 'integer', 'array', 'object', ['number', 'null']),
          ),
          ...rules('const', fc.constantFrom(0, 1, 'a', null)),
          ...rules('enum', list(tie('value'))),
        ),
        {
          weight: 4,
          arbitrary: several(
            rules(
              'minimum exclusiveMaximum minLength maxLength minItems maxItems minProperties maxProperties',
              count,
            ),
            rules(
              'not items contains additionalProperties propertyNames unevaluatedProperties',
              sub,
            ),
            rules('anyOf oneOf allOf prefixItems', list(sub)),
            rules('properties patternProperties dependentSchemas', map(sub)),
            rules('required', list(key)),
            rules('dependentRequired', map(list(key))),
            rules('uniqueItems', fc.boolean()),
            fc.record({ if: sub, then: sub, else: sub }, { noNullPrototype: true }),
          ),
        },
      ),
    };
  });
  await fc.assert(
    fc.property(schema, fc.array(value, { minLength: 5, maxLength: 5 }), async (root, values) => {
      // This pair is a flaw, which is repaired.
      fc.pre(
        !/"required"/.test(JSON.stringify(root)) ||
          !/"additionalProperties":false/.test(JSON.stringify(root)),
      );
      for (const each of values)
        assert.equal(
          !(await validate(root, each)).issues.length,
          isValid(root, each),
          JSON.stringify(each),
        );
    }),
    { seed, numRuns: 400 },
  );
});

test('a union speaks of the alternative that was meant, or of them all', async () => {
  const unit = { unit: { enum: ['km'] } };
  const transport = { oneOf: [tagged('plane', unit), tagged('train', { unit: { enum: ['mi'] } })] };
  for (const [schema, value, ...expected] of [
    [transport, { mode: 'boat' }, '/mode Use one of: "plane", "train".'],
    [transport, { mode: 'train', unit: 'm' }, '/unit Use one of: "mi".'],
    [transport, { mode: 'train' }, '/unit This is required.'],
    [
      { anyOf: [transport, tagged('bus'), { type: 'null' }] },
      { mode: 1 },
      '/mode Use one of: "plane", "train", "bus".',
    ],
    [
      { anyOf: [{ const: 'a' }, { enum: ['b', 'a'] }, { type: 'integer' }] },
      'c',
      'Use one of: "a", "b".',
    ],
    [{ anyOf: [{ const: 'auto' }, { type: 'integer', minimum: 1 }] }, 0, 'Enter 1 or more.'],
    [
      { anyOf: [{ type: 'string' }, { type: ['array', 'null'] }] },
      1,
      'This must be of type string or array or null.',
    ],
    [{ anyOf: [{ required: ['id'] }, { required: ['name'] }] }, {}, 'Set one of: id, name.'],
  ])
    assert.deepEqual(await messages(schema, value), expected);
});

test('a pattern is explained by a sample that fits it, where there is one', async () => {
  const long = `^(${range(30).join('|')})$`;
  for (const [schema, expected] of [
    [{ format: 'date', pattern: '^\\d{4}-\\d\\d-\\d\\d$' }, 'Enter a value such as 2027-03-01'],
    [{ format: 'time', pattern: '^\\d\\d:\\d\\d$' }, 'Enter a value such as 09:30'],
    [{ format: 'email', pattern: '@corp\\.test$' }, 'This must match the pattern @corp\\.test$'],
    [{ pattern: long, examples: ['x', '17'] }, 'Enter a value such as 17'],
    [{ pattern: long, format: 'floor' }, 'Enter this in the “floor” format.'],
  ])
    assert.deepEqual(await messages(schema, '03/01/2027'), [expected]);
});

// Each of these takes minutes if values are compared in pairs, and is unchecked if the steps run out.
for (const [name, [schema, values, wrong]] of Object.entries({
  'uniqueItems over numbers': [{ uniqueItems: true }, () => range(100_000), 7],
  'uniqueItems over objects': [
    { uniqueItems: true },
    () => range(20_000, (id) => ({ id })),
    { id: 7 },
  ],
  'an enum of numbers': [{ items: { enum: range(50_000) } }, () => range(50_000), -1],
  'an enum of objects': [
    { items: { enum: range(10_000, (id) => ({ id })) } },
    () => range(10_000, (id) => ({ id })),
    {},
  ],
  'a union of constants': [
    { items: { oneOf: range(5000, (id) => ({ const: id })) } },
    () => range(10_000, (id) => id % 5000),
    -1,
  ],
  'a discriminated union': [
    { items: { oneOf: range(2000, tagged) } },
    () => range(10_000, (id) => ({ mode: id % 2000 })),
    { mode: -1 },
  ],
  contains: [
    { contains: { enum: range(20_000, (id) => -id) }, maxContains: 1 },
    () => range(20_000),
    -1,
  ],
  patterns: [
    { items: { properties: { id: { pattern: '^a' } } } },
    () => range(10_000, (id) => ({ id: `a${id}`, other: `b${id}` })),
    { id: 'b' },
  ],
})) {
  test(`${name} is checked to the end of a long list`, async () => {
    assert.deepEqual(await validate(schema, values()), { issues: [], unchecked: undefined });
    assert.equal((await messages(schema, [...values(), wrong])).length, 1);
  });
}

test('a recursive union explains a failure 100 levels down', async () => {
  const branch = (name) => ({ type: 'object', properties: { next: { $ref: '#' }, [name]: true } });
  const value = range(100).reduce((next) => ({ next }), 5);
  assert.deepEqual(await messages({ anyOf: [branch('a'), branch('b')] }, value), [
    `${'/next'.repeat(100)} This must be of type object.`,
  ]);
});

test('work out of proportion to the value is given up, and reported', async () => {
  const schema = { items: { allOf: range(5000, (id) => ({ minimum: -id })) } };
  assert.equal((await validate(schema, range(5000))).unchecked.code, 'schemaTooComplex');
  const huge = { pattern: `^(${'.{0,999}'.repeat(500)})*$` };
  assert.equal((await validate(huge, 'a'.repeat(5000))).unchecked.code, 'schemaPattern');
});

test('alternatives that each repeat a long list cost one field', () => {
  const v = { enum: range(8000), anyOf: range(2000, () => ({ type: 'number' })) };
  const [{ field }] = rootField(documentOf({ properties: { v } })).properties;
  assert.equal(field.problem.code, 'schemaTooComplex');
});

const jsonIssue = (text) => {
  const issues = [];
  readJson(text, '', issues);
  return issues[0];
};

test('typed JSON is refused with the place and the cause', () => {
  for (const [text, expected] of [
    ['\n{\r\n  "a": 1,\r\n}', 'Line 3, column 9: Remove the trailing comma.'],
    ['[1,]', 'Line 1, column 3: Remove the trailing comma.'],
    ['{"id":1,"\\u0069d":2}', 'Line 1, column 9: The name “id” is used twice.'],
    ['{"a":1 "b":2}', 'column 8: A comma is missing before "b".'],
    ['{"a" 1}', 'column 6: A colon is missing'],
    ['{"a":}', 'column 6: A value is missing.'],
    ['{a:1}', 'and a has none.'],
    ["{'a':1}", "and 'a' has none."],
    ['[“a”]', 'and “a” has none.'],
    ['[True]', 'in place of True.'],
    ['[007]', '007 is not a number'],
    ['[1] // one', 'column 5: Remove the comment.'],
    ['"C:\\Users"', 'column 4: \\U is not an escape.'],
    ['["a\nb"]', 'column 4: Close the text'],
    ['{"a":[1', 'column 6: This [ is never closed.'],
    ['["a', 'column 2: This " is never closed.'],
    ['[1}', '“}” does not belong here.'],
    ['['.repeat(300), 'limit of 256 levels'],
  ])
    assert.ok(jsonIssue(text).message.includes(expected), jsonIssue(text).message);
  assert.equal(jsonIssue('\ufeff [{"a":1},{"a":{"a":2}}] '), undefined);
  assert.equal(jsonIssue('['.repeat(256) + ']'.repeat(256)), undefined);
});

test('typed JSON is refused just where JSON.parse refuses it', async () => {
  const piece = fc.constantFrom(...'{}[],:"\\ \n\t\u00a0-.e01/', '"a"', 'true', '\\u00e9', '');
  await fc.assert(
    fc.property(fc.json({ maxDepth: 2 }), fc.nat(), fc.nat(1), piece, (json, at, cut, added) => {
      const position = at % json.length;
      const text = json.slice(0, position) + added + json.slice(position + cut);
      const issue = jsonIssue(text);
      if (issue?.code === 'badJson') assert.throws(() => JSON.parse(text.trim()));
      else if (!issue) JSON.parse(text.trim());
    }),
    { seed, numRuns: 3000 },
  );
});

test('no English is left inside a translated message', async () => {
  const schema = {
    propertyNames: { maxLength: 1 },
    additionalProperties: { type: ['string', 'boolean'] },
  };
  const issues = [jsonIssue('[1,]'), ...(await validate(schema, { 名前: 1 })).issues];
  assert.equal(issues.length, 3);
  for (const issue of issues) assert.doesNotMatch(inJapanese(issue), /[a-z]/);
});

test('a reference finds its subschema by pointer, anchor and $id', async () => {
  const number = { type: 'number' };
  const draft7 = { $schema: 'http://json-schema.org/draft-07/schema#' };
  const site = 'https://example.com';
  for (const schema of [
    { $ref: '#/$defs/a~1b%20c', $defs: { 'a/b c': number } },
    { $ref: '#/$defs/100%', $defs: { '100%': number } },
    { $ref: '#n', $defs: { a: { $anchor: 'n', ...number } } },
    { $ref: 'Size', $defs: { a: { $id: 'Size', ...number } } },
    { $id: 'urn:x:y', $ref: 'urn:x:y#/$defs/a', $defs: { a: number } },
    {
      $id: `${site}/a/root`,
      $ref: `${site}/a/inner`,
      $defs: {
        n: { type: 'string' },
        inner: { $id: 'inner', $ref: '#/$defs/n', $defs: { n: number } },
      },
    },
    { ...draft7, allOf: [{ $ref: '#n' }], definitions: { a: { $id: '#n', ...number } } },
    {
      ...draft7,
      allOf: [
        { $id: `${site}/ignored`, $ref: '#/definitions/n', definitions: { n: { type: 'string' } } },
      ],
      definitions: { n: number },
    },
  ]) {
    const shown = JSON.stringify(schema);
    assert.deepEqual(await validate(schema, 1), { issues: [], unchecked: undefined }, shown);
    assert.deepEqual(await messages(schema, 'one'), ['This must be of type number.'], shown);
  }
});

test('an identifier under an unknown keyword names nothing', async () => {
  const schema = { $ref: '#n', 'x-note': { $anchor: 'n', type: 'number' } };
  assert.equal((await validate(schema, 'one')).unchecked.code, 'schemaRef');
});
