// Installs the peers outside the project, and starts them on loopback.
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { until } from '../support/cli.js';
import { freePort } from '../support/http.js';
import { PEERS } from './contestants.js';

export const CACHE = join(homedir(), '.cache', 'mcp-playground-bench');
const loopbackOnly = fileURLToPath(new URL('../support/loopback-only.cjs', import.meta.url));

async function start(peer, scratch) {
  const { PATH } = process.env;
  const prefix = join(CACHE, `${peer.name.toLowerCase()}-${peer.version}`);
  const cwd = join(prefix, 'node_modules', peer.package);
  if (!existsSync(join(prefix, 'package-lock.json'))) {
    const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
    const spec = `${peer.package}@${peer.version}`;
    execFileSync('npm', ['install', '--prefix', prefix, ...flags, spec], {
      stdio: ['ignore', 2, 2],
    });
  }
  // A home of its own keeps a peer away from the user's settings.
  const HOME = mkdtempSync(join(scratch, 'home-'));
  const catalog = join(HOME, 'catalog.json');
  writeFileSync(catalog, '{"mcpServers":{}}');
  const port = String(await freePort());
  const NODE_OPTIONS = `--require ${JSON.stringify(loopbackOnly)} --max-old-space-size=2048`;
  const child = spawn(process.execPath, peer.args(port, catalog), {
    cwd,
    env: { PATH, HOME, NODE_OPTIONS, DO_NOT_TRACK: '1', ...peer.env(port) },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  process.on('exit', () => child.kill('SIGKILL'));
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  const origin = `http://127.0.0.1:${port}`;
  await until(() => {
    if (child.exitCode !== null) throw new Error(`it ended at its start: ${errors.trim()}`);
    return fetch(origin, { redirect: 'manual' }).catch(() => undefined);
  });
  return { ...peer, isPeer: true, origin, url: (endpoint) => origin + peer.path(endpoint) };
}

/** The peers that could be started. They end with this process. */
export async function startPeers(scratch) {
  const started = [];
  for (const peer of PEERS) {
    await start(peer, scratch).then(
      (contestant) => started.push(contestant),
      ({ message }) => console.log(`Skipping ${peer.package}: ${message}\n`),
    );
  }
  return started;
}
