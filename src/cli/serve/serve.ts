import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { relative } from 'node:path';
import { ignore, sleep } from '../../base/async.js';
import type { Connection } from '../connection.js';
import type { Credentials } from '../credentials.js';
import { CliError, explain, systemCode } from '../errors.js';
import type { ServeOptions } from '../options.js';
import { say, warn } from '../terminal.js';
import { refuse } from './endpoint.js';
import { ExamplesFile } from './examples-file.js';
import { randomToken } from './guards.js';
import { readLastRun, saveLastRun, serverId } from './last-run.js';
import { Router } from './router.js';
import { restartOnSave } from './watch.js';
import { Workbench } from './workbench.js';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };
// A tab in the background looks for the next run once a second.
const RETURN_MILLISECONDS = 1200;

/** Serves the playground on loopback until the process ends. */
export async function serve(
  options: ServeOptions,
  connection: Connection,
  credentials: Credentials,
) {
  const { target, watch, examples } = options;
  const id = serverId(target);
  const last = await readLastRun(id);
  const server = createServer();
  const port = await listen(server, options.port, last?.port);
  const isResumed = port === last?.port;
  const key = isResumed ? last.key : randomToken();

  // With the current folder's name, since a bare dot says little.
  const watched = watch.map((path) => relative('..', path));
  const workbench = new Workbench({ key, watched, examples }, connection, credentials);
  const file = examples === undefined ? undefined : new ExamplesFile(examples, credentials);
  const router = new Router(workbench, target.timeout, file);
  server.on('upgrade', (request, socket, head) => router.upgrade(request, socket, head));
  server.on('request', (request, response) => {
    router.handle(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else refuse(response, 400, credentials.maskText(explain(error)));
    });
  });
  if (!isResumed) void router.firstTab.then(() => saveLastRun(id, { port, key }));
  const hasTab =
    isResumed && Promise.race([router.firstTab.then(() => true), sleep(RETURN_MILLISECONDS)]);

  if (watch.length) await restartOnSave(watch, workbench);
  try {
    const { info, protocolVersion } = (await workbench.bridge.connect()).server;
    say(
      `Connected to ${info.name ?? 'the server'} (protocol ${protocolVersion}). Ctrl+C stops it.`,
    );
  } catch (error) {
    if (!watch.length) throw error;
    warn(`${explain(error)} The next save starts it again.`);
  }
  const address = `http://127.0.0.1:${port}`;
  if (await hasTab) say('The open tab carries on.');
  say(`The playground is at ${address}/#token=${router.token}`);
  if (!options.open || !process.stdout.isTTY || (await hasTab)) return;
  const opener = OPENERS[process.platform] ?? 'xdg-open';
  const url = address + router.issueTicket();
  spawn(opener, [url], { stdio: 'ignore', detached: true }).on('error', ignore);
}

/** Takes the port that was asked for, or else that of the last run if it is free, or else any. */
async function listen(server: Server, asked?: number, last?: number): Promise<number> {
  const bind = async (port = 0) => void (await once(server.listen(port, '127.0.0.1'), 'listening'));
  await bind(asked ?? last).catch((error: unknown) => {
    if (asked === undefined) return bind();
    throw systemCode(error) === 'EADDRINUSE'
      ? new CliError('cliPortInUse', { port: asked })
      : error;
  });
  return (server.address() as AddressInfo).port;
}
