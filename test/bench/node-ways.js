// The ways to a server that need no browser. Each sample is a new process.
import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { startServe } from '../support/cli.js';
import { CAP } from './tab.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

async function node({ profile, scratch }, args, cwd) {
  const folder = mkdtempSync(join(scratch, 'profile-'));
  const flags = profile ? ['--cpu-prof', `--cpu-prof-dir=${folder}`] : [];
  const start = performance.now();
  const { stdout } = await promisify(execFile)(process.execPath, [...flags, ...args], {
    cwd,
    timeout: CAP.seconds * 1000,
  });
  const time = performance.now() - start;
  const profiles = readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name))));
  return { time, stdout, profiles };
}

export async function client(bench, scene) {
  const { stdout, profiles } = await node(bench, [path('client-job.js'), JSON.stringify(scene)]);
  return { time: Number(stdout), profiles };
}

/** The client's time again, with `serve` between it and a stdio server. */
export async function serve(bench, scene) {
  let stop;
  const server = [process.execPath, path('stdio-server.js'), scene.data];
  try {
    const cleanup = { after: (end) => (stop = end) };
    const { endpoint, headers } = await startServe(cleanup, ['--no-open', '--', ...server]);
    return await client({ ...bench, profile: false }, { ...scene, endpoint, headers });
  } finally {
    await stop();
  }
}

/** The whole command, with Node's start. */
async function timeRecord(bench, { endpoint, tool, step }, check) {
  const folder = mkdtempSync(join(bench.scratch, 'record-'));
  writeFileSync(join(folder, 'examples.json'), JSON.stringify(step === 'call' ? [{ tool }] : []));
  const args = [path('../../dist/lib/cli/main.js'), 'record', '-e', 'examples.json', endpoint];
  const recorded = await node(bench, args, folder);
  return check ? node(bench, [...args, '--check'], folder) : recorded;
}

export const record = (bench, scene) => timeRecord(bench, scene, false);
export const recordCheck = (bench, scene) => timeRecord(bench, scene, true);
