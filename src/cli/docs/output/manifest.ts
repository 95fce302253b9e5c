import { hash } from 'node:crypto';
import { join } from 'node:path';
import { tryParse } from '../../../base/attempt.js';
import { asObject, isObject } from '../../../base/values.js';
import { CliError } from '../../errors.js';
import { readTextFile } from '../../files.js';

export const MANIFEST = '.mcp-playground-docs.json';
const VERSION = 1;

/** The digest of each file that the last run wrote, by path. */
export type Manifest = Map<string, string>;

/** The same for either kind of line end, since Git may change them. */
export function digestOf(bytes: Buffer): string {
  const withLineFeeds = bytes.includes('\r\n')
    ? Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1')
    : bytes;
  return hash('sha256', withLineFeeds).slice(0, 16);
}

const staysInside = (path: string) =>
  path.split('/').every((part) => /^(?!\.+$)[^\\:]+$/.test(part));

export async function readManifest(folder: string): Promise<Manifest> {
  const file = join(folder, MANIFEST);
  const text = await readTextFile(file);
  if (text === undefined) return new Map();
  const { manifestVersion: version, files } = asObject(tryParse(text));
  if (typeof version === 'number' && version > VERSION)
    throw new CliError('cliManifestTooNew', { file, version });
  if (version !== VERSION || !isObject(files) || !Object.keys(files).every(staysInside))
    throw new CliError('cliBadManifest', { file });
  return new Map(Object.entries(files).map(([path, digest]) => [path, String(digest)]));
}

export function manifestText(manifest: Manifest): string {
  const files = Object.fromEntries([...manifest].sort(([a], [b]) => (a < b ? -1 : 1)));
  return `${JSON.stringify({ manifestVersion: VERSION, files }, null, 2)}\n`;
}
