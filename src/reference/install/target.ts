import { maskUrl } from '../../base/secrets.js';
import { parseUrl } from '../../base/url.js';
import { installError } from './errors.js';
import { Placeholders } from './placeholders.js';
import { splitCommand } from './split-command.js';
import type { InstallOptions, InstallTarget, LocalServer, RemoteServer } from './types.js';

/** A browser would read `example.com/mcp` as a path of the page. */
const HOST_WITHOUT_SCHEME = /^\s*[\w-]+(\.[\w-]+)+(\/|\s*$)/;
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const VARIABLE = /^([a-z_]\w*)=([^]*)$/i;
const DEFAULT_NAME = 'mcp-server';

function remoteServer(options: InstallOptions, placeholders: Placeholders): RemoteServer {
  const { endpoint = '', base, sse } = options;
  const url = parseUrl(endpoint, HOST_WITHOUT_SCHEME.test(endpoint) ? undefined : base);
  if (!url || !/^https?:$/.test(url.protocol))
    throw installError('installBadEndpoint', { endpoint: maskUrl(endpoint) });
  url.hash = '';
  const server = { type: sse ? 'sse' : 'http', url: placeholders.inUrl(url.href) } as const;
  const header = options.apiKeyHeader?.trim();
  if (!header) return server;
  if (!HEADER_NAME.test(header)) throw installError('installBadHeader');
  const scheme = /^authorization$/i.test(header) ? 'Bearer ' : '';
  return { ...server, headers: { [header]: scheme + placeholders.for('API_KEY') } };
}

function localServer({ command = '' }: InstallOptions, placeholders: Placeholders): LocalServer {
  const words = typeof command === 'string' ? splitCommand(command) : command;
  const start = words.findIndex((word) => !VARIABLE.test(word));
  const program = words[start];
  if (!program) throw installError('installNoServer');
  const variables = words.slice(0, start).map((word) => {
    const [, name = '', value = ''] = VARIABLE.exec(word) ?? [];
    return [name, placeholders.inValue(name, value)] as const;
  });
  return {
    type: 'stdio',
    command: program,
    args: placeholders.inArguments(words.slice(start + 1)),
    ...(start > 0 && { env: Object.fromEntries(variables) }),
  };
}

const toId = (name: string) =>
  name
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .split(/[^\w-]+/)
    .filter((word) => /\w/.test(word))
    .join('-')
    .replace(/^-+/, '');

/** `example` for `mcp.example.com`. An IP address says nothing. */
function siteName(url: string): string {
  const labels = parseUrl(url)?.hostname.split('.') ?? [];
  return labels.find((label) => /^(?!(www|mcp|api)$)[a-z]/.test(label)) ?? DEFAULT_NAME;
}

export function installTarget(options: InstallOptions): InstallTarget {
  const placeholders = new Placeholders();
  const server = (options.endpoint?.trim() ? remoteServer : localServer)(options, placeholders);
  const fallback = server.type === 'stdio' ? DEFAULT_NAME : siteName(server.url);
  const name = options.name?.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim() || fallback;
  return { name, id: toId(name) || fallback, server, placeholders: [...placeholders.used] };
}
