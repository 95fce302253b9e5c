import { Validator } from '@cfworker/json-schema';
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { orderServer } from '../support/cli.js';
import { fails, project, succeeds } from '../support/record.js';

const ID = '9007199254740993123';
const create = { id: 'create', tool: 'create', varies: ['/order/id', '/order/lines/*/at'] };
const get = { tool: 'get', argumentsFrom: { '/id': 'create#/order/id' } };
const remove = { tool: 'remove', argumentsFrom: { '/ids/0': 'create#/order/id' } };
const STEPS = [create, get, remove, get];

describe('record, with examples that are steps', { concurrency: 3 }, () => {
  it('passes a value on digit for digit, in the type of its argument', async (t) => {
    const { record, text } = project(t, STEPS);
    await succeeds(record(orderServer));
    const snapshot = JSON.parse(text().replace(/(?<=: )\d{19}/g, '"number $&"'));
    const [, found, removed, gone] = snapshot.examples;
    assert.deepEqual(found.arguments, { id: `number ${ID}` });
    assert.deepEqual(removed.arguments, { ids: [ID] });
    assert.deepEqual([found.result.isError, gone.result.isError], [undefined, true]);
    const schema = readFileSync(new URL('../../dist/snapshot.schema.json', import.meta.url));
    assert.deepEqual(new Validator(JSON.parse(schema)).validate(snapshot).errors, []);
  });

  it('passes --check with new ids, also where an id is a number that the result has anyway', async (t) => {
    const { record } = project(t, STEPS);
    await succeeds(record(orderServer, [], { FIRST_ID: '1' }));
    for (const FIRST_ID of ['12', ID])
      await succeeds(record(orderServer, ['--check'], { FIRST_ID }));
  });

  it('fails --check for each way in which the server is broken', async (t) => {
    const { record } = project(t, STEPS);
    await succeeds(record(orderServer));
    for (const [FLAW, message, code = 1] of [
      ['line', /"create" at \/result\/structuredContent\/order\/lines\/1\/item: "cake" → "coal"/],
      ['prose', /"create" at \/result\/content\/0\/text: "Placed order .* → "Lost order/],
      ['total', /"get" with \{"id":"create#\/order\/id"\} at .*\/total: 12.5 → 0/],
      ['other', /"get" .* at \/result\/content\/0\/text\/id: \d+ → 71/],
      ['keeps', /"get" .* \(call 2\) at \/result\/isError: true → nothing/],
      ['renamed', /1: In "varies", "\/order\/id" matches nothing. At \/order, .* key, count/, 2],
      ['refuses', /"\/order\/id" matches nothing. The result is an error: The shop is closed/, 2],
    ])
      await fails(record(orderServer, ['--check'], { FLAW, FIRST_ID: '70' }), message, code);
  });

  it('names a pointer that matches nothing, and goes no further', async (t) => {
    const { record, list, out } = project(t);
    const from = (reference, place = '/id') => [
      { id: 'create', tool: 'create' },
      { tool: 'get', arguments: { id: 1 }, argumentsFrom: { [place]: reference } },
    ];
    for (const [examples, message] of [
      [from('create#/id'), /example 2: .*"create#\/id" matches nothing. The result has order\./],
      [from('create#/order/lines/length'), /At \/order\/lines, the result has a list of 2/],
      [from('create#/order/id', '/id/x'), /"\/id\/x" is no place in "arguments"/],
      [[{ tool: 'create', varies: ['/order/lines/*/time'] }, { tool: 'get' }], /has item, at/],
      [[{ tool: 'whoami', varies: [''] }], /no structuredContent, and no text that is JSON/],
    ]) {
      list(examples);
      assert.doesNotMatch((await fails(record(orderServer), message)).stderr, /called get/);
    }
    assert.equal(existsSync(out), false);
  });

  it('hands a token to the next step, and writes it nowhere', async (t) => {
    const { record, text } = project(t, [
      { id: 'key', tool: 'sign_in' },
      { tool: 'whoami', argumentsFrom: { '/access_token': 'key#/access_token' } },
    ]);
    const flags = ['--secret', 'access_token'];
    const run = await succeeds(record(orderServer, flags));
    assert.equal(JSON.parse(text()).examples[1].result.content[0].text, 'Ana');
    assert.doesNotMatch(text() + run.stderr, /hunter/);
    await succeeds(record(orderServer, [...flags, '--check'], { FIRST_ID: '5' }));
  });

  it('refuses a faulty step when it reads the file', async (t) => {
    const { record, list } = project(t);
    for (const [examples, message] of [
      [[get, create], /example 1: .* needs an earlier example with the id "create"/],
      [[{ ...create, ...get }], /needs an earlier example/],
      [[create, { ...get, id: 'create' }], /example 2: Example 1 has the id "create" already/],
      [[{ ...create, id: 'a#b' }], /"id" must be a string/],
      [[{ ...create, id: 1 }], /"id" must be a string/],
      [[create, { ...get, argumentsFrom: { id: 'create#/id' } }], /"id": "create#\/id" must be/],
      [[create, { ...get, argumentsFrom: { '/id': 'create.id' } }], /ID#POINTER/],
      [[create, { ...get, argumentsFrom: ['create#/id'] }], /must be an object/],
      [[create, { resource: 'a:b', argumentsFrom: get.argumentsFrom }], /A resource takes no/],
      [[{ ...create, varies: '/id' }], /a list of pointers/],
      [[{ ...create, varies: ['id'] }], /"id" must be a pointer/],
      [[{ tool: 'a' }, { tool: 'a' }], /If it is a later step, give it an "id"/],
    ]) {
      list(examples);
      await fails(record(orderServer), message);
    }
  });
});
