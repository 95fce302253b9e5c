import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCli } from './cli.js';

/** Writes the HTML reference of a snapshot into `folder`/site, and gives that path. */
export async function writeSite(folder, snapshot, ...options) {
  const [file, out] = ['snapshot.json', 'site'].map((name) => join(folder, name));
  writeFileSync(file, JSON.stringify({ snapshotVersion: 1, ...snapshot }));
  const source = ['--snapshot', file, '--out', out];
  const { code, stderr } = await runCli(['docs', '--format', 'html', ...source, ...options]);
  assert.equal(code, 0, stderr);
  return out;
}
