// Builds the package, and drives it in a browser against servers that others wrote.
import { execSync, spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const cwd = fileURLToPath(new URL('../..', import.meta.url));
const tests = readdirSync(join(cwd, 'test/interop'))
  .filter((name) => name.endsWith('.test.js'))
  .map((name) => `test/interop/${name}`);

execSync('npm run --silent build', { cwd, stdio: 'inherit' });
const args = ['--test', '--test-reporter=spec', '--test-concurrency=1', ...tests];
process.exitCode = spawnSync(process.execPath, args, { cwd, stdio: 'inherit' }).status ?? 1;
