import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { sampleArguments } from '../../dist/lib/reference/samples/sample.js';
import { isValid } from '../support/arguments.js';

const string = { type: 'string' };
const object = (properties, more) => ({ type: 'object', properties, ...more });
const requiring = (properties, more) =>
  object(properties, { required: Object.keys(properties), ...more });
const ref = (name) => ({ $ref: `#/$defs/${name}` });

function assertValid(schema, more) {
  const whole = requiring({ v: schema }, more);
  const sample = sampleArguments(whole);
  assert.ok(isValid(whole, sample), `${JSON.stringify(sample)} for ${JSON.stringify(schema)}`);
}

describe('sample arguments', () => {
  it('go by what is declared, described or named', () => {
    const sample = sampleArguments(
      requiring({
        size: { type: 'integer', default: 5, examples: [7] },
        bad: { type: 'integer', minimum: 3, default: 0 },
        order: { enum: ['asc', 'desc'] },
        force: { type: 'boolean' },
        region: { ...string, description: "The region (e.g., 'eastus', 'westus')." },
        bucketName: { ...string, description: 'For example the one that holds the logs.' },
        command: { type: 'array', items: string, description: 'Example: ["ls", "-l"]' },
        when: { ...string, format: 'date' },
        reply_email: string,
        latitude: { type: 'number' },
      }),
    );
    assert.deepEqual(sample, {
      size: 7,
      bad: 3,
      order: 'asc',
      force: false,
      region: 'eastus',
      bucketName: 'my-bucket',
      command: ['ls', '-l'],
      when: '2027-03-01',
      reply_email: 'name@example.com',
      latitude: 48.8584,
    });
  });

  it('have optional fields only where none is required', () => {
    const properties = {
      cursor: string,
      old: { deprecated: true },
      a: string,
      b: string,
      c: string,
    };
    assert.deepEqual(Object.keys(sampleArguments(object(properties, { required: ['c'] }))), ['c']);
    assert.deepEqual(Object.keys(sampleArguments(object(properties))), ['a', 'b']);
    for (const schema of [undefined, true, 'nonsense', object({})])
      assert.deepEqual(sampleArguments(schema), {});
  });

  it('have a placeholder for a secret', () => {
    const sample = sampleArguments(
      requiring({
        pin: { ...string, format: 'password', default: 'hunter2' },
        apiKey: { ...string, description: 'e.g. "sk-live-123"', examples: ['sk-live-123'] },
        login: {
          ...requiring({ code: { ...string, writeOnly: true } }),
          examples: [{ code: 'hunter2' }],
        },
        token: { enum: ['eth'] },
      }),
    );
    assert.deepEqual(sample, {
      pin: 'YOUR_PIN',
      apiKey: 'YOUR_API_KEY',
      login: { code: 'YOUR_CODE' },
      token: 'eth',
    });
  });

  it('satisfy common patterns', () => {
    for (const pattern of [
      '^[A-Z]{3}$',
      '^[A-Z][A-Z0-9]+-\\d+$',
      '^#?([0-9a-f]{3}|[0-9a-f]{6})$',
      '^\\+[1-9]\\d{1,14}$',
      '^v?(0|[1-9]\\d*)\\.(0|[1-9]\\d*)\\.(0|[1-9]\\d*)(?:-[\\w.]+)?$',
      '^arn:aws:iam::\\d{12}:role/.+$',
      '^0x[a-fA-F0-9]{40}$',
      '^([01]\\d|2[0-3]):[0-5]\\d$',
      '^(?<owner>[^/\\s]+)/(?<repo>[^/\\s]+)$',
      '^(?=.*[A-Z])(?=.*\\d).{8,}$',
      '^(?!-)[a-z]{2}(-[A-Z]{2})?$',
      '^[\\u4e00-\\u9fa5]+$',
      '^\\p{Lu}\\p{Ll}+$',
      '\\.pdf$',
    ])
      assertValid({ ...string, pattern });
    assertValid({ ...string, pattern: '^cus_[0-9]+$', minLength: 18, maxLength: 18 });
  });

  it('keep within limits and rules', () => {
    for (const schema of [
      { ...string, minLength: 30 },
      { ...string, maxLength: 2 },
      { type: 'number', exclusiveMinimum: 0, exclusiveMaximum: 1 },
      { type: 'integer', exclusiveMaximum: -5 },
      { type: 'integer', minimum: 101, multipleOf: 25 },
      { type: 'array', items: string, minItems: 3, uniqueItems: true },
      { type: 'array', items: { enum: ['a', 'b', 'c'] }, minItems: 3, uniqueItems: true },
      { type: 'array', items: string, maxItems: 0 },
      { type: 'array', prefixItems: [string, { type: 'number' }], items: false },
      { type: 'object', additionalProperties: { type: 'number' }, minProperties: 2 },
      { type: 'object', minProperties: 1 },
      {
        oneOf: [
          requiring({ kind: { const: 'a' }, n: string }),
          requiring({ kind: { const: 'b' } }),
        ],
      },
      object({ a: string, b: string }, { oneOf: [{ required: ['a'] }, { required: ['b'] }] }),
      object({ a: string, b: string }, { required: ['a'], dependentRequired: { a: ['b'] } }),
      requiring(
        { country: { enum: ['US'] }, zip: string },
        {
          if: object({ country: { const: 'US' } }),
          then: object({ zip: { pattern: '^\\d{5}$' } }),
        },
      ),
    ])
      assertValid(schema);
  });

  it('end a recursion', () => {
    for (const node of [
      requiring({ children: { type: 'array', items: ref('node') } }),
      requiring({ next: { anyOf: [ref('node'), { type: 'null' }] } }),
      { anyOf: [requiring({ not: ref('node') }), requiring({ name: string })] },
    ])
      assertValid(ref('node'), { $defs: { node } });
  });

  it('stay small where the schema asks for too much', () => {
    const $defs = { node: requiring({ a: ref('node'), b: ref('node') }) };
    for (const v of [
      ref('node'),
      { type: 'array', minItems: 1e9 },
      { ...string, minLength: 1e9 },
      { ...string, pattern: '^((a{9999}){9999}){9999}$' },
    ])
      assert.ok(JSON.stringify(sampleArguments(requiring({ v }, { $defs }))).length < 50_000);
  });
});
