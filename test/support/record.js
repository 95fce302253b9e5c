import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCli, scratchFolder } from './cli.js';

/** A folder in which to record. Examples are a value, or a file's exact content. */
export function project(t, examples) {
  const cwd = scratchFolder(t);
  const out = join(cwd, 'mcp-snapshot.json');
  const self = {
    cwd,
    out,
    text: () => readFileSync(out, 'utf8'),
    list(content) {
      examples = content;
      writeFileSync(
        join(cwd, 'e.json'),
        Array.isArray(content) ? JSON.stringify(content) : content,
      );
    },
    record: (server, flags = [], env) =>
      runCli(['record', ...(examples ? ['-e', 'e.json'] : []), ...flags, '--', ...server], {
        cwd,
        env,
      }),
  };
  if (examples) self.list(examples);
  return self;
}

export async function succeeds(running) {
  const run = await running;
  assert.equal(run.code, 0, run.stderr);
  return run;
}

export async function fails(running, message, code = 2) {
  const run = await running;
  assert.match(run.stderr, message);
  assert.equal(run.code, code);
  return run;
}
