import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { until } from '../support/cli.js';
import { freePort } from '../support/http.js';

/** Each WebDriver command by its name in Firefox's Marionette, with its path over HTTP. */
const PATHS = { Navigate: '/url', ExecuteScript: '/execute/sync', PerformActions: '/actions' };

function program(names, debianPackage) {
  const folders = process.env.PATH.split(delimiter);
  const path = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!path) throw new Error(`${names[0]} is not on PATH. On Debian, install ${debianPackage}.`);
  return path;
}

/** Starts a program that ends, with its descendants, after the test. */
function start(t, command, args) {
  const child = spawn(command, args, { detached: true, stdio: 'ignore' });
  const exited = once(child, 'exit');
  t.after(() => (process.kill(-child.pid), exited));
}

/** Debian has no geckodriver, so this speaks Marionette: WebDriver as `LENGTH:JSON` over TCP. */
async function startFirefox(t) {
  const port = await freePort();
  const firefox = program(['firefox-esr', 'firefox'], 'firefox-esr');
  const profile = mkdtempSync(join(tmpdir(), 'mcp-playground-firefox-'));
  writeFileSync(join(profile, 'user.js'), `user_pref("marionette.port", ${port});\n`);
  start(t, firefox, ['--headless', '--marionette', '--no-remote', '--profile', profile]);
  t.after(() => rmSync(profile, { recursive: true, maxRetries: 5 }));
  const socket = await until(() => {
    const attempt = connect(port, '127.0.0.1');
    return once(attempt, 'connect').then(
      () => attempt,
      () => false,
    );
  });
  const chunks = socket[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);
  async function readFrame() {
    for (;;) {
      const start = unread.indexOf(':') + 1;
      const end = start + Number.parseInt(unread.subarray(0, start));
      if (unread.length >= end) {
        const frame = JSON.parse(unread.subarray(start, end));
        unread = unread.subarray(end);
        return frame;
      }
      unread = Buffer.concat([unread, (await chunks.next()).value]);
    }
  }
  async function send(command, params) {
    const frame = JSON.stringify([0, 1, `WebDriver:${command}`, params]);
    socket.write(`${Buffer.byteLength(frame)}:${frame}`);
    const [, , error, result] = await readFrame();
    if (error) throw new Error(`${error.error}: ${error.message}`);
    return 'value' in result ? result.value : result;
  }
  await readFrame();
  return { send, session: await send('NewSession', {}) };
}

/** WebKitGTK has no headless mode. */
async function startWebKit(t) {
  const port = await freePort();
  const driver = [
    program(['WebKitWebDriver'], 'webkit2gtk-driver'),
    '--host=127.0.0.1',
    `--port=${port}`,
  ];
  start(t, program(['xvfb-run'], 'xvfb'), ['-a', '-s', '-screen 0 1280x1024x24', ...driver]);
  const origin = `http://127.0.0.1:${port}`;
  async function post(path, body) {
    const response = await fetch(`${origin}/session${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await until(() => fetch(`${origin}/status`).catch(() => false));
  const session = await post('', { capabilities: {} });
  return {
    session,
    send: (command, params) => post(`/${session.sessionId}${PATHS[command]}`, params),
  };
}

/** Each starts a browser for the length of a test, and gives its `session` and a way to `send` commands. */
export const drivers = { firefox: startFirefox, webkit: startWebKit };
