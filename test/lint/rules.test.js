import { RuleTester } from 'eslint';
import { describe, it } from 'node:test';
import ts from 'typescript-eslint';
import { supportedApis } from './supported-apis.js';
import { supportedCss } from './supported-css.js';

Object.assign(RuleTester, { describe, it });
const tester = new RuleTester({
  languageOptions: {
    parser: ts.parser,
    parserOptions: {
      projectService: { allowDefaultProject: ['*.ts'], defaultProject: 'test/types/tsconfig.json' },
    },
  },
});

const cases = (wrap, valid, invalid) => ({
  valid: valid.map((code) => ({ name: code, code: wrap(code) })),
  invalid: invalid.map((code) => ({ name: code, code: wrap(code), errors: 1 })),
});

tester.run(
  'apis',
  supportedApis,
  cases(
    (code) => `/// <reference lib="esnext" />\n${code}; export {};`,
    [
      'URL.canParse("")',
      '[1].map(String)',
      'Object.groupBy([], String)',
      'const scheduler = { moveBefore() {} }; scheduler.moveBefore()',
      'let later: typeof requestIdleCallback',
    ],
    [
      'URL.parse("")',
      'const { parse } = URL',
      'document.body.moveBefore(document.head, null)',
      'document.body.shadowRoot?.getHTML()',
      'new Response().bytes()',
      'new Map().keys().map(String)',
      'Promise.try(String)',
      'new Intl.DurationFormat()',
      'requestIdleCallback(String)',
      'window.requestIdleCallback(String)',
      'globalThis.requestIdleCallback(String)',
      'for await (const chunk of new ReadableStream());',
    ],
  ),
);

tester.run(
  'css',
  supportedCss,
  cases(
    (code) => `css\`${code}\``,
    [
      'a:has(b) { color: light-dark(red, color-mix(in oklab, red, blue)); }',
      'a { /* progressive: it grows */ field-sizing: content; }',
    ],
    [
      'a { field-sizing: content; }',
      'a { /* progressive: it grows */ field-sizing: content; content-visibility: auto; }',
      'a { text-wrap: pretty; }',
      'a { color: oklch(from red l c h); }',
      'a { width: calc-size(auto, size); }',
      'a:open {}',
      '@scope (a) {}',
    ],
  ),
);
