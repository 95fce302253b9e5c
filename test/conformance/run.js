// Runs the official client conformance suite against the built client and auth code.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SUITE_VERSION = '0.2.0-alpha.12';
const SCORED_SCENARIOS = { '2025-11-25': 18, '2026-07-28': 32 };

const root = fileURLToPath(new URL('../..', import.meta.url));
const cache = join(root, '.cache', `conformance-${SUITE_VERSION}`);
const suite = join(cache, 'node_modules/@modelcontextprotocol/conformance/dist/index.js');
const run = (command, ...args) => execFileSync(command, args, { cwd: root, stdio: 'inherit' });

/** The scored scenarios of one requirement set. One with a warning or with no check has failed. */
function runRequirements(revision) {
  const args = ['--require', './test/support/loopback-only.cjs', suite, 'client'];
  args.push('--requirements', revision, '--command', 'node test/conformance/client.js');
  args.push('--timeout', '120000', '--verbose');
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  const [summary, unscored = ''] = stdout.split('Not scored for');
  const scenarios = [...summary.matchAll(/^([✓✗]) (\S+): (\d+) passed.*(\n {4}- .*)*/gm)]
    .filter(([, , name]) => !unscored.includes(` ${name} (`))
    .map(([report, mark, , checks]) => ({ report, passed: mark === '✓' && checks > 0 }));
  console.log(`\n${revision}\n${scenarios.map(({ report }) => report).join('\n')}`);
  if (!scenarios.length || scenarios.some(({ passed }) => !passed)) console.error(stderr);
  return scenarios;
}

run('npx', '--no', 'vite', 'build');
if (!existsSync(suite)) {
  const spec = `@modelcontextprotocol/conformance@${SUITE_VERSION}`;
  run('npm', 'install', '--prefix', cache, '--no-audit', '--no-fund', '--loglevel=error', spec);
}
const passed = Object.keys(SCORED_SCENARIOS)
  .flatMap(runRequirements)
  .filter((scenario) => scenario.passed).length;
const failed = Object.values(SCORED_SCENARIOS).reduce((sum, count) => sum + count) - passed;
console.log(`\n${passed} passed, ${failed} failed`);
process.exitCode = failed ? 1 : 0;
