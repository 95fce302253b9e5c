import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseJson, parseTypedJson, stringifyJson } from '../../dist/lib/base/json.js';
import { FormModel } from '../../dist/lib/schema/draft/form-model.js';
import { linearMatcher } from '../../dist/lib/schema/validation/linear-patterns.js';
import { validate } from '../../dist/lib/schema/validation/validate.js';
import { generate, isValid, seeded } from '../support/arguments.js';

const check = (property, numRuns = 400) => fc.assert(property, { seed: 20270102, numRuns });
const filled = (schema, args) => new FormModel(schema, { given: JSON.stringify(args) });

const name = fc.constantFrom('a', 'b', 'c', 'name', 'a/b', '~', '', '0', 'é 中', 'constructor');
const { schema: schemas, object: objects } = fc.letrec((tie) => ({
  scalar: fc.constantFrom(
    true,
    { type: 'string' },
    { type: 'string', minLength: 2, default: 'hi' },
    { type: 'string', pattern: '^[a-z]+$' },
    { type: 'integer', minimum: 0, default: 3 },
    { type: 'number' },
    { type: 'boolean' },
    { type: 'null' },
    { type: ['string', 'integer', 'null'] },
    { enum: ['x', 0, false, null, ''] },
    { const: 'k' },
    { type: 'object' },
    { type: 'array' },
    { $ref: '#/$defs/chain' },
  ),
  object: fc
    .tuple(
      fc.uniqueArray(fc.tuple(name, tie('schema'), fc.boolean()), {
        selector: ([key]) => key,
        maxLength: 4,
      }),
    )
    .map(([members]) => ({
      type: 'object',
      properties: Object.fromEntries(members),
      required: members.filter(([, , required]) => required).map(([key]) => key),
    })),
  schema: fc.oneof(
    { maxDepth: 3 },
    tie('scalar'),
    tie('object'),
    tie('schema').map((items) => ({ type: 'array', items })),
    fc.tuple(tie('schema'), tie('schema')).map((prefixItems) => ({ type: 'array', prefixItems })),
    tie('schema').map((additionalProperties) => ({ type: 'object', additionalProperties })),
    fc.array(tie('schema'), { minLength: 1, maxLength: 3 }).map((anyOf) => ({ anyOf })),
    fc.tuple(tie('object'), tie('object')).map((allOf) => ({ allOf })),
    fc.tuple(tie('object'), tie('object'), fc.boolean()).map(([first, second, required]) => ({
      oneOf: [first, second].map((branch, index) => ({
        ...branch,
        properties: { ...branch.properties, kind: { const: index } },
        required: [...branch.required, ...(required ? ['kind'] : [])],
      })),
    })),
  ),
}));
const $defs = {
  chain: { type: 'object', properties: { next: { $ref: '#/$defs/chain' }, n: { type: 'number' } } },
};
const roots = objects.map((root) => JSON.parse(JSON.stringify({ ...root, $defs })));
const anyJson = fc.jsonValue({ maxDepth: 3 }).map((value) => JSON.parse(JSON.stringify(value)));

test('valid arguments come back unchanged through the fields', () =>
  check(
    fc.property(roots, fc.nat(), async (schema, seed) => {
      const args = generate(schema, seeded(seed), 0.7);
      fc.pre(isValid(schema, args));
      const model = filled(schema, args);
      assert.equal(model.draft.json, undefined);
      assert.deepEqual(await model.check(), { value: args, issues: [] });
    }),
    600,
  ));

test('arguments that do not fit lose nothing, and are refused as the validator would', () =>
  check(
    fc.property(schemas, anyJson, async (member, value) => {
      const schema = JSON.parse(JSON.stringify({ properties: { v: member }, $defs }));
      const model = filled(schema, { v: value });
      const { value: read, issues } = await model.check();
      // A required member that is missing starts with its default.
      const contains = (whole, part) =>
        part && typeof part === 'object'
          ? Object.keys(part).every((key) => contains(whole?.[key], part[key]))
          : whole === part;
      assert.ok(contains(read, { v: value }), JSON.stringify(read));
      if (isValid(schema, { v: value })) assert.deepEqual(issues, []);
      if (!issues.length) assert.ok(isValid(schema, read));
    }),
    1000,
  ));

test('no schema, however broken, throws or hangs', async () => {
  const keyword = fc.constantFrom(
    'type',
    'properties',
    'items',
    'prefixItems',
    'anyOf',
    'oneOf',
    'allOf',
    'not',
    '$ref',
    '$id',
    'enum',
    'const',
    'required',
    'default',
    'pattern',
    'patternProperties',
    'additionalProperties',
    'if',
    'then',
    'dependentRequired',
    'nullable',
    'minItems',
    'a',
  );
  const { junk } = fc.letrec((tie) => ({
    junk: fc.oneof(
      { maxDepth: 5 },
      fc.constantFrom(
        null,
        true,
        false,
        0,
        2,
        '#',
        '#/properties/a',
        '(',
        'a',
        'object',
        'array',
        'string',
      ),
      fc.array(tie('junk'), { maxLength: 3 }),
      {
        weight: 5,
        arbitrary: fc.dictionary(keyword, tie('junk'), { maxKeys: 3, noNullPrototype: true }),
      },
    ),
  }));
  await check(
    fc.property(junk, anyJson, fc.boolean(), async (member, value, nested) => {
      const model = new FormModel(nested ? { properties: { a: member }, required: ['a'] } : member);
      assert.ok(model.root ?? model.problem);
      await model.check();
      assert.ok('a' in (await filled(model.schema, { a: value }).check()).value);
    }),
    3000,
  );
});

test('typed numbers keep their digits anywhere in JSON, and strings are left alone', async () => {
  const number = fc.stringMatching(/^-?(0|[1-9]\d{0,24})(\.\d{1,24})?([eE][+-]?\d{1,3})?$/);
  const text = fc.oneof(
    number,
    fc.string(),
    number.map((digits) => `\\":${digits},\\`),
  );
  await check(
    fc.property(fc.array(fc.tuple(text, number)), (pairs) => {
      const json = `[${pairs.map(([key, digits]) => `{${JSON.stringify(key)}:${digits}}`)}]`;
      assert.equal(stringifyJson(parseTypedJson(json)), json);
      pairs.forEach(([key, digits], index) => {
        if (/^-?\d{17,}$/.test(digits)) assert.equal(String(parseJson(json)[index][key]), digits);
      });
    }),
  );
});

for (const keyword of ['anyOf', 'oneOf', 'allOf']) {
  test(`${keyword} that doubles at each of 50 levels is answered`, async () => {
    const level = (depth) => ({
      [keyword]: [{ $ref: `#/$defs/${depth + 1}` }, { $ref: `#/$defs/${depth + 1}` }],
    });
    const levels = Object.fromEntries(
      Array.from({ length: 50 }, (_, depth) => [depth, level(depth)]),
    );
    const schema = {
      properties: { v: { $ref: '#/$defs/0' } },
      $defs: { ...levels, 50: { type: 'string' } },
    };
    const model = filled(schema, { v: 'x' });
    const codes = ({ issues }) => issues.map(({ code }) => code);
    const checked = await model.check();
    assert.deepEqual(checked.value, { v: 'x' });
    assert.deepEqual(codes(checked), keyword === 'oneOf' ? ['ambiguous'] : []);
    assert.deepEqual(codes(await validate(schema, { v: 1 })), ['wrongType']);
  });
}

test('required objects that multiply unfold only so far', async () => {
  const level = (depth) => {
    const names = [...'abcdefghijklmnopqrst'];
    return {
      properties: Object.fromEntries(names.map((key) => [key, { $ref: `#/$defs/${depth + 1}` }])),
      required: names,
    };
  };
  const levels = Object.fromEntries(
    Array.from({ length: 30 }, (_, depth) => [depth, level(depth)]),
  );
  const { issues } = await new FormModel({
    $ref: '#/$defs/0',
    $defs: { ...levels, 30: {} },
  }).check();
  assert.ok(issues.length > 0 && issues.length < 1000, `${issues.length} fields are open`);
});

test('patterns give the native answer, whichever engine runs them', async () => {
  const patterns = [
    '^(a+)+$',
    '\\s+$',
    '^(\\w+\\s?)*$',
    '^[.\\-A-Za-z0-9]+([=!,]{1,2}[./\\-A-Za-z0-9]+)+$',
    '^(\\p{L}+-?)+$',
    '^(\\S+ ?)+$',
    '(a|b)*c',
  ];
  await check(
    fc.property(
      fc.constantFrom(...patterns),
      fc.string({ unit: fc.constantFrom(...'abc=- é\u3000\n'), maxLength: 8 }),
      async (pattern, v) => {
        const fits = new RegExp(pattern, 'u').test(v);
        const { issues, unchecked } = await validate({ pattern }, v);
        assert.deepEqual([unchecked, !issues.length], [undefined, fits]);
        assert.equal(linearMatcher(pattern)(v), fits);
      },
    ),
    200,
  );
});
