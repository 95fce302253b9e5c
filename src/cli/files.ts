import { chmod, mkdir, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { ignore } from '../base/async.js';
import { toError } from '../base/errors.js';
import { CliError, systemCode } from './errors.js';

/** The package's `dist/`, as seen from the bundled command in `dist/lib/cli/`. */
export const DIST = new URL('../../', import.meta.url);

/** A file's text without its byte order mark, or undefined where there is no such file. */
export async function readTextFile(file: string): Promise<string | undefined> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file));
  } catch (error) {
    if (systemCode(error) === 'ENOENT') return undefined;
    if (error instanceof TypeError) throw new CliError('cliNotUtf8', { file });
    throw new CliError('cliUnreadable', { file, detail: toError(error).message });
  }
}

export async function readRequiredFile(file: string): Promise<string> {
  const text = await readTextFile(file);
  if (text === undefined) throw new CliError('cliUnreadable', { file, detail: 'no such file' });
  return text;
}

/** Leaves the old file whole unless the new one is. */
export async function replaceFile(file: string, text: string): Promise<void> {
  const path = await realpath(file).catch(() => file);
  const draft = `${path}.${process.pid}.tmp`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, text);
    const old = await stat(path).catch(ignore);
    if (old) await chmod(draft, old.mode);
    await rename(draft, path);
  } catch (error) {
    await rm(draft).catch(ignore);
    throw new CliError('cliUnwritable', { file, detail: toError(error).message });
  }
}
