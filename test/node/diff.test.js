import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { align } from '../../dist/lib/base/diff/align.js';
import { diff, isSame } from '../../dist/lib/base/diff/diff.js';
import { jsonIn } from '../../dist/lib/base/diff/read-text.js';
import { parseJson, parseTypedJson, stringifyJson } from '../../dist/lib/base/json.js';
import { ExactNumber, sameJson } from '../../dist/lib/base/values.js';
import { compareRuns } from '../../dist/lib/store/compare-runs.js';

const check = (property, numRuns = 500) => fc.assert(property, { seed: 20270104, numRuns });

/** Does all of some work, and counts its pauses, which come after a fixed number of steps. */
function finish(work) {
  for (let pauses = 0; ; pauses++) {
    const { done, value } = work.next();
    if (done) return { value, pauses };
  }
}
const resultOf = (work) => finish(work).value;

const stepsTo = (place) => (place ? [...stepsTo(place.parent), place] : []);
const wording = ({ changes }) =>
  changes.map(({ place, before, after }) => {
    const path = stepsTo(place).map(({ key, within }) => (within ? `${within}:${key}` : key));
    return `${path.join('/')} ${stringifyJson(before)}>${stringifyJson(after)}`;
  });
const differences = (a, b) => wording(resultOf(diff(a, b)));
const rows = (length, row) => Array.from({ length }, (_, index) => row(index));

test('values differ by structure, and numbers by their exact value', () => {
  assert.deepEqual(
    differences(
      parseTypedJson('{"id":9007199254740993,"same":6.0,"gone":null,"type":1,"list":[]}'),
      parseTypedJson('{"type":"1","same":6,"id":9007199254740992,"list":{},"constructor":0}'),
    ),
    [
      'id 9007199254740993>9007199254740992',
      'gone null>',
      'type 1>"1"',
      'list []>{}',
      'constructor >0',
    ],
  );
});

test('JSON in a text goes by structure, and other text by lines', () => {
  assert.deepEqual(differences('{"n": 1e400, "a": 1}', '{\n"a":1,"n":2e400}'), [
    'json:n 1e400>2e400',
  ]);
  assert.deepEqual(differences('a\nb\nc\n', 'new\na\nc\r\n'), [
    'lines:0 >"new"',
    'lines:2 "b">"c\\r"',
    'lines:2 "c">',
  ]);
  assert.equal(differences('{"a":1,"a":2}', '{"a":3,"a":2}').length, 1);
});

test('an added or a removed row shifts no other, even where all have changed', () => {
  const before = rows(4, (id) => ({ id, seen: 1 }));
  const after = [9, 0, 2, 3].map((id) => ({ id, seen: 2 }));
  assert.deepEqual(differences(before, after), [
    '0 >{"id":9,"seen":2}',
    '1/seen 1>2',
    '1 {"id":1,"seen":1}>',
    '2/seen 1>2',
    '3/seen 1>2',
  ]);
  assert.deepEqual(
    differences(
      [
        { city: 'A', n: 1 },
        { city: 'B', n: 2 },
      ],
      [{ city: 'B', n: 3 }],
    ),
    ['0 {"city":"A","n":1}>', '0/n 2>3'],
  );
  assert.deepEqual(differences([{ id: 1, n: 5 }], [{ id: 2, n: 5 }]), ['0/id 1>2']);
});

test('that holds among many edits, and among rows that repeat', () => {
  const unique = rows(20_000, (n) => [n]);
  assert.equal(
    resultOf(
      diff(
        unique,
        unique.filter((_, n) => n % 4),
      ),
    ).count,
    5000,
  );
  const repeating = rows(20_000, (n) => n % 3);
  assert.equal(
    resultOf(
      diff(
        repeating,
        repeating.filter((_, n) => n % 1000),
      ),
    ).count,
    20,
  );
});

test('past a limit, differences are counted and not listed', () => {
  const { changes, count } = resultOf(diff([1, 2, 3], [4, 5, 6], 2));
  assert.deepEqual([changes.length, count], [2, 3]);
});

const scattered = (n) => Math.imul(n, 0x9e3779b1) >>> 0;
const nested = (depth, inner) => (depth ? [nested(depth - 1, inner)] : inner);
for (const [name, pairOf] of Object.entries({
  'nothing shared': (n) => [rows(n, (i) => i), rows(n, (i) => -1 - i)],
  reversed: (n) => [rows(n, (id) => ({ id })), rows(n, (id) => ({ id: n - id }))],
  'two values at random': (n) =>
    [0, n].map((from) => rows(n, (i) => scattered((i + from) ** 2) >>> 31)),
  'one value, and every other': (n) => [rows(n, () => 0), rows(n, (i) => i % 2)],
  'one wide row against many': (n) => [[{ ...rows(n, String) }], rows(n, (i) => ({ x: i }))],
  'deep around wide': (n) => [0, 1].map((first) => nested(n / 100, [first, ...rows(n, String)])),
  lines: (n) => [1, 7].map((step) => rows(n, (i) => (i * step) % 1000).join('\n')),
})) {
  test(`the work grows in step with the input: ${name}`, () => {
    const [small, large] = [2000, 16_000].map((n) => finish(diff(...pairOf(n), 10)).pauses);
    assert.ok(small > 0 && large < small * 12, `${small} pauses, and then ${large}`);
  });
}

const { value: values } = fc.letrec((tie) => ({
  leaf: fc.constantFrom(
    ...[null, true, 0, 1, 2, '', 'a', '1', 'a\nb', 'b\na\n', 'a\n"\n', '{"a":1', '中'],
    ...['1.0', '9007199254740993', '9007199254740995'].map((text) => new ExactNumber(text)),
  ),
  object: fc
    .array(fc.tuple(fc.constantFrom('id', 'a', 'b', '0', '__proto__'), tie('value')), {
      maxLength: 4,
    })
    .map(Object.fromEntries),
  value: fc.oneof(
    { maxDepth: 3 },
    tie('leaf'),
    tie('object'),
    fc.array(tie('value'), { maxLength: 6 }),
    fc.array(fc.record({ id: fc.nat(6), a: tie('leaf') }), { maxLength: 6 }),
  ),
}));

/** Makes the second value from the first and the changes alone. */
function patch(value, changes, depth = 0) {
  if (!changes.length) return value;
  const stepOf = (change) => stepsTo(change.place)[depth];
  if (!stepOf(changes[0])) {
    assert.ok(sameJson(changes[0].before, value) && !sameJson(value, changes[0].after));
    return changes[0].after;
  }
  const ends = (change) => stepOf(change) === change.place;
  const at = (key, among) => among.filter((change) => stepOf(change).key === key);
  if (typeof value !== 'string' && !Array.isArray(value)) {
    const members = new Map(Object.entries(value));
    for (const key of new Set(changes.map((change) => stepOf(change).key)))
      members.set(key, patch(members.get(key), at(key, changes), depth + 1));
    return Object.fromEntries([...members].filter(([, member]) => member !== undefined));
  }
  const removed = changes.filter((change) => ends(change) && change.after === undefined);
  const added = changes.filter((change) => ends(change) && change.before === undefined);
  const changed = changes.filter((change) => !removed.includes(change) && !added.includes(change));
  const items = (Array.isArray(value) ? value : value.split('\n')).filter(
    (item, index) => !at(index, removed).some(({ before }) => before === item),
  );
  for (const { place, after } of added) items.splice(place.key, 0, after);
  const patched = items.map((item, index) => patch(item, at(index, changed), depth + 1));
  return Array.isArray(value) ? patched : patched.join('\n');
}

test('the differences lead from the first value to the second, and only equal values have none', async () => {
  const relatives = fc
    .array(values, { minLength: 1, maxLength: 8 })
    .chain((pool) =>
      fc.tuple(...rows(2, () => fc.array(fc.constantFrom(...pool), { maxLength: 30 }))),
    );
  await check(
    fc.property(fc.oneof(fc.tuple(values, values), relatives), ([a, b]) => {
      const { changes } = resultOf(diff(a, b));
      assert.ok(sameJson(patch(a, changes), b));
      assert.equal(changes.length === 0, sameJson(a, b));
      assert.equal(resultOf(isSame(a, b)), sameJson(a, b));
      assert.deepEqual(differences(a, parseJson(stringifyJson(a))), []);
    }),
  );
});

test('matches are equal items in order, and with few edits the most that there are', async () => {
  const list = fc.oneof(
    fc.array(fc.nat(3)),
    fc.array(fc.nat(400), { minLength: 200, maxLength: 300 }),
  );
  await check(
    fc.property(list, list, (a, b) => {
      const pairs = [...resultOf(align(Int32Array.from(a), Int32Array.from(b))).entries()].filter(
        ([, y]) => y >= 0,
      );
      assert.ok(pairs.every(([x, y], n) => a[x] === b[y] && y > (pairs[n - 1]?.[1] ?? -1)));
      if (a.length + b.length > 30) return;
      let longest = rows(b.length + 1, () => 0);
      for (const item of a)
        longest = b.reduce(
          (next, other, y) => [
            ...next,
            Math.max(next[y], longest[y + 1], longest[y] + (item === other)),
          ],
          [0],
        );
      assert.equal(pairs.length, longest.at(-1));
    }),
    300,
  );
});

test('a text is read as JSON just where the native parser reads it', async () => {
  const edit = fc.tuple(
    fc.nat(),
    fc.constantFrom('', '', ',', '"', '\\', ']', '}', ' ', '0', '\n'),
  );
  await check(
    fc.property(fc.array(values), edit, fc.nat(1), (value, [position, inserted], deleted) => {
      const whole = stringifyJson(value, 1);
      const cut = position % whole.length;
      const text = whole.slice(0, cut) + inserted + whole.slice(cut + deleted);
      const read = resultOf(jsonIn(text));
      if (read !== undefined)
        return assert.equal(stringifyJson(read), stringifyJson(parseTypedJson(text)));
      assert.throws(() => JSON.parse(text));
    }),
  );
});

const entry = {
  list: 'tools',
  definition: { inputSchema: { properties: { pin: { writeOnly: true } } } },
};
const run = (more) => ({ entry, args: {}, state: 'done', ...more });
const answer = (data, note) => ({
  structuredContent: data,
  content: [JSON.stringify(data), note].map((text) => ({ type: 'text', text })),
});

test('two runs differ once where their text repeats their data, and in no secret', () => {
  const found = resultOf(
    compareRuns(
      run({ args: { n: 1, pin: 'planted-1' }, result: answer({ sum: 1 }, 'slow') }),
      run({ args: { n: 2, pin: 'planted-2' }, result: answer({ sum: 2 }, 'quick') }),
    ),
  );
  assert.deepEqual(
    [...[found.args, found.data, found.result].map(wording), found.omitsArguments],
    [['n 1>2'], ['sum 1>2'], ['content/1/text "slow">"quick"'], true],
  );
});

test('errors are compared, and a result that is missing is not', () => {
  const failed = (message) => run({ state: 'failed', error: { message } });
  assert.deepEqual(wording(resultOf(compareRuns(failed('a'), failed('b'))).result), [
    'error "a">"b"',
  ]);
  for (const missing of [{ lacksResult: true }, { state: 'running' }]) {
    const { data, result, omitsResults } = resultOf(
      compareRuns(run(missing), run({ result: answer({}, '') })),
    );
    assert.deepEqual([data.count, result.count, omitsResults], [0, 0, true]);
  }
});
