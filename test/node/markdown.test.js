import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dedent } from '../../dist/lib/reference/markdown/detect.js';
import { parseMarkdown } from '../../dist/lib/reference/markdown/parse.js';

/** What a reader sees of the nodes. */
function textOf(node) {
  const join = (nodes, between = '') => nodes.map((each) => textOf(each)).join(between);
  if (typeof node === 'string') return node;
  if (Array.isArray(node)) return join(node, '\n');
  if (node.type === 'list')
    return node.items.map(({ marker, children }) => `${marker} ${join(children, '\n')}`).join('\n');
  if (node.type === 'table')
    return [node.header, ...node.rows]
      .map((row) => row.map((cell) => join(cell)).join(' | '))
      .join('\n');
  const inside = node.children
    ? join(node.children, node.type === 'quote' ? '\n' : '')
    : (node.text ?? node.alt ?? '');
  return (node.language ?? '') + inside;
}

const typesIn = (nodes) => [...new Set(JSON.stringify(nodes).match(/(?<="type":")\w+/g))].sort();

for (const dialect of ['description', 'document']) {
  test(`a ${dialect} keeps what only looks like markup`, () => {
    for (const text of [
      '17. a\n42. b\n108. c',
      '- timeout = 30\n+ timeout = 60',
      'def __init__(self, *args, **kwargs): w*h*2 + 2**3 + 4**5',
      '20~25°C，濕度 60~80%',
      '[db]: down\n[db]: up',
      String.raw`*/* and src/**/__init__.py and **/*.js, **/*.ts on \\host\share\_new`,
      String.raw`C:\temp\*.log or C:\logs\*.txt, and a line that ends in \ `.trim() +
        '\nand goes on',
      '_private_ and snake_case_name, a[i](x) and ![x](y)',
      '* * * * *',
      '*/5 * * * *',
      '>= 5',
      '> 0 means on',
      '>>> add(1, 2)',
      'Args:\n    path: where\n    mode: how',
      '<b>not bold</b>',
      '- [x] done\n- [ ] open',
    ])
      assert.equal(textOf(parseMarkdown(text, dialect)), text);
  });

  test(`a ${dialect} keeps a cell that has no column`, () => {
    const text = '| a | b |\n|---|---|\n| 1 | 2 | 3 |\n| x \\| y | z |';
    assert.equal(textOf(parseMarkdown(text, dialect)), 'a | b\n1 | 2 | 3\nx | y | z');
  });

  test(`a ${dialect} formats real Markdown`, () => {
    const text =
      '## Use\n\n**Note:** see `x` and [docs](https://example.invalid/).\n\n- 这是**重要**的\n\n> Said\n\n---\n\n```js\nf()\n```';
    assert.deepEqual(typesIn(parseMarkdown(text, dialect)), [
      'code',
      'heading',
      'link',
      'list',
      'paragraph',
      'quote',
      'rule',
      'strong',
    ]);
    assert.doesNotMatch(textOf(parseMarkdown(text, dialect)), /[*#`>]/);
  });

  test(`no letter or digit of a ${dialect} goes missing, or changes its place`, async () => {
    const pieces = [
      ...[
        '*',
        '**',
        '_',
        '__',
        '~',
        '~~',
        '`',
        '```',
        '\\',
        '[',
        ']',
        '(',
        ')',
        '![',
        '<',
        '>',
        '|',
        ':',
        '/',
        '"',
      ],
      ...[
        '\n',
        '\n',
        '\n\n',
        ' ',
        ' ',
        '    ',
        '\t',
        '\n# ',
        '\n- ',
        '\n+ ',
        '\n7. ',
        '\n> ',
        '\n---',
        '\n|-|-|\n',
        '\n[x]: ',
        '[ ] ',
        '[x] ',
      ],
      ...['a', 'b', 'word', '1', '42', '中', 'é'],
    ];
    const letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, '');
    const texts = fc
      .array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' })
      .map((each) => each.join(''));
    await fc.assert(
      fc.property(texts, (text) =>
        assert.equal(letters(textOf(parseMarkdown(text, dialect))), letters(text)),
      ),
      { seed: 10, numRuns: +process.env.RUNS || 2000 },
    );
  });
}

test('a description keeps single marks, references and comments', () => {
  for (const text of ['Match *test* or *a b*', 'Write &lt; as &amp;lt;', '# of items to return'])
    assert.equal(textOf(parseMarkdown(text, 'description')), text);
});

test('a docstring loses only the indentation of its source', () => {
  assert.equal(
    dedent('Reads.\n\n    Args:\n        path: where\n    '),
    'Reads.\n\nArgs:\n    path: where',
  );
  assert.equal(dedent('Args:\n    path: where'), 'Args:\n    path: where');
});

test('a table of too many cells, or nesting too deep, stays as it is', () => {
  const table = `${'|a'.repeat(2000)}|\n${'|-'.repeat(2000)}|\n${'x\n'.repeat(20_000)}`;
  for (const text of [table, `${'> - '.repeat(5000)}x`])
    assert.deepEqual(parseMarkdown(text, 'document'), [{ type: 'paragraph', children: [text] }]);
});
