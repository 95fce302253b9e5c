import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { configs as lit } from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

/** What each folder of src/ may import, besides itself. Only `elements` may import Lit. */
const layers = {
  json: [],
  protocol: ['json'],
  schema: ['json'],
  auth: ['json', 'protocol'],
  store: ['json', 'protocol', 'schema', 'auth'],
  assistant: ['json', 'protocol', 'schema', 'auth', 'store'],
  locales: ['json', 'protocol', 'schema', 'auth', 'store', 'assistant'],
  cli: ['json', 'protocol'],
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

export default defineConfig(
  { ignores: ['dist', '.cache'] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/elements/**'], languageOptions: { globals: globals.mocha } },
  { files: ['*.ts'], extends: [ts.configs.strict] },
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
      'no-restricted-imports': ['error', { patterns: ['lit/directives/unsafe-*'] }],
    },
  },
  {
    files: ['src/elements/**/*.ts'],
    extends: [lit['flat/recommended'], wc['flat/recommended'], litA11y.configs.recommended],
  },
  importDirections,
);
