import { hash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { ignore } from '../../base/async.js';
import { toError } from '../../base/errors.js';
import { maskUrl } from '../../base/secrets.js';
import { asObject } from '../../base/values.js';
import type { Target } from '../options.js';
import { warn } from '../terminal.js';

const VERSION = 1;

/** Where the tabs of a server's last run are waiting, and the key that they hold. */
interface LastRun {
  port: number;
  key: string;
}

/** The same for the same URL, or the same command in the same folder. */
export const serverId = ({ url, command }: Target): string =>
  hash('sha256', JSON.stringify(url ? maskUrl(url) : [process.cwd(), command])).slice(0, 32);

function fileOf(id: string): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  const folder = XDG_STATE_HOME || LOCALAPPDATA || join(homedir(), '.local', 'state');
  return join(folder, 'mcp-playground', `${id}.json`);
}

export async function readLastRun(id: string): Promise<LastRun | undefined> {
  const read = async (): Promise<unknown> => JSON.parse(await readFile(fileOf(id), 'utf8'));
  const { version, port, key } = asObject(await read().catch(ignore));
  if (version === VERSION && typeof port === 'number' && typeof key === 'string')
    return { port, key };
}

export async function saveLastRun(id: string, run: LastRun): Promise<void> {
  try {
    const file = fileOf(id);
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    await writeFile(file, JSON.stringify({ version: VERSION, ...run }), { mode: 0o600 });
  } catch (error) {
    warn(`An open tab will not find the next run of serve: ${toError(error).message}`);
  }
}
