import { spawn } from 'node:child_process';
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ignore } from '../../base/async.js';
import type { Connection } from '../connection.js';
import { CliError, explain, systemCode } from '../errors.js';
import type { ServeOptions } from '../options.js';
import { say } from '../terminal.js';
import { Bridge } from './bridge.js';
import { Endpoint, refuse } from './endpoint.js';
import { serveFile } from './page.js';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

const randomToken = () => randomBytes(24).toString('hex');

function isEqual(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Serves the playground on loopback until the process ends. */
export async function serve({ port, open, target }: ServeOptions, connection: Connection) {
  const bridge = new Bridge(connection);
  const endpoint = new Endpoint(bridge);
  const token = randomToken();
  // Other users can read a browser's command line, so it gets an address that works once.
  let ticket: string | undefined;

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { host = '', origin, authorization = '' } = request.headers;
    response.setHeader('Cache-Control', 'no-store');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    const [, name, hostPort = '80'] = /^(127\.0\.0\.1|localhost)(?::(\d+))?$/.exec(host) ?? [];
    if (!name || +hostPort !== request.socket.localPort)
      return refuse(response, 403, 'This host name is not allowed.');
    if (origin !== undefined && origin !== `http://${host}`)
      return refuse(response, 403, 'Other origins are not allowed.');

    const { pathname } = new URL(request.url ?? '', `http://${host}`);
    if (ticket && isEqual(pathname, ticket)) {
      ticket = undefined;
      return void response.writeHead(303, { Location: `/#token=${token}` }).end();
    }
    if (pathname !== '/mcp') return serveFile(pathname, target.timeout, response);
    // A 401 would send the element looking for a way to sign in.
    if (!isEqual(authorization, `Bearer ${token}`))
      return refuse(response, 403, 'This run’s token is missing or wrong.');
    return endpoint.handle(request, response);
  }

  const server = createServer((request, response) => {
    handle(request, response).catch((error: unknown) =>
      response.headersSent ? response.destroy() : refuse(response, 400, explain(error)),
    );
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: unknown) => {
    throw systemCode(error) === 'EADDRINUSE' ? new CliError('cliPortInUse', { port }) : error;
  });
  const { info, protocolVersion } = (await bridge.connect()).server;
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  say(`Connected to ${info.name ?? 'the server'} (protocol ${protocolVersion}). Ctrl+C stops it.`);
  say(`The playground is at ${address}/#token=${token}`);
  if (!open || !process.stdout.isTTY) return;
  ticket = `/open/${randomToken()}`;
  const opener = OPENERS[process.platform] ?? 'xdg-open';
  spawn(opener, [address + ticket], { stdio: 'ignore', detached: true }).on('error', ignore);
}
