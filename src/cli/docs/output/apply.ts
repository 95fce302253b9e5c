import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { toError } from '../../../base/errors.js';
import { CliError } from '../../errors.js';
import type { Progress } from '../progress.js';
import type { Plan } from './plan.js';

type Move = [from: string, to: string];

/** Writes every file aside first, so that a failure or a signal leaves the old output whole. */
export async function applyPlan(folder: string, plan: Plan, progress: Progress): Promise<void> {
  const { added, changed, removed } = plan;
  const files = [...added, ...changed];
  if (!files.length && !removed.length) return;
  try {
    mkdirSync(folder, { recursive: true });
    const stage = mkdtempSync(join(folder, '.mcp-playground-'));
    process.once('exit', () => rmSync(stage, { recursive: true, force: true }));
    for (const [index, { content }] of files.entries()) {
      writeFileSync(join(stage, `new-${index}`), content);
      await progress.step('Writing files', index + 1, files.length);
    }

    // Nothing is awaited from here on, so no signal is handled halfway.
    for (const parent of parentsOf(added.map(({ path }) => path)))
      mkdirSync(join(folder, parent), { recursive: true });
    const setAside = (path: string, name: string): Move => [join(folder, path), join(stage, name)];
    const replaced = new Set(changed);
    moveAll([
      ...removed.map((path, index) => setAside(path, `gone-${index}`)),
      ...files.flatMap((file, index): Move[] => [
        ...(replaced.has(file) ? [setAside(file.path, `old-${index}`)] : []),
        [join(stage, `new-${index}`), join(folder, file.path)],
      ]),
    ]);
  } catch (error) {
    throw new CliError('cliUnwritable', { file: folder, detail: toError(error).message });
  }
  for (const parent of parentsOf(removed))
    if (!readdirSync(join(folder, parent)).length) rmdirSync(join(folder, parent));
}

const parentsOf = (paths: string[]) => new Set(paths.map((path) => dirname(path)));

/** Makes all of the moves, or none. */
function moveAll(moves: Move[]): void {
  const done: Move[] = [];
  try {
    for (const move of moves) {
      renameSync(...move);
      done.push(move);
    }
  } catch (error) {
    for (const [from, to] of done.reverse()) renameSync(to, from);
    throw error;
  }
}
