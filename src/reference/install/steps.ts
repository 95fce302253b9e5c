import { joinCommand } from '../shell.js';
import type { InstallStep, InstallText, LocalServer, RemoteServer } from './types.js';

type Lead = 'installInFile' | 'installOrInFile' | 'installInDesktop';

export const commandStep = (words: string[]): InstallStep => ({
  text: { key: 'installInTerminal' },
  code: joinCommand(words),
  language: 'shell',
});

export const jsonStep = (key: Lead, file: string, config: object): InstallStep => ({
  text: { key, params: { file } },
  code: JSON.stringify(config, null, 2),
  language: 'json',
});

export const replaceNotes = (placeholders: string[]): InstallText[] =>
  placeholders.map((placeholder) => ({ key: 'installReplace', params: { placeholder } }));

export const headerOptions = ({ headers = {} }: RemoteServer): string[] =>
  Object.entries(headers).flatMap(([name, value]) => ['--header', `${name}: ${value}`]);

export const envOptions = ({ env = {} }: LocalServer): string[] =>
  Object.entries(env).flatMap(([name, value]) => ['--env', `${name}=${value}`]);

/** For the clients that tell the transport from the other members. */
export const withoutType = (server: RemoteServer | LocalServer): object => ({
  ...server,
  type: undefined,
});

/** A remote server behind `mcp-remote`, for a client that cannot reach it by itself. */
export function bridged({ type, url, headers = {} }: RemoteServer): LocalServer {
  const [header] = Object.entries(headers);
  const args = ['-y', 'mcp-remote', url];
  if (type === 'sse') args.push('--transport', 'sse-only');
  if (url.startsWith('http:')) args.push('--allow-http');
  // The bridge fills in the variable. On Windows, Claude Desktop splits an argument at a space.
  if (header) args.push('--header', `${header[0]}:\${AUTH_HEADER}`);
  return { type: 'stdio', command: 'npx', args, env: header && { AUTH_HEADER: header[1] } };
}

/**
 * JSON that outlasts a link's being decoded twice, as VS Code does. It is ASCII and has no `%`, nor
 * the `>` and `~` that would put a `+` into its Base64.
 */
export const linkJson = (value: object): string =>
  JSON.stringify(value).replace(
    /[%>~-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
