import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

// The type of the whole dictionary names every English table.
const sources = [
  ...readFileSync('src/locales/strings.ts', 'utf8').matchAll(/import type \{ (.+) \} from '(.+)'/g),
];
const english = [];
for (const [, names, path] of sources) {
  const module = await import(new URL(path, new URL('../../dist/lib/locales/', import.meta.url)));
  for (const name of names.split(', ')) english.push(...Object.entries(module[name]));
}

const placesIn = (entries) =>
  Object.fromEntries(
    entries.map(([key, text]) => [key, [...new Set(text.match(/\{\w+\}/g))].sort()]),
  );

test('no two English texts share a key', () => {
  const keys = english.map(([key]) => key);
  assert.deepEqual(
    keys.filter((key, index) => keys.indexOf(key) !== index),
    [],
  );
});

for (const language of ['ja', 'zh-hans', 'zh-hant']) {
  test(`${language} has every text, with the same places to fill`, async () => {
    const { default: dictionary } = await import(`../../dist/lib/locales/${language}/index.js`);
    assert.deepEqual(placesIn(Object.entries(dictionary)), placesIn(english));
  });
}
