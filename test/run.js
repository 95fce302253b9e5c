// Runs the three suites side by side, since each spends part of its time waiting.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { chromiumPath } from './support/chromium.js';

/** The end-to-end files are dealt out to this many processes, with one browser each. */
const GROUPS = 3;
const TIME_LIMIT = 10 * 60_000;
const SPEC = '--test-reporter=spec';

const failures = [];

const testsIn = (folder) =>
  readdirSync(`test/${folder}`)
    .filter((name) => name.endsWith('.test.js'))
    .map((name) => `test/${folder}/${name}`);

/** A suite's output is printed in one piece: once it has passed, or last of all if it has failed. */
async function run(name, args) {
  const child = spawn(process.execPath, args, { timeout: TIME_LIMIT });
  let output = `\n===== ${name} =====\n`;
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  const [code] = await once(child, 'close');
  if (child.killed) failures.push({ name: `${name} (out of time)`, output });
  else if (code !== 0) failures.push({ name, output });
  else process.stdout.write(output);
}

async function runElementsAndNode() {
  await run('elements', ['node_modules/@web/test-runner/dist/bin.js']);
  await run('node', ['--test', '--test-concurrency=2', SPEC, ...testsIn('node')]);
}

function runGroup(_, group) {
  const files = testsIn('e2e').filter((_, index) => index % GROUPS === group);
  return run(`e2e ${group + 1} of ${GROUPS}`, [SPEC, 'test/e2e/group.js', ...files]);
}

// Where there is no browser, this installs one before the suites all try to.
chromiumPath();
console.log('Running the element, Node and end-to-end tests…');
await Promise.all([runElementsAndNode(), ...Array.from({ length: GROUPS }, runGroup)]);

for (const { output } of failures) process.stdout.write(output);
console.log(
  failures.length ? `\nFailed: ${failures.map(({ name }) => name).join(', ')}` : '\nAll passed.',
);
process.exitCode = failures.length ? 1 : 0;
