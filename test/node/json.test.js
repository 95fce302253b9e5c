import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PIECE, stringifyInSlices } from '../../dist/lib/base/json-slices.js';
import { parseJson, parseTypedJson, stringifyJson } from '../../dist/lib/base/json.js';

test('numbers of any length and size come back digit for digit, each in its place', async () => {
  const long = fc.stringMatching(/^-?[1-9]\d{15,30}(\.\d{1,20})?$/);
  const extreme = fc.stringMatching(/^-?[1-3]e\+?(199|200|0200|201|999)$/);
  const number = fc.oneof(long, extreme, fc.integer().map(String));
  const member = fc.oneof(
    number,
    number.map((digits) => `"\\"${digits}"`),
  );
  const keepsDigits = (members) => {
    const text = `{"list":[${members}]}`;
    for (const parse of [parseJson, parseTypedJson]) assert.equal(stringifyJson(parse(text)), text);
  };
  await fc.assert(fc.property(fc.array(member), keepsDigits), { seed: 1 });
  assert.throws(() => parseJson('{12345678901234567890:1}'), SyntaxError);
});

test('JSON that is written in slices is the same as in one piece', async () => {
  const rows = Array.from({ length: 4000 }, (_, id) => ({ id, tags: ['a\n'.repeat(30)], no: {} }));
  const value = {
    absent: undefined,
    rows: [...rows, undefined, []],
    'a "key"': [`${'x'.repeat(PIECE - 1)}🙂\n${'\\'.repeat(PIECE)}`, ''],
    exact: parseJson('12345678901234567890'),
  };
  assert.ok((await stringifyInSlices(value)) === stringifyJson(value, 2));
});
