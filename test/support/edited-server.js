import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder, startServe } from './cli.js';

const from = (name) => JSON.stringify(import.meta.resolve(name));

/** The source of a stdio server on the official SDK. `body` registers its tools. */
export const sourceOf = (body) => `import * as fs from 'node:fs';
import { McpServer } from ${from('@modelcontextprotocol/server')};
import { serveStdio } from ${from('@modelcontextprotocol/server/stdio')};
import { z } from ${from('zod')};

const text = (value) => ({ content: [{ type: 'text', text: String(value) }] });
serveStdio(() => {
  const server = new McpServer({ name: 'edited', version: '1' });
  const tool = (name, shape, run, annotations) =>
    server.registerTool(name, { inputSchema: z.object(shape), annotations }, async (args) => text(await run(args)));
  ${body}
  return server;
});
`;

/** An author's folder with `server.mjs` in it. */
export function project(t, body) {
  const cwd = scratchFolder(t);
  const XDG_STATE_HOME = scratchFolder(t);
  const path = (name) => join(cwd, name);
  function save(name, content) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  const edit = (next) => save('server.mjs', sourceOf(next));
  edit(body);
  const serve = (options = [], { env, words = [] } = {}) =>
    startServe(t, [...options, '--', process.execPath, 'server.mjs', ...words], {
      cwd,
      env: { XDG_STATE_HOME, ...env },
    });
  return { path, save, edit, serve };
}
