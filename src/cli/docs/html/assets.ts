import { readdirSync, readFileSync } from 'node:fs';
import { DIST } from '../../files.js';
import type { OutputFile } from '../site.js';

const PLAYGROUND_FILES = [
  'loader.js',
  'app-sandbox.html',
  'oauth-callback.html',
  'oauth-callback.js',
  'third-party-licenses.md',
];

const read = (path: string) => readFileSync(new URL(path, DIST));

export const readStyles = (): string => read('site/site.css').toString();

/** The site's own script, and the files of dist/ that a browser can ask for. */
export function* readAssets(): Iterable<OutputFile> {
  yield { path: 'assets/site.js', content: read('site/site.js') };
  const chunks = readdirSync(new URL('chunks/', DIST))
    .filter((name) => name.endsWith('.js'))
    .map((name) => `chunks/${name}`);
  for (const name of [...PLAYGROUND_FILES, ...chunks]) {
    const bytes = read(name);
    // The source maps stay behind.
    const end = bytes.lastIndexOf('\n//# sourceMappingURL=') + 1 || bytes.length;
    yield { path: `assets/playground/${name}`, content: bytes.subarray(0, end) };
  }
}
