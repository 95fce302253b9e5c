import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toError } from '../../../base/errors.js';
import { CliError } from '../../errors.js';
import type { Progress } from '../progress.js';
import type { OutputFile } from '../site.js';
import { digestOf, MANIFEST, manifestText, type Manifest } from './manifest.js';

/** What it takes to bring the output folder up to date. */
export interface Plan {
  added: OutputFile[];
  changed: OutputFile[];
  removed: string[];
  /** No longer part of the output, but changed by someone since they were written. */
  kept: string[];
  /** In the place of a page, and not written by this command. */
  foreign: string[];
}

const statOf = (file: string) => lstatSync(file, { throwIfNoEntry: false, bigint: true });

/** Undefined where there is nothing, and empty for a folder or a link. */
function digestAt(file: string): string | undefined {
  try {
    const stats = statOf(file);
    return stats && (stats.isFile() ? digestOf(readFileSync(file)) : '');
  } catch (error) {
    throw new CliError('cliUnreadable', { file, detail: toError(error).message });
  }
}

/** Takes `files` one by one, so that a long run can show its progress and be interrupted. */
export async function planOutput(
  folder: string,
  files: Iterable<OutputFile>,
  before: Manifest,
  progress: Progress,
): Promise<Plan> {
  const plan: Plan = { added: [], changed: [], removed: [], kept: [], foreign: [] };
  const after: Manifest = new Map();
  const spellings = new Map([...before.keys()].map((path) => [path.toLowerCase(), path]));
  /** Where letter case does not count, the page of `Add` is found under the name of `add`. */
  const isRespelled = (path: string) => {
    const old = spellings.get(path.toLowerCase()) ?? path;
    return old !== path && statOf(join(folder, old))?.ino === statOf(join(folder, path))?.ino;
  };

  const compare = (path: string, content: Buffer, isOurs: boolean) => {
    const digest = digestOf(content);
    const found = digestAt(join(folder, path));
    if (found === undefined || isRespelled(path)) plan.added.push({ path, content });
    else if (found === digest) return digest;
    else if (found && isOurs) plan.changed.push({ path, content });
    else plan.foreign.push(path);
    return digest;
  };

  for (const { path, content } of files) {
    after.set(path, compare(path, Buffer.from(content), before.has(path)));
    await progress.step('Making pages', after.size);
  }
  for (const [path, digest] of before) {
    const found = after.has(path) ? undefined : digestAt(join(folder, path));
    if (found !== undefined) plan[found === digest ? 'removed' : 'kept'].push(path);
  }
  compare(MANIFEST, Buffer.from(manifestText(after)), true);
  return plan;
}
