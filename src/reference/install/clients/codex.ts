import { bridged, commandStep, envOptions, replaceNotes } from '../steps.js';
import type { InstallStep, InstallTarget, Instructions } from '../types.js';

/** JSON's escapes are also TOML's, which wants one for DEL too. */
const tomlString = (text: string) => JSON.stringify(text).replaceAll('\x7f', '\\u007f');

/** `codex mcp add` has no option for a header. */
function configStep(id: string, url: string, headers: Record<string, string>): InstallStep {
  const members = Object.entries(headers).map((pair) => pair.map(tomlString).join(' = '));
  return {
    text: { key: 'installInFile', params: { file: '~/.codex/config.toml' } },
    code: `[mcp_servers.${id}]\nurl = ${tomlString(url)}\nhttp_headers = { ${members.join(', ')} }`,
    language: 'toml',
  };
}

export function codex(target: InstallTarget): Instructions {
  const { id, server, placeholders } = target;
  const add = ['codex', 'mcp', 'add', id];
  const notes = replaceNotes(placeholders);
  if (server.type === 'stdio') {
    const words = [...add, ...envOptions(server), '--', server.command, ...server.args];
    return { steps: [commandStep(words)], notes };
  }
  if (server.type === 'sse')
    return { ...codex({ ...target, server: bridged(server) }), limit: { key: 'installCodexSse' } };
  const { url, headers } = server;
  return {
    steps: [headers ? configStep(id, url, headers) : commandStep([...add, '--url', url])],
    notes,
  };
}
