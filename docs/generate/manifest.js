import { readdirSync, readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';

const CLASSES = 'dist/lib/elements.js';
const DEFINITIONS = 'dist/lib/index.js';

const isPublic = ({ privacy = 'public', static: isStatic, description }) =>
  privacy === 'public' && !isStatic && description;

/** The custom elements manifest, from the JSDoc of the elements' classes. */
export function createManifest() {
  const modules = readdirSync('src/elements', { recursive: true })
    .sort()
    .filter((name) => name.endsWith('.ts'))
    .map((name) => [
      `src/elements/${name.replaceAll('\\', '/')}`,
      readFileSync(`src/elements/${name}`, 'utf8'),
    ])
    .filter(([, source]) =>
      /class \w+ extends (McpElement|LitElement|Connectable|EntryList)\b/.test(source),
    )
    .map(([path, source]) => ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true));
  const manifest = create({ modules, plugins: litPlugin() });
  const declarations = manifest.modules
    .flatMap((module) => module.declarations)
    .filter(({ tagName }) => tagName)
    .map(publicSide);
  const reference = ({ name }) => ({ name, module: CLASSES });
  const exported = (kind, key) =>
    declarations.map((each) => ({ kind, name: each[key], declaration: reference(each) }));
  // Users import the package's entries, and neither the sources nor the base classes.
  return {
    schemaVersion: manifest.schemaVersion,
    modules: [
      { kind: 'javascript-module', path: CLASSES, declarations, exports: exported('js', 'name') },
      {
        kind: 'javascript-module',
        path: DEFINITIONS,
        declarations: [],
        exports: exported('custom-element-definition', 'tagName'),
      },
    ],
  };
}

function publicSide({ members, events, ...declaration }) {
  const own = {
    ...declaration,
    superclass: { name: 'LitElement', package: 'lit' },
    members: members?.filter(isPublic),
    events: events?.filter(({ description }) => description),
  };
  return JSON.parse(
    JSON.stringify(own, (key, value) => (key === 'inheritedFrom' ? undefined : value)),
  );
}

export const elementsOf = (manifest) =>
  manifest.modules
    .flatMap((module) => module.declarations)
    .filter(({ tagName }) => tagName)
    .sort(
      (a, b) =>
        (b.tagName === 'mcp-playground') - (a.tagName === 'mcp-playground') ||
        a.tagName.localeCompare(b.tagName),
    );

export const fieldsOf = ({ members = [] }) => members.filter(({ kind }) => kind === 'field');
