import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url));

/** Writes the demo server's reference into a folder, given as a URL, with the package's own command. */
export const writeDemoDocs = (folder) =>
  promisify(execFile)(process.execPath, [
    pathOf('../../dist/lib/cli/main.js'),
    ...['docs', '--format', 'html', '--endpoint', '/mcp'],
    ...['--snapshot', pathOf('../pages/snapshot.json'), '--out', pathOf(folder)],
  ]);
