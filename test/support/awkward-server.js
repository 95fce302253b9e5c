// A snapshot whose texts look like the syntax of one docs site or another.

/** Each is one line, and must be shown character for character. */
export const AWKWARD_LINES = [
  'Hello {{ 6 * 7 }} and {{{ raw }}}',
  'Jinja {% include "x" %} and {# note #}',
  'MDX {6 * 7} with a lone { brace',
  'Tags <b>bold</b> <Foo bar /> a < b > c </div>',
  '<script>window.injected = 1</script>',
  '<img src=x onerror="window.injected = 1">',
  '<!-- comment --> <!--@include: ./index.md-->',
  '<<< ./index.md',
  '--8<-- "index.md"',
  'import Foo from "foo"',
  'export const x = 1',
  '::: warning',
  ':::note',
  '!!! note',
  '??? question',
  '=== "Tab"',
  '[[toc]]',
  '[TOC]',
  '[^1]: a footnote',
  '[ref]: ./nowhere.md',
  '[a link](./nowhere.md) and ![a picture](./nowhere.png)',
  '[run](javascript:alert(1))',
  'Attributes {#id .class} and {: .x }',
  'Emoji :smile: :100: and a key:value pair, :directive[x]',
  'Entities &amp; &#60; &copy; AT&T',
  'Globs *.ts **/*.md, __init__ and snake_case_name',
  'Paths C:\\Users\\_me\\ and ~/a~b, price $5 to $6',
  'Flags --force --- and dots ...',
  'Names import.meta.env.MODE and process.env.NODE_ENV',
  'Cells a | b || c',
  '# of items',
  '日本語の説明、＜タグ＞ と 😀',
];

export const AWKWARD_NAMES = [
  '../x',
  'Add',
  'add',
  'index',
  'a/b',
  'a.b',
  'ab',
  'CON',
  '_private',
  '01-first',
  'first',
  '[id]',
  '{{ name }}',
  '<b>"tag"</b>',
  'two words',
  '検索',
  '---',
  'x'.repeat(300),
];

/** What a host would act on inside code. */
export const AWKWARD_CODE = [
  'const a = {{ 6 * 7 }} <b>; // [!code highlight]',
  '<!--@include: ./index.md-->',
  '--8<-- "index.md"',
  '// highlight-next-line',
  'import.meta.env.MODE',
];

const each = (texts, make) => Object.fromEntries(texts.map(make));
const object = (properties) => ({ type: 'object', properties });
const nested = (depth) =>
  depth ? object({ [`level${depth}`]: nested(depth - 1) }) : { description: 'The bottom.' };

const tools = {
  paragraphs: { description: AWKWARD_LINES.join('\n\n') },
  lines: { description: AWKWARD_LINES.join('\n') },
  items: { description: AWKWARD_LINES.map((line) => `- ${line}`).join('\n') },
  descriptions: {
    inputSchema: object(each(AWKWARD_LINES, (description, at) => [`p${at}`, { description }])),
  },
  keys: { outputSchema: object(each(AWKWARD_LINES, (line) => [line, { type: 'string' }])) },
  choices: { inputSchema: object({ choice: { enum: AWKWARD_LINES } }) },
  defaults: {
    inputSchema: object(each(AWKWARD_LINES, (line, at) => [`p${at}`, { default: line }])),
  },
  code: { description: AWKWARD_CODE.map((code) => `\`\`\`js\n${code}\n\`\`\``).join('\n\n') },
  open_fence: { description: '```{"first": 1,\n"second": 2}\n```' },
  front_matter: { description: '---\nlayout: none\ndraft: true\n---\nText after it.' },
  table: { description: '| Key | Use |\n| - | - |\n| `{{a}}` | <b> {x} |' },
  deep: { inputSchema: nested(14) },
  // The first line of a description also goes into the front matter and the index.
  ...each(AWKWARD_LINES, (line, at) => [`line_${at}`, { title: line, description: line }]),
  ...each(AWKWARD_NAMES, (name, at) => [name, { description: `Name number ${at}.` }]),
};

export const awkwardSnapshot = {
  snapshotVersion: 1,
  server: {
    info: { name: 'awkward', title: 'Awkward {{ 6 * 7 }} <b>', version: '{1}' },
    instructions: AWKWARD_LINES.join('\n\n'),
  },
  tools: Object.entries(tools).map(([name, tool]) => ({ name, inputSchema: object({}), ...tool })),
  prompts: [{ name: '../x', arguments: [{ name: '{a}', description: AWKWARD_LINES[0] }] }],
  resources: [{ uri: 'file:///../<x>', name: 'x', description: AWKWARD_LINES[2] }],
  resourceTemplates: [{ uriTemplate: 'notes://{{id}}/{path}', name: 'note' }],
};
