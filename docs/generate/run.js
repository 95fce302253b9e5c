// Writes what follows from the elements' JSDoc: the committed files, or with --dist the packaged ones.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { createManifest, elementsOf } from './manifest.js';
import { partsModule, reference } from './reference.js';
import { cssData, htmlData, jsxTypings, vueTypings } from './typings.js';

const manifest = createManifest();
const elements = elementsOf(manifest);

const files = process.argv.includes('--dist')
  ? {
      'dist/custom-elements.json': JSON.stringify(manifest),
      'dist/html-data.json': JSON.stringify(htmlData(elements)),
      'dist/css-data.json': JSON.stringify(cssData(elements)),
      'dist/jsx.d.ts': jsxTypings(elements),
      'dist/vue.d.ts': vueTypings(elements),
    }
  : { 'docs/reference.md': reference(elements), 'src/elements/parts.ts': partsModule(elements) };

for (const [filepath, text] of Object.entries(files)) {
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}
