import { claudeCode } from './clients/claude-code.js';
import { claude } from './clients/claude.js';
import { codex } from './clients/codex.js';
import { cursor } from './clients/cursor.js';
import { gemini } from './clients/gemini.js';
import { vscode } from './clients/vscode.js';
import { installError } from './errors.js';
import { installTarget } from './target.js';
import type { InstallOptions, InstallRecipe, InstallTarget, InstallText } from './types.js';

const CLIENTS = [
  { client: 'claude-code', title: 'Claude Code', instructions: claudeCode },
  { client: 'claude', title: 'Claude', instructions: claude },
  { client: 'cursor', title: 'Cursor', instructions: cursor },
  { client: 'vscode', title: 'VS Code', instructions: vscode },
  { client: 'codex', title: 'Codex', instructions: codex },
  { client: 'gemini', title: 'Gemini CLI', instructions: gemini },
];

const bare = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');

function findClient(name: string) {
  return CLIENTS.find(({ client, title }) => [client, title].map(bare).includes(bare(name)));
}

function pickClients(list = '') {
  // A title has spaces of its own, as in `VS Code, Cursor`.
  const names = list.split(',').flatMap((item) => (findClient(item) ? item : item.split(/\s+/)));
  const picked = names.filter(Boolean).map((name) => {
    const found = findClient(name);
    if (found) return found;
    const known = CLIENTS.map(({ client }) => client).join(', ');
    throw installError('installUnknownClient', { name, known });
  });
  return picked.length ? [...new Set(picked)] : CLIENTS;
}

/** A client starts the command without a shell, which a reader who sees `~` or `$HOME` would expect. */
function expansionNotes({ server }: InstallTarget): InstallText[] {
  if (server.type !== 'stdio') return [];
  const words = [server.command, ...server.args, ...Object.values(server.env ?? {})];
  const found = words.flatMap((word) => word.match(/^~(?=\/|$)|\$(\{\w+\}|[A-Z_]\w*)/g) ?? []);
  return [...new Set(found)].map((text) => ({ key: 'installNotExpanded', params: { text } }));
}

/** How to add a server to each client. Throws an `McpError` for options that describe no server. */
export function installRecipes(options: InstallOptions): InstallRecipe[] {
  const target = installTarget(options);
  return pickClients(options.clients).map(({ client, title, instructions }) => {
    const { notes, ...rest } = instructions(target);
    return { client, title, ...rest, notes: [...notes, ...expansionNotes(target)] };
  });
}
