import { commandStep, envOptions, headerOptions, replaceNotes } from '../steps.js';
import type { InstallTarget, Instructions } from '../types.js';

export function claudeCode({ id, server, placeholders }: InstallTarget): Instructions {
  const add = ['claude', 'mcp', 'add', '--transport', server.type, id];
  const scope = ['--scope', 'user'];
  // `--env` and `--header` take every word that follows, so they come after the name and the URL.
  const words =
    server.type === 'stdio'
      ? [...add, ...scope, ...envOptions(server), '--', server.command, ...server.args]
      : [...add, server.url, ...scope, ...headerOptions(server)];
  return { steps: [commandStep(words)], notes: replaceNotes(placeholders) };
}
