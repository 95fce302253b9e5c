import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { keepLineEnds } from '../../dist/lib/schema/draft/line-ends.js';
import { changeRows, chooseVariant, clear, set } from '../../dist/lib/schema/draft/edit.js';
import { argumentsOf, FormModel } from '../../dist/lib/schema/draft/form-model.js';
import { childrenOf } from '../../dist/lib/schema/draft/read.js';
import { filledDraft } from '../../dist/lib/store/drafts.js';
import { templateVariables } from '../../dist/lib/reference/input-schema.js';
import { expandTemplate } from '../../dist/lib/reference/uri-template.js';

const [string, integer] = [{ type: 'string' }, { type: 'integer' }];
const password = { ...string, format: 'password' };
const object = (properties, required = []) => ({ type: 'object', properties, required });
const list = (items, more) => ({ type: 'array', items, ...more });

const nodeAt = (model, pointer) =>
  pointer
    .split('/')
    .slice(1)
    .reduce((node, key) => childrenOf(node).find(({ name }) => `${name}` === key), model.root);

function frozen(value) {
  if (value && typeof value === 'object') Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** The draft after some steps, each of which is saved as JSON and read back. Text is typed. */
const draftAfter = (schema, steps, start) =>
  steps.reduce((draft, [pointer, edit]) => {
    const model = new FormModel(schema, frozen(draft));
    const next = model.edited(nodeAt(model, pointer), edit.call ? edit : set({ text: edit }));
    return JSON.parse(JSON.stringify(next));
  }, start);

const sent = (schema, steps) => argumentsOf(schema, draftAfter(schema, steps));
const codes = (model) => model.read().issues.map(({ pointer, code }) => `${pointer} ${code}`);

describe('an edit', () => {
  test('shares all that is off its path', () => {
    const schema = object({ rows: list(object({ a: string })), other: string });
    const model = new FormModel(
      schema,
      filledDraft({ rows: [{ a: 'x' }, { a: 'y' }], other: 'o' }),
    );
    const next = new FormModel(
      schema,
      model.edited(nodeAt(model, '/rows/1/a'), set({ text: 'z' })),
    );
    const isShared = (pointer) => nodeAt(model, pointer).entered === nodeAt(next, pointer).entered;
    assert.deepEqual(['/other', '/rows/0', '/rows/1'].map(isShared), [true, true, false]);
  });

  test('finds its row after the rows have moved', () => {
    const schema = object({ v: list(string) });
    const before = new FormModel(schema, filledDraft({ v: ['a', 'b'] }));
    const reverse = changeRows((rows) => rows.toReversed());
    const moved = new FormModel(schema, before.edited(nodeAt(before, '/v'), reverse));
    const draft = moved.edited(nodeAt(before, '/v/0'), set({ text: 'A' }));
    assert.deepEqual(argumentsOf(schema, draft), { v: ['b', 'A'] });
  });
});

describe('an optional object', () => {
  const options = object({ limit: { ...integer, default: 25 }, dry: { type: 'boolean' } }, [
    'limit',
    'dry',
  ]);
  const unfold = ['/o', set({ open: true })];

  test('is sent with the values that show once it is unfolded', () => {
    const schema = object({ o: options });
    assert.deepEqual(sent(schema, []), {});
    assert.deepEqual(sent(schema, [unfold]), { o: { limit: 25, dry: false } });
    assert.deepEqual(sent(schema, [unfold, ['/o', clear]]), {});
  });

  test('shows no value while it is open but untouched', () => {
    const oneOf = ['a', 'b'].map((kind) => object({ kind: { const: kind } }, ['kind']));
    const model = new FormModel(object({ o: { ...options, oneOf } }));
    assert.deepEqual(nodeAt(model, '/o/limit').draft, {});
    assert.deepEqual(model.read(), { value: {}, issues: [] });
  });
});

describe('a list with minItems', () => {
  const rowsOf = (v, required = ['v']) => nodeAt(new FormModel(object({ v }, required)), '/v').rows;

  test('starts with that many rows, where it is required and has rows', () => {
    assert.equal(rowsOf(list(string, { minItems: 2 })).length, 2);
    assert.equal(rowsOf(list(string, { minItems: 2 }), []).length, 0);
    assert.equal(rowsOf(list({ enum: ['a', 'b'] }, { minItems: 1 })).length, 0);
    assert.equal(rowsOf(list(string, { minItems: 1e9 })).length, 100);
  });

  test('lets blank rows into the JSON mode, but no gap', () => {
    const schema = object({ v: list(string, { minItems: 2 }) }, ['v']);
    assert.deepEqual(codes(new FormModel(schema)), ['/v/0 required', '/v/1 required']);
    assert.deepEqual(codes(new FormModel(schema, draftAfter(schema, [['/v/1', 'b']]))), [
      '/v/0 emptyRow',
    ]);
  });

  test('stays small where lists nest or hold themselves', () => {
    const nested = (depth) => (depth ? list(nested(depth - 1), { minItems: 9 }) : string);
    assert.ok(codes(new FormModel(object({ v: nested(20) }, ['v']))).length <= 100);
    const tree = object({ v: list({ $ref: '#' }, { minItems: 1 }) }, ['v']);
    assert.deepEqual(codes(new FormModel(tree)), ['/v/0/v required']);
  });
});

describe('under a changed schema', () => {
  test('typed text stays as typed, and untouched defaults follow the schema', () => {
    const withDefault = (value) => ({ ...integer, default: value });
    const before = object({ n: integer, gone: withDefault(1), d: withDefault(2), s: string }, [
      'gone',
      'd',
    ]);
    const draft = draftAfter(before, [
      ['/n', '1,5'],
      ['/s', 'kept'],
    ]);
    const model = new FormModel(object({ n: integer, d: withDefault(3) }, ['d']), draft);
    assert.equal(nodeAt(model, '/n').draft.text, '1,5');
    assert.deepEqual(model.read().value, { d: 3, s: 'kept' });
  });

  const holding = (pin) => object({ user: string, in: object({ pin, note: string }) });
  const args = { user: 'u', in: { pin: 'hunter2', note: 'n' } };
  const before = holding(password);
  const drafts = {
    typed: draftAfter(
      before,
      [['/in/pin', 'hunter2']],
      filledDraft({ ...args, in: { note: 'n' } }),
    ),
    filled: filledDraft(args, before),
    'in the JSON mode': new FormModel(before, filledDraft(args)).asJson(),
  };
  for (const [how, draft] of Object.entries(drafts)) {
    test(`a password that was ${how} stays only in a password field`, () => {
      assert.deepEqual(argumentsOf(holding({ ...password, minLength: 2 }), draft), args);
      for (const after of [
        holding(string),
        holding(integer),
        object({ user: string, in: object({ note: string }) }),
        object({ user: string, in: { type: 'object' } }),
        object({ user: string }),
        { type: 'string' },
      ]) {
        const model = new FormModel(after, draft);
        assert.deepEqual(model.read().value, { user: 'u', in: { note: 'n' } });
        assert.doesNotMatch(JSON.stringify(model.draft), /hunter2/);
      }
    });
  }
});

test('a password does not pass to a plain field of another alternative', () => {
  const schema = object({ v: { anyOf: [object({ x: password }), object({ x: string })] } }, ['v']);
  const steps = [
    ['/v/x', 'hunter2'],
    ['/v', chooseVariant(1)],
  ];
  assert.deepEqual(sent(schema, steps), { v: {} });
  assert.deepEqual(sent(schema, [...steps, ['/v', chooseVariant(0)]]), { v: { x: 'hunter2' } });
});

test('a repeated key in typed JSON gives no arguments', () => {
  assert.equal(argumentsOf(object({ id: integer }), { json: '{"id":1,"id":2}' }), undefined);
});

test('an edit leaves the other line ends of a text as they came', () => {
  for (const [before, typed, expected] of [
    ['a\r\nb\nc\rd', 'a\nb\nc\nd!', 'a\r\nb\nc\rd!'],
    ['a\r\nb\nc', 'a\nb!\nc', 'a\r\nb!\nc'],
    ['a\r\nb', 'a\nb\nc', 'a\r\nb\r\nc'],
    ['a\r\nb\nc', 'ab\nc', 'ab\nc'],
    ['😀\r\n😀', '😀\n😁', '😀\r\n😁'],
  ])
    assert.equal(keepLineEnds(typed, before), expected);
});

test('a template’s {path*} is one text, whose slashes stay', () => {
  const template = 'files://{path*}{?tags*}';
  assert.deepEqual(
    templateVariables(template).map(({ isList }) => isList),
    [false, true],
  );
  assert.equal(
    expandTemplate(template, { path: 'docs/a b?#%41.md', tags: ['x', 'y'] }),
    'files://docs/a%20b%3F%23%2541.md?tags=x&tags=y',
  );
});
