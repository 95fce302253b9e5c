import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { highlight } from '../../dist/lib/reference/highlight.js';

test('the JSON inside a shell’s quotes gets its colours', () => {
  const tokens = highlight(
    `curl 'http://a/1' --data-raw '{\n  "a": 1.5,\n  "b": "true # 2"\n}'`,
    'shell',
  );
  assert.deepEqual(
    tokens.filter(({ kind }) => kind).map(({ kind, text }) => `${kind} ${text}`),
    ['keyword curl', 'keyword --data-raw', 'key "a"', 'number 1.5', 'key "b"', 'string "true # 2"'],
  );
});

test('no character changes', async () => {
  const code = fc.string({ unit: fc.constantFrom(...'"\'\\#/:=[] \n1a-', 'true', 'const') });
  const language = fc.constantFrom('shell', 'json', 'javascript', 'python', 'toml');
  const isWhole = (text, name) =>
    highlight(text, name)
      .map((token) => token.text)
      .join('') === text;
  await fc.assert(fc.property(code, language, isWhole), { seed: 14, numRuns: 500 });
});
