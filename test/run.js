import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { chromiumPath } from './support/chromium.js';

const testsIn = (folder) =>
  readdirSync(`test/${folder}`)
    .filter((name) => name.endsWith('.test.js'))
    .map((name) => `test/${folder}/${name}`);

const env = { ...process.env, CHROME_PATH: chromiumPath() };
const suites = [
  [
    '--test',
    '--test-reporter=spec',
    '--test-concurrency=2',
    '--test-timeout=300000',
    ...testsIn('node'),
    ...testsIn('e2e'),
  ],
  ['node_modules/@web/test-runner/dist/bin.js'],
];
const failed = suites.filter(
  (args) => spawnSync(process.execPath, args, { env, stdio: 'inherit' }).status !== 0,
);
process.exitCode = failed.length ? 1 : 0;
