import { readdir, readFile } from 'node:fs/promises';
import { DIST } from '../../files.js';
import type { OutputFile } from '../site.js';

const PLAYGROUND_FILES = [
  'loader.js',
  'app-sandbox.html',
  'oauth-callback.html',
  'oauth-callback.js',
  'third-party-licenses.md',
];

export const readStyles = (): Promise<string> => readFile(new URL('site/site.css', DIST), 'utf8');

/** The site's own script, and the files of dist/ that a browser can ask for. */
export async function readAssets(): Promise<OutputFile[]> {
  const chunks = (await readdir(new URL('chunks/', DIST)))
    .filter((name) => name.endsWith('.js'))
    .map((name) => `chunks/${name}`);
  const copy = async (from: string, path: string) => {
    const text = await readFile(new URL(from, DIST), 'utf8');
    // The source maps stay behind.
    return { path, content: text.replace(/\n\/\/# sourceMappingURL=\S+\s*$/, '\n') };
  };
  return Promise.all([
    copy('site/site.js', 'assets/site.js'),
    ...[...PLAYGROUND_FILES, ...chunks].map((name) => copy(name, `assets/playground/${name}`)),
  ]);
}
