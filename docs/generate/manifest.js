import { readdirSync, readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';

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
  for (const declaration of manifest.modules.flatMap((module) => module.declarations)) {
    declaration.members &&= declaration.members.filter(isPublic);
    declaration.events &&= declaration.events.filter(({ description }) => description);
  }
  // Users have the compiled modules, and not the sources.
  return JSON.parse(
    JSON.stringify(manifest).replace(/"\/?src\/([^"]+)\.[jt]s"/g, '"dist/lib/$1.js"'),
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
