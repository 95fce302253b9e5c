import { execFileSync, spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const prefix = fileURLToPath(new URL('../../.cache/node', import.meta.url));

/** The folder of Node 22 or newer, from PATH or else from conda-forge. */
export function newerNodeFolder() {
  const isNewEnough = (folder) =>
    parseInt(spawnSync(join(folder, 'node'), ['-p', 'process.versions.node']).stdout) >= 22;
  const found = [...process.env.PATH.split(delimiter), join(prefix, 'bin')].find(isNewEnough);
  if (found) return found;
  if (spawnSync('micromamba', ['--version']).error) {
    throw new Error('This needs Node 22 or newer on PATH, or micromamba to install it.');
  }
  execFileSync(
    'micromamba',
    ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', 'nodejs>=22'],
    { stdio: ['ignore', 2, 2] },
  );
  return join(prefix, 'bin');
}
