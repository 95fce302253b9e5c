import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const node = (file, ...args) => [process.execPath, path(file), ...args];

/** Commands of stdio servers. The demo speaks the newer era; the scripted one and everything, the older. */
export const demoServer = (...args) => node('./stdio-demo.js', ...args);
export const scriptedServer = (script = {}, ...args) =>
  node('./stdio-scripted.js', JSON.stringify(script), ...args);
export const orderServer = node('./stdio-orders.js');
export const everythingServer = node(
  '../../node_modules/@modelcontextprotocol/server-everything/dist/index.js',
  'stdio',
);
export const appServer = node(
  '../../node_modules/@modelcontextprotocol/server-basic-vanillajs/dist/index.js',
  '--stdio',
);

/** A folder that is removed after the test. */
export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), 'mcp-playground-'));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts the bin with only the given variables, so that no test depends on the machine's. */
export function startCli(args, { cwd, env } = {}) {
  const child = spawn(process.execPath, [path('../../dist/lib/cli/main.js'), ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  const run = { child, stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (run[name] += text));
  run.ended = once(child, 'close').then(([code]) => Object.assign(run, { code }));
  return run;
}

export const runCli = (args, options) => startCli(args, options).ended;

/** Polls until `read` gives something, and returns that. */
export async function until(read) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(10)) {
    const value = await read();
    if (value) return value;
  }
  throw new Error(`This never came true: ${read}`);
}

/** Runs `serve` until the test ends. */
export async function startServe(t, args, { cwd, env } = {}) {
  const state = { XDG_STATE_HOME: env?.XDG_STATE_HOME ?? scratchFolder(t) };
  const run = startCli(['serve', ...args], { cwd, env: { ...state, ...env } });
  t.after(() => (run.child.kill(), run.ended));
  const [address, origin, token] = await until(() => {
    if ('code' in run) throw new Error(run.stderr);
    return /(http:\S+)\/#token=(\w+)(?=\n)/.exec(run.stdout);
  });
  const headers = { Authorization: `Bearer ${token}` };
  return Object.assign(run, { address, origin, token, headers, endpoint: `${origin}/mcp` });
}
