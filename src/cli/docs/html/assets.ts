import { readdir, readFile } from 'node:fs/promises';
import type { OutputFile } from '../site.js';

const DIST = new URL('../../../../', import.meta.url);
const SITE_FILES = ['site.css', 'site.js'];
const PLAYGROUND_FILES = [
  'mcp-playground.js',
  'app-sandbox.html',
  'oauth-callback.html',
  'oauth-callback.js',
  'third-party-licenses.md',
];

/** The site's own styles and script, and the files of dist/ that a browser can ask for. */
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
    ...SITE_FILES.map((name) => copy(`site/${name}`, `assets/${name}`)),
    ...[...PLAYGROUND_FILES, ...chunks].map((name) => copy(name, `assets/playground/${name}`)),
  ]);
}
