import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { freePort } from './http.js';
import { part } from './page.js';

/** Presses Run, and resolves to the app's own frame, inside that of the sandbox page. */
export async function runApp(page) {
  await page.click(part('run'));
  return appOf(page);
}

export async function appOf(page) {
  const sandbox = await (await page.waitForSelector(part('app'))).contentFrame();
  return (await sandbox.waitForSelector('iframe')).contentFrame();
}

/** Starts one of the official example servers on loopback. `file` is its `dist/index.js`. */
export async function startExample(file) {
  const port = await freePort();
  const loopbackOnly = fileURLToPath(new URL('loopback-only.cjs', import.meta.url));
  const child = spawn(process.execPath, ['--require', loopbackOnly, file], {
    env: { PORT: port },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  await once(child.stdout, 'readable');
  return { url: `http://127.0.0.1:${port}/mcp`, close: () => child.kill('SIGKILL') };
}

/** Makes a request as the app of `app-server.js`. A refusal resolves to `{ error }`. */
export const request = (app, method, params) =>
  app.evaluate((given) => window.request(...given), [method, params]);
