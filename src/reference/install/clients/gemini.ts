import {
  commandStep,
  envOptions,
  headerOptions,
  jsonStep,
  replaceNotes,
  withoutType,
} from '../steps.js';
import type { InstallTarget, Instructions, LocalServer } from '../types.js';

/** `gemini mcp add` cuts a variable at its second `=`, drops an empty one, and saves `1.10` as `1.1`. */
const isSavedWrong = ({ env = {}, args }: LocalServer) =>
  Object.values(env).some((value) => !value || value.includes('=')) ||
  args.some((word) => word && !Number.isNaN(+word) && String(+word) !== word);

const passedOn = ({ args }: LocalServer) => (args.length ? ['--', ...args] : []);

export function gemini({ id, server, placeholders }: InstallTarget): Instructions {
  const notes = replaceNotes(placeholders);
  if (server.type === 'stdio' && isSavedWrong(server)) {
    const config = { mcpServers: { [id]: withoutType(server) } };
    return { steps: [jsonStep('installInFile', '~/.gemini/settings.json', config)], notes };
  }
  const add = ['gemini', 'mcp', 'add', '--transport', server.type, id];
  const scope = ['--scope', 'user'];
  const words =
    server.type === 'stdio'
      ? [...add, server.command, ...scope, ...envOptions(server), ...passedOn(server)]
      : [...add, server.url, ...scope, ...headerOptions(server)];
  return { steps: [commandStep(words)], notes };
}
