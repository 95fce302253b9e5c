import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { fileURLToPath } from 'node:url';
import { everythingServer, until } from './cli.js';
import { freePort } from './http.js';

const accepts = (port) => {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect').then(
    () => Boolean(socket.destroy()),
    () => false,
  );
};

/** Runs a server's command until the test `t` ends, and waits until it listens on `port`. */
export async function startProgram(t, [command, ...args], { port, cwd, onStart }) {
  // Only these variables, since one of server-everything's tools shows them all.
  const env = { PATH: process.env.PATH, PORT: port };
  const child = spawn(command, args, { cwd, env, stdio: ['ignore', 'ignore', 'pipe'] });
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  onStart?.(child);
  t.after(() => child.kill('SIGKILL'));
  await until(() => {
    if (child.exitCode !== null) throw new Error(`${command} ended:\n${log}`);
    return accepts(port);
  });
  return `http://127.0.0.1:${port}`;
}

/** The endpoint of server-everything on loopback, in mode `streamableHttp` or `sse`. */
export async function startEverything(t, mode, options) {
  const [node, script] = everythingServer;
  const preload = fileURLToPath(new URL('loopback-only.cjs', import.meta.url));
  const command = [node, '--require', preload, script, mode];
  const origin = await startProgram(t, command, { port: await freePort(), ...options });
  return `${origin}/${mode === 'sse' ? 'sse' : 'mcp'}`;
}
