import { unescape } from 'node:querystring';
import { parseArgs } from 'node:util';
import { toError } from '../base/errors.js';
import { maskUrl } from '../base/secrets.js';
import { protocolError } from '../protocol/errors.js';
import type { HeaderMap } from '../protocol/types.js';
import { CliError } from './errors.js';

export const HELP = `Usage:
  mcp-playground serve  [options] -- COMMAND...   Open the playground on a stdio server
  mcp-playground serve  [options] URL             ... or on one that sends no CORS headers
  mcp-playground record [options] -- COMMAND...   Write a snapshot for the snapshot attribute
  mcp-playground record [options] URL

Options of both:
  -H, --header "NAME: VALUE"   Send this header to the URL; may be repeated
      --protocol VERSION       Use this protocol version (default: found automatically)
      --timeout SECONDS        Silence before a request fails (default: 60; 0 for no limit)

Options of serve:
      --port PORT              The loopback port (default: a free one)
      --no-open                Print the address without opening a browser

Options of record:
  -o, --out FILE               The snapshot (default: mcp-snapshot.json)
  -e, --examples FILE          The calls to make, as JSON:
                               [{ "tool": "add", "arguments": { "a": 3, "b": 5 } }]
      --check                  Write nothing; exit with 1 if the snapshot is out of date
      --secret NAME            Mask this variable, header or argument everywhere; may be repeated
      --public NAME            Write this one as it is; may be repeated

  -h, --help                   Also as a word, “mcp-playground help”, which npx passes on
  -v, --version`;

const OPTIONS = {
  header: { type: 'string', short: 'H', multiple: true },
  protocol: { type: 'string' },
  timeout: { type: 'string' },
  port: { type: 'string' },
  'no-open': { type: 'boolean' },
  out: { type: 'string', short: 'o' },
  examples: { type: 'string', short: 'e' },
  check: { type: 'boolean' },
  secret: { type: 'string', multiple: true },
  public: { type: 'string', multiple: true },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const OWN_OPTIONS = {
  serve: ['port', 'no-open'],
  record: ['out', 'examples', 'check', 'secret', 'public'],
};

/** The one server of a run: a URL with its headers, or else a command. */
export interface Target {
  url?: string;
  headers: HeaderMap;
  command: string[];
  protocol?: string;
  timeout: number;
}

export interface ServeOptions {
  action: 'serve';
  target: Target;
  port: number;
  open: boolean;
}

/** The names, in lower case, that the author has said to be secret or not. */
export type Rulings = Record<'secret' | 'public', string[]>;

export interface RecordOptions {
  action: 'record';
  target: Target;
  out: string;
  examples?: string;
  check: boolean;
  rulings: Rulings;
}

const usage = (detail: string) => new CliError('cliUsage', { detail });

export function parseOptions(
  args: string[],
): ServeOptions | RecordOptions | { action: 'help' | 'version' } {
  const { values, positionals } = parse(args);
  // npx takes a `--help` that follows the command's name for its own.
  if (values.help || args[0] === 'help') return { action: 'help' };
  if (values.version) return { action: 'version' };
  const [action, ...words] = positionals;
  if (action !== 'serve' && action !== 'record')
    throw usage('The first word must be “serve” or “record”.');
  const other = action === 'serve' ? 'record' : 'serve';
  const misplaced = OWN_OPTIONS[other].find((name) => name in values);
  if (misplaced) throw usage(`--${misplaced} is an option of ${other}, not of ${action}.`);

  const { protocol, timeout = '60', port = '0', out = 'mcp-snapshot.json', examples } = values;
  if (!/^\d+(\.\d+)?$/.test(timeout)) throw usage('--timeout takes a number of seconds.');
  if (!/^\d+$/.test(port) || +port > 65_535) throw usage('--port takes a number up to 65535.');
  const target = { ...locate(words, values.header ?? []), protocol, timeout: +timeout };
  return action === 'serve'
    ? { action, target, port: +port, open: !values['no-open'] }
    : { action, target, out, examples, check: Boolean(values.check), rulings: rulingsOf(values) };
}

function rulingsOf(given: Partial<Rulings>): Rulings {
  const lowerCase = (names: string[] = []) => names.map((name) => name.toLowerCase());
  const rulings = { secret: lowerCase(given.secret), public: lowerCase(given.public) };
  const both = rulings.secret.find((name) => rulings.public.includes(name));
  if (both) throw usage(`${both} cannot be both --secret and --public.`);
  return rulings;
}

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw usage(toError(error).message);
  }
}

function locate(words: string[], headerLines: string[]) {
  const [first] = words;
  if (!first) throw usage('Name the server: a URL, or “--” and then its command.');
  if (!/^https?:\/\//i.test(first)) {
    if (headerLines.length) throw usage('--header is for a URL. A command gets your environment.');
    return { command: words, headers: {} };
  }
  if (words.length > 1) throw usage('Only options may follow a URL. Quote a header as one word.');
  if (!URL.canParse(first)) throw protocolError('badEndpoint', { url: maskUrl(first) });
  const url = new URL(first);
  const headers: HeaderMap = {};
  // fetch refuses a URL with user info.
  if (url.username || url.password) {
    const pair = unescape(`${url.username}:${url.password}`);
    headers.authorization = `Basic ${Buffer.from(pair).toString('base64')}`;
    url.username = url.password = '';
  }
  for (const line of headerLines) {
    const [, name, value] = /^\s*([^\s:=]+)\s*:(.*)$/s.exec(line) ?? [];
    if (!name) throw usage('Write each --header as "Name: value".');
    if (!value?.trim()) throw usage(`The header ${name} has no value.`);
    headers[name.toLowerCase()] = value.trim();
  }
  return { url: url.href, command: [], headers };
}
