import assert from 'node:assert/strict';
import { test } from 'node:test';
import { variablesIn } from '../../dist/lib/reference/uri-template.js';

for (const [template, uri, expected] of [
  ['demo://planets/{name}', 'demo://planets/Mars', { name: 'Mars' }],
  ['a://{city}/now{?unit}', 'a://S%C3%A3o%20Paulo/now?unit=C', { city: 'São Paulo', unit: 'C' }],
  ['files://{path*}', 'files://docs/a.md', { path: 'docs/a.md' }],
  [
    'repo://{owner}/{repo}/heads/{branch}/contents{/path*}',
    'repo://o/r/heads/main/contents/src/a.ts',
    { owner: 'o', repo: 'r', branch: 'main', path: ['src', 'a.ts'] },
  ],
  ['demo://planets/{name}', 'demo://moons/Io', undefined],
  ['demo://planets/{name}', 'demo://planets/Mars/moons', undefined],
  ['demo://rates/{rate}', 'demo://rates/100%', undefined],
])
  test(`the variables of ${template} in ${uri}`, () => {
    assert.deepEqual(variablesIn(uri, template), expected);
  });
