import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { documentOf } from '../../dist/lib/schema/document.js';
import { FormModel } from '../../dist/lib/schema/draft/form-model.js';
import { rootField } from '../../dist/lib/schema/fields/compile.js';
import { validate } from '../../dist/lib/schema/validation/validate.js';

const toolsOf = (generator) =>
  JSON.parse(readFileSync(`test/generators/output/${generator}.json`, 'utf8')).tools;
const schemaOf = (generator, tool) =>
  toolsOf(generator).find(({ name }) => name === tool).inputSchema;
const member = (field, key) => field.properties.find(({ name }) => name === key).field;
const messages = async (schema, value) =>
  (await validate(schema, value)).issues.map(({ pointer, message }) => `${pointer} ${message}`);

const shipment = {
  id: '123e4567-e89b-42d3-a456-426614174000',
  day: '2027-03-01',
  parcels: [{ size: 'large', weight: 1.5 }],
  transport: { mode: 'train', coach: 7 },
  note: 'fragile',
  tags: ['a', 'b'],
  counts: { small: 2 },
  position: [51.5, -0.1],
};

async function assertRoundTrip(schema, value) {
  const model = new FormModel(schema, { given: JSON.stringify(value) });
  assert.deepEqual(await model.check(), { value, issues: [] });
  assert.deepEqual(await validate(schema, value), { issues: [], unchecked: undefined });
}

for (const generator of ['pydantic', 'zod', 'schemars', 'go', 'spring-ai']) {
  for (const { name, inputSchema } of toolsOf(generator).filter(({ name }) => /^ship/.test(name))) {
    describe(`${generator}: ${name}`, () => {
      const root = rootField(documentOf(inputSchema));

      test('has a control for each field', () => {
        const kinds = ['id', 'day', 'parcels', 'transport', 'note', 'tags', 'position'].map(
          (key) => member(root, key).kind,
        );
        assert.deepEqual(kinds, [
          'string',
          'string',
          'array',
          'object',
          'string',
          'array',
          'array',
        ]);
        // Go has no enums.
        assert.equal(
          member(member(root, 'parcels').item(0), 'size').kind,
          generator === 'go' ? 'string' : 'choice',
        );
        assert.deepEqual(
          [...new Set(root.notes.map(({ code }) => code))],
          generator === 'spring-ai' ? ['schemaRefMoved'] : [],
        );
      });

      test('takes valid arguments unchanged', () => assertRoundTrip(inputSchema, shipment));

      test('names what is wrong', async () => {
        const said = (change) => messages(inputSchema, { ...shipment, ...change });
        assert.deepEqual(await said({ transport: { mode: 'train', coach: 1.5 } }), [
          '/transport/coach Enter a whole number.',
        ]);
        if (generator !== 'go')
          assert.deepEqual(await said({ parcels: [{ size: 'huge', weight: 1 }] }), [
            '/parcels/0/size Use one of: "small", "large".',
          ]);
        if (member(root, 'transport').discriminator)
          assert.deepEqual(await said({ transport: { mode: 'boat' } }), [
            '/transport/mode Use one of: "plane", "train".',
          ]);
      });
    });
  }
}

for (const generator of ['pydantic', 'zod', 'schemars', 'spring-ai']) {
  test(`${generator}: a recursive model takes a tree`, async () => {
    const schema = schemaOf(generator, 'folder');
    await assertRoundTrip(schema, { name: 'a', children: [{ name: 'b' }] });
    assert.deepEqual(await messages(schema, { name: 'a', children: [{}] }), [
      '/children/0/name This is required.',
    ]);
  });
}

test('each of zod’s formats is explained by a sample that it accepts', async () => {
  const schema = schemaOf('zod', 'formats');
  for (const [name, { format, pattern }] of Object.entries(schema.properties)) {
    // A pattern with lookahead may be left to the server.
    if (!format || pattern.includes('(?=')) continue;
    const [issue] = (await validate(schema, { [name]: '0/1' })).issues;
    assert.equal(issue?.code, 'formatExample', name);
    assert.deepEqual(await messages(schema, { [name]: issue.params.example }), []);
  }
});
