// Builds the package, and drives it in a browser against servers that others wrote.
import { execSync, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const cwd = fileURLToPath(new URL('../..', import.meta.url));
const tests = ['test/interop/recipes.test.js', 'test/interop/everything.test.js'];

execSync('npm run --silent build', { cwd, stdio: 'inherit' });
const args = ['--test', '--test-reporter=spec', '--test-concurrency=1', ...tests];
process.exitCode = spawnSync(process.execPath, args, { cwd, stdio: 'inherit' }).status ?? 1;
