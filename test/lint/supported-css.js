// A lint rule for Lit's css`…`. Its option lists the properties that may go without effect. Any other
// use passes after a comment that begins `progressive:`.
import { browsersWithout, compat } from '../support/browser-compat.js';

const { properties, selectors, types, 'at-rules': atRules } = compat.css;

const functionNamed = (name) =>
  [types, ...Object.values(types)].map((group) => group[name]).find(Boolean);

/** For each kind of syntax: how it is written, and the features of the data that a match uses. */
const SYNTAX = [
  [
    /([a-z-]+): ([^;{}]*);/g,
    (property, value) => [
      properties[property],
      ...value.split(/[\s,]+/).map((keyword) => properties[property]?.[keyword]),
    ],
  ],
  [/(?<![:\w-])([a-z-]+)\(/g, (name) => [functionNamed(name)]],
  [/([a-z]+)\(\s*from\b/g, (name) => [functionNamed(name)?.relative_syntax]],
  [/::?([a-z-]+)/g, (name) => [selectors[name]]],
  [/@([a-z-]+)/g, (name) => [atRules[name]]],
];

const blank = (text) => text.replace(/./g, ' ');

export const supportedCss = {
  meta: {
    type: 'problem',
    schema: [{ type: 'array', items: { type: 'string' } }],
    defaultOptions: [[]],
    messages: { missing: '"{{code}}" is missing in {{browsers}}.' },
  },
  create: (context) => ({
    'TaggedTemplateExpression[tag.name="css"]'({ quasi }) {
      const { sourceCode } = context;
      const css = sourceCode
        .getText(quasi)
        .replace(/\/\* progressive:[^]*?\*\/\s*[^;{]*|\/\*[^]*?\*\//g, blank);
      for (const [pattern, featuresOf] of SYNTAX) {
        for (const match of css.matchAll(pattern)) {
          const [code, ...names] = match;
          if (context.options[0].includes(names[0])) continue;
          const browsers = [
            ...new Set(
              featuresOf(...names).flatMap((feature) => browsersWithout(feature, { strict: true })),
            ),
          ].join(', ');
          const loc = sourceCode.getLocFromIndex(quasi.range[0] + match.index);
          if (browsers) context.report({ loc, messageId: 'missing', data: { code, browsers } });
        }
      }
    },
  }),
};
