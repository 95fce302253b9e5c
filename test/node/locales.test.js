import assert from 'node:assert/strict';
import { test } from 'node:test';
import { english } from '../support/languages.js';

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
