import assert from 'node:assert/strict';
import { test } from 'node:test';
import { documentOf } from '../../dist/lib/schema/document.js';
import { rootField } from '../../dist/lib/schema/fields/compile.js';
import { validate } from '../../dist/lib/schema/validation/validate.js';

const string = { type: 'string' };
const size = { enum: ['S', 'L'] };
const codes = (issues) => issues.map(({ code }) => code);

/** A schema with the flawed property `v` beside a sound one. */
function around(v, rest) {
  const schema = { properties: { v, sound: { type: 'integer' } }, ...rest };
  const root = rootField(documentOf(schema));
  const refused = async (value) =>
    (await validate(schema, { v: value, sound: 'x' })).issues.map(({ pointer }) => pointer);
  return { schema, root, field: root.properties[0].field, refused };
}

for (const [name, [v, kind, note, good, bad, rest]] of Object.entries({
  '$defs inside the property': [
    { $defs: { Size: size }, $ref: '#/$defs/Size' },
    'choice',
    'schemaRefMoved',
    'S',
    'M',
  ],
  'definitions named as $defs': [
    { $ref: '#/$defs/Size' },
    'choice',
    'schemaRefMoved',
    'S',
    'M',
    { definitions: { Size: size } },
  ],
  'a reference into an OpenAPI file': [
    { $ref: '#/components/schemas/Size' },
    'choice',
    'schemaRefMoved',
    'S',
    'M',
    { $defs: { Size: size } },
  ],
  'required as an empty object': [
    { properties: { a: string }, required: {} },
    'object',
    'schemaReadAs',
    {},
    { a: 1 },
  ],
  'required with gaps': [
    { properties: { a: string }, required: { 2: 'a' } },
    'object',
    'schemaReadAs',
    { a: '' },
    {},
  ],
  'required as one name': [
    { properties: { a: string }, required: 'a' },
    'object',
    'schemaReadAs',
    { a: '' },
    {},
  ],
  'required on the property': [
    { properties: { a: { ...string, required: true } } },
    'object',
    'schemaRequiredFlag',
    { a: '' },
    {},
  ],
  'a required name that is not allowed': [
    { properties: { a: string }, required: ['a', 'b'], additionalProperties: false },
    'object',
    'schemaRequiredUnknown',
    { a: '' },
    {},
  ],
  'the type dateTime': [{ type: 'dateTime' }, 'string', 'schemaReadAs', '2027', 1],
  'the type int': [{ type: 'int' }, 'number', 'schemaReadAs', 1, 1.5],
  'a type in capitals': [{ type: ['STRING', 'null'] }, 'string', 'schemaReadAs', null, 1],
  'a bare type name': ['string', 'string', 'schemaReadAs', '', 1],
  'a limit as text': [{ type: 'number', maximum: '5' }, 'number', 'schemaReadAs', 5, 6],
  'a limit that is no number': [
    { type: 'number', maximum: 'many' },
    'number',
    'schemaBroken',
    6,
    '',
  ],
  'an enum with gaps': [{ enum: { 0: 'S', 2: 'L' } }, 'choice', 'schemaReadAs', 'L', 'M'],
  'an enum that is no list': [{ ...string, enum: 'S,L' }, 'string', 'schemaBroken', 'S', 1],
  'an enum on a list': [
    { type: 'array', items: string, ...size },
    'array',
    'schemaItemChoices',
    ['S', 'L'],
    ['M'],
  ],
  'an enum on a list with no items': [
    { type: ['array', 'null'], ...size },
    'array',
    'schemaItemChoices',
    ['S'],
    'S',
  ],
  'an enum of another type': [{ ...string, enum: [1, 2] }, 'choice', 'schemaChoiceType', 1, 3],
  'a pattern that is none': [{ ...string, pattern: '(' }, 'string', 'schemaPattern', 'a', 1],
})) {
  test(`${name} keeps its control, with a note`, async () => {
    const { root, field, refused } = around(v, rest);
    assert.deepEqual([field.kind, field.problem], [kind, undefined]);
    assert.deepEqual([codes(field.notes), codes(root.notes)], [[note], [note]]);
    assert.deepEqual(root.properties[1].field.notes, []);
    assert.deepEqual(await refused(good), ['/sound']);
    assert.match((await refused(bad))[0], /^\/v/);
  });
}

const nested = (depth) => (depth ? { allOf: [nested(depth - 1)] } : string);
for (const [name, [v, problem]] of Object.entries({
  'an unknown type': [{ type: 'Customer' }, 'schemaBroken'],
  'a number for a schema': [7, 'schemaBroken'],
  'properties as a list': [{ type: 'object', properties: [{ name: 'a' }] }, 'schemaBroken'],
  'the lost properties of a closed object': [
    { type: 'object', properties: 'any', additionalProperties: false },
    'schemaBroken',
  ],
  'a reference to nothing': [{ $ref: '#/$defs/Gone' }, 'schemaRef'],
  'a reference to another file': [{ $ref: 'https://schemas.invalid/a.json' }, 'schemaRef'],
  'a reference that is no URI': [{ $ref: 'http://[' }, 'schemaRef'],
  'a reference to itself': [{ $ref: '#/properties/v' }, 'schemaTooComplex'],
  'lost alternatives': [{ oneOf: [{ $ref: '#/a' }, { $ref: '#/b' }] }, 'schemaRef'],
  'a lost exclusion': [{ not: { $ref: '#/a' }, type: 'Customer' }, 'schemaBroken'],
  'too many levels': [nested(70), 'schemaTooDeep'],
})) {
  test(`${name} makes one field JSON, and the rest is still checked`, async () => {
    const { schema, root, field, refused } = around(v);
    assert.deepEqual([root.kind, field.kind, field.problem?.code], ['object', 'json', problem]);
    assert.deepEqual(await refused({ any: 1 }), ['/sound']);
    assert.ok((await validate(schema, { v: {} })).unchecked);
    assert.equal((await validate(schema, { sound: 1 })).unchecked, undefined);
  });
}

test('an enum on a list becomes the choices of its items', () => {
  const { field } = around({ type: 'array', items: string, enum: ['newest', 'oldest'] });
  assert.deepEqual(
    field.item(0).options.map(({ label }) => label),
    ['newest', 'oldest'],
  );
});

test('a name with two definitions goes by the nearest, and is otherwise not guessed', () => {
  const own = (values) => ({ $defs: { Size: { enum: values } }, $ref: '#/$defs/Size' });
  const properties = { a: own(['S']), b: own(['L']), c: { $ref: '#/$defs/Size' } };
  const [a, b, c] = rootField(documentOf({ properties })).properties.map(({ field }) => field);
  assert.deepEqual(
    [a.options[0].label, b.options[0].label, c.problem.code],
    ['S', 'L', 'schemaRef'],
  );
});

test('a part that repeats its $id is still found', () => {
  const part = () => ({ $id: 'Size', ...size });
  const root = rootField(documentOf({ properties: { a: part(), b: part(), c: { $ref: 'Size' } } }));
  assert.deepEqual(
    root.properties.map(({ field }) => field.kind),
    ['choice', 'choice', 'choice'],
  );
});

test('an unknown dialect keeps its fields, and leaves the rules to the server', async () => {
  const { schema, root } = around(string, { $schema: 'https://schemas.invalid/mine' });
  assert.deepEqual([root.kind, codes(root.notes)], ['object', ['schemaDialect']]);
  const { issues, unchecked } = await validate(schema, { v: 1 });
  assert.deepEqual([issues, unchecked.code], [[], 'schemaDialect']);
});

test('a note names the place, and the schema itself is not changed', () => {
  const v = { type: 'dateTime', 'x-meta': { type: 'anything', required: 5 } };
  const before = structuredClone(v);
  const { root, field } = around(v);
  assert.deepEqual(
    root.notes.map(({ message }) => message),
    ['The schema has "dateTime" at #/properties/v/type, which is read as "string".'],
  );
  assert.equal(field.text('format'), 'date-time');
  assert.deepEqual(v, before);
});
