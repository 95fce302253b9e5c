import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { runCli, scratchFolder } from './cli.js';

/** A folder in which to run `docs`, which writes to its default, `mcp-docs`. */
export function docsProject(t) {
  const cwd = scratchFolder(t);
  const out = join(cwd, 'mcp-docs');
  const self = {
    cwd,
    path: (file) => join(out, file),
    run: (args, env) => runCli(['docs', ...args], { cwd, env }),

    /** Runs on a snapshot: a value, or a file's exact content. */
    from(snapshot, args = [], env) {
      const text = snapshot.tools ? JSON.stringify({ snapshotVersion: 1, ...snapshot }) : snapshot;
      writeFileSync(join(cwd, 'snapshot.json'), text);
      return self.run(['--snapshot', 'snapshot.json', ...args], env);
    },

    /** The text of every file in the folder, by path. */
    files: (folder = out) =>
      Object.fromEntries(
        readdirSync(folder, { recursive: true })
          .filter((file) => statSync(join(folder, file)).isFile())
          .sort()
          .map((file) => [file.replaceAll(sep, '/'), readFileSync(join(folder, file), 'utf8')]),
      ),

    /** Expects success, and gives the files. */
    async write(...args) {
      await endsWith(0, self.from(...args));
      return self.files();
    },
  };
  return self;
}

/** Expects an exit code, and a message on standard error. */
export async function endsWith(code, running, message = /(?:)/) {
  const run = await running;
  assert.equal(run.code, code, run.stderr);
  assert.match(run.stderr, message);
  return run;
}

/** The snapshot that a Markdown page's try-it box carries. */
export const embeddedIn = (page) =>
  Buffer.from(/ snapshot="data:[^,]+,([^"]+)"/.exec(page)?.[1] ?? '', 'base64').toString();
