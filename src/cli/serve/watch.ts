import { watch } from 'chokidar';
import { once } from 'node:events';
import { existsSync, fstatSync, realpathSync, type Stats } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { toError } from '../../base/errors.js';
import { CliError } from '../errors.js';
import { OwnWrites } from './own-writes.js';
import type { Workbench } from './workbench.js';

// A formatter, or "save all", makes several changes of one save.
const QUIET_MILLISECONDS = 75;
const MOST_MENTIONED = 10;
const PACKAGES = /^(node_modules|__pycache__|venv|target)$/;
const EDITOR_FILE = /~$|^\.?#|\.sw[a-x]$|___jb_|^4913$|^\.DS_Store$|\.(te?mp|bak|crswap)\b/;
const OUTPUT_FILE =
  /\.(log(\.\d+)?|pid|pyc|sock|tsbuildinfo|(db|sqlite3?)(-\w+)?)$|^mcp-snapshot\.json$/;

/** Whether a path within a watched folder is none of the server's source. */
function isNoise(path: string, stats?: Stats): boolean {
  const folders = path.split(sep);
  const file = stats?.isDirectory() ? '' : (folders.pop() ?? '');
  return (
    folders.some((name) => name.startsWith('.') || PACKAGES.test(name)) ||
    EDITOR_FILE.test(file) ||
    OUTPUT_FILE.test(file)
  );
}

const isWithin = (path: string, root: string) => path === root || path.startsWith(root + sep);

const realPath = (path: string) => (existsSync(path) ? realpathSync(path) : resolve(path));

/** Restarts the server once for each save under `paths`. Resolves when it is watching. */
export async function restartOnSave(paths: string[], workbench: Workbench): Promise<void> {
  const missing = paths.find((path) => !existsSync(path));
  if (missing !== undefined) throw new CliError('cliNothingToWatch', { path: missing });
  const roots = paths.map(realPath);
  // The folder above is what sees a path come back after it was deleted.
  const parents = roots.map(dirname);
  const { examples } = workbench.setup;
  const examplesFile = examples && realPath(examples);
  const terminal = [1, 2].map((descriptor) => fstatSync(descriptor));
  const isWanted = (path: string, stats?: Stats) =>
    path !== examplesFile &&
    !terminal.some(({ dev, ino }) => stats?.isFile() && stats.dev === dev && stats.ino === ino) &&
    roots.some((root) => isWithin(path, root) && !isNoise(relative(root, path), stats));

  const ownWrites = new OwnWrites(workbench.activity, roots);
  const mentioned = new Set<string>();
  const saved = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  const restart = () => {
    const [first, ...others] = saved;
    saved.clear();
    workbench.restart(`${first}${others.length ? ` and ${others.length} more` : ''} changed`);
  };
  const onChange = (path: string) => {
    const name = relative('.', path);
    const verdict = ownWrites.judge(path);
    if (verdict === 'saved') {
      saved.add(name);
      clearTimeout(timer);
      timer = setTimeout(restart, QUIET_MILLISECONDS);
    } else if (verdict === 'own' && !mentioned.has(name) && mentioned.size < MOST_MENTIONED) {
      mentioned.add(name);
      workbench.note(`No restart for ${name}, which the server seems to write itself.`);
    }
  };

  const watcher = watch(parents, {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    ignored: (given, stats) => {
      const path = resolve(given);
      const leadsToRoot = parents.some((parent) => isWithin(parent, path));
      return !leadsToRoot && !isWanted(path, stats);
    },
  });
  for (const event of ['add', 'change', 'unlink'] as const) watcher.on(event, onChange);
  await once(watcher, 'ready');
  watcher.on('error', (error) => workbench.note(`Saves may go unseen: ${toError(error).message}`));
}
