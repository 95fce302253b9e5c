import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { supportedApis } from './test/lint/supported-apis.js';
import { supportedCss } from './test/lint/supported-css.js';

/** What each folder of src/ may import, besides itself. Only `elements` may import Lit. */
const layers = {
  locales: [],
  base: ['locales'],
  protocol: ['locales', 'base'],
  schema: ['locales', 'base'],
  auth: ['locales', 'base', 'protocol'],
  reference: ['locales', 'base', 'protocol', 'schema'],
  store: ['locales', 'base', 'protocol', 'schema', 'auth', 'reference'],
  assistant: ['locales', 'base', 'protocol', 'schema', 'auth', 'reference', 'store'],
  cli: ['locales', 'base', 'protocol', 'schema', 'reference'],
};

const importDirections = Object.entries(layers).map(([layer, allowed]) => {
  const others = [...Object.keys(layers), 'elements'].filter(
    (other) => other !== layer && !allowed.includes(other),
  );
  const forbidden = String.raw`/^(\.\.\x2f)+((${others.join('|')})\x2f|(index|client)\.js)|^@?lit(\x2f|$)/`;
  return {
    files: [`src/${layer}/**`],
    rules: {
      // A selector, unlike no-restricted-imports, also sees import().
      'no-restricted-syntax': [
        'error',
        {
          selector: `:matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)[source.value=${forbidden}]`,
          message: `${layer}/ may import only: ${allowed.join(', ') || 'itself'}.`,
        },
      ],
    },
  };
});

/** CSS properties that an older browser may ignore at no cost to the reader. */
const optionalCss = [
  'content-visibility', // Only saves time.
  'overflow-clip-margin', // Only widens the clip that content-visibility brings.
  'overflow-anchor', // Where it is unknown, there is no scroll anchoring to turn off.
  'forced-color-adjust', // Nor are colours forced there.
  'scrollbar-width',
  'accent-color',
];

export default defineConfig(
  { ignores: ['dist', '.cache'] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/elements/**'], languageOptions: { globals: globals.mocha } },
  { files: ['*.ts', 'test/**/*.ts'], extends: [ts.configs.strict] },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'error',
      // Lit binds event listeners to their host.
      '@typescript-eslint/unbound-method': 'off',
      'no-eval': 'error',
      'no-restricted-properties': ['error', { property: 'innerHTML' }, { property: 'outerHTML' }],
      'no-restricted-imports': [
        'error',
        {
          patterns: ['lit/directives/unsafe-*'],
          paths: [{ name: 'lit/directives/repeat.js', message: 'Use elements/ui/repeat.ts.' }],
        },
      ],
    },
  },
  {
    files: ['src/elements/**/*.ts'],
    extends: [lit['flat/recommended'], wc['flat/recommended'], litA11y.configs.recommended],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'MemberExpression[object.property.name=servers][property.name=/^(all|get|connectionOf|started)$/]',
          message: 'An element reads `state.servers` and calls actions. It holds no connection.',
        },
      ],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/cli/**'],
    plugins: { browsers: { rules: { apis: supportedApis, css: supportedCss } } },
    rules: { 'browsers/apis': 'error', 'browsers/css': ['error', optionalCss] },
  },
  importDirections,
);
