// Checks that `docs` leaves out no field. The schemas are read here with none of the product's code.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { marked } from 'marked';
import { runCli } from '../support/cli.js';

const FORMATS = {
  markdown: { extension: 'md', toHtml: marked, name: 'strong:first-child > code:only-child' },
  html: { extension: 'html', toHtml: String, name: 'a > .name, li[data-pointer] > * > .name' },
};
const SIDES = { Parameters: 'inputSchema', Returns: 'outputSchema' };
const UNNAMED = /^(\*|\d+)$/;
const APPLICATORS =
  'allOf anyOf oneOf then else items prefixItems additionalItems additionalProperties'.split(' ');

/** Each property's path of names. `stopsAt` ends a path, as does a schema that contains itself. */
function* propertiesOf(root, stopsAt, schema = root, path = [], open = []) {
  if (!schema || typeof schema !== 'object' || open.includes(schema)) return;
  const inside = (next, at = path) => propertiesOf(root, stopsAt, next, at, [...open, schema]);
  for (const [name, property] of Object.entries(schema.properties ?? {})) {
    // No value fits these two.
    if (property === false || JSON.stringify(property?.not) === '{}') continue;
    yield [...path, name];
    if (!stopsAt([...path, name], property)) yield* inside(property, [...path, name]);
  }
  const target = /^#(\/|$)/.test(schema.$ref)
    ? decodeURIComponent(schema.$ref)
        .split('/')
        .slice(1)
        .reduce((node, key) => node?.[key.replaceAll('~1', '/').replaceAll('~0', '~')], root)
    : undefined;
  const maps = [schema.patternProperties, schema.dependentSchemas];
  for (const next of [
    target,
    ...APPLICATORS.flatMap((keyword) => schema[keyword]),
    ...maps.flatMap((map) => Object.values(map ?? {})),
  ])
    yield* inside(next);
}

/** Runs in the browser: the rows under each heading, with the names that lead to them. */
function rowsIn([html, selector]) {
  const page = new DOMParser().parseFromString(html, 'text/html');
  const own = (row, what) => [...row.querySelectorAll(what)].find((at) => at.closest('li') === row);
  const pathOf = (row) => {
    if (!row) return [];
    const name = own(row, selector)?.textContent;
    // The deepest rows of a Markdown page are named by their pointers.
    if (name?.startsWith('/')) return name.split('/').slice(1);
    return [...pathOf(row.parentElement.closest('li')), ...(name ? [name] : [])];
  };
  const sections = {};
  let rows = [];
  for (const node of page.querySelectorAll('h2, li')) {
    if (node.localName === 'h2') sections[node.textContent] = rows = [];
    else {
      const texts = [...node.children].filter((child) => child.localName === 'p');
      const refers = texts.some(({ textContent }) => /the same shape as/i.test(textContent));
      rows.push({ path: pathOf(node), refers });
    }
  }
  return sections;
}

/** Below a row that refers to another, a field need only be somewhere in the section. */
function missingFrom(rows, schema) {
  const keyOf = (path) => path.filter((name) => !UNNAMED.test(name)).join('/');
  const paths = new Set(rows.map(({ path }) => keyOf(path)));
  const names = new Set(rows.map(({ path }) => path.at(-1)));
  const referring = new Set(rows.filter(({ refers }) => refers).map(({ path }) => keyOf(path)));
  const seen = new Set();
  const once = (_, property) => seen.has(property) || !seen.add(property);
  const byPath = [...propertiesOf(schema, (path) => referring.has(keyOf(path)))];
  const byName = [...propertiesOf(schema, once)];
  const missing = [
    ...byPath.filter((path) => !paths.has(keyOf(path))),
    ...byName.filter((path) => !names.has(path.at(-1))),
  ];
  return { fields: byName.length, missing: new Set(missing.map((path) => path.join('/'))) };
}

/** Each tool's file, without its extension. It is another than the name where that is unsafe. */
function pagesIn(folder) {
  const links = readFileSync(join(folder, 'llms.txt'), 'utf8').matchAll(
    /^- \[((?:\\.|[^\]])*)\]\(tools\/(.+?)\.md\)/gm,
  );
  return new Map([...links].map(([, name, file]) => [name.replace(/\\(.)/g, '$1'), file]));
}

/** Writes a tool list in both formats. Counts its fields, and names those that a page lacks. */
export async function checkReference(page, file, tools) {
  const folder = mkdtempSync(join(tmpdir(), 'mcp-playground-corpus-'));
  let fields = 0;
  const faults = [];
  try {
    for (const [format, { extension, toHtml, name }] of Object.entries(FORMATS)) {
      const out = join(folder, format);
      const run = await runCli(['docs', '--format', format, '--snapshot', file, '--out', out]);
      fields = 0;
      if (run.code) faults.push(`docs --format ${format}: ${run.stderr}`);
      // Both formats name their files alike, and the first has the index that is easier to read.
      const pages = run.code ? undefined : pagesIn(join(folder, 'markdown'));
      for (const tool of pages ? tools : []) {
        const text = readFileSync(`${out}/tools/${pages.get(tool.name)}.${extension}`, 'utf8');
        const sections = await page.evaluate(rowsIn, [toHtml(text), name]);
        for (const [heading, key] of Object.entries(SIDES)) {
          const found = missingFrom(sections[heading] ?? [], tool[key]);
          fields += found.fields;
          for (const path of found.missing)
            faults.push(`${tool.name}: ${path} of its ${key} is not in the ${format} page`);
        }
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return { fields, faults };
}
