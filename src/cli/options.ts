import { unescape } from 'node:querystring';
import { parseArgs } from 'node:util';
import { toError } from '../base/errors.js';
import { maskUrl } from '../base/secrets.js';
import { protocolError } from '../protocol/errors.js';
import type { HeaderMap } from '../protocol/types.js';
import { SITE_OPTIONS, siteOptionsOf, type SiteOptions } from './docs/options.js';
import { usage } from './errors.js';

export const HELP = `Usage:
  mcp-playground serve  [options] -- COMMAND...   Open the playground on a stdio server
  mcp-playground serve  [options] URL             ... or on one that sends no CORS headers
  mcp-playground record [options] -- COMMAND...   Write a snapshot for the snapshot attribute
  mcp-playground record [options] URL
  mcp-playground docs   [options] -- COMMAND...   Write a reference, with a page for each tool
  mcp-playground docs   [options] URL
  mcp-playground docs   [options] --snapshot FILE

Options of all:
  -H, --header "NAME: VALUE"   Send this header to the URL; may be repeated
      --protocol VERSION       Use this protocol version (default: found automatically)
      --timeout SECONDS        Silence before a request fails (default: 60; 0 for no limit)

Options of serve:
      --port PORT              The loopback port (default: that of the last run, or a free one)
      --no-open                Print the address without opening a browser
  -w, --watch PATH             Restart the server when a file there changes; may be repeated
  -e, --examples FILE          The examples file, to which the page can add a run

Options of record:
  -o, --out FILE               The snapshot (default: mcp-snapshot.json)
  -e, --examples FILE          The calls to make, as JSON:
                               [{ "tool": "add", "arguments": { "a": 3, "b": 5 } }]
      --check                  Write nothing; exit with 1 if the snapshot is out of date
      --secret NAME            Mask this variable, header or argument everywhere; may be repeated
      --public NAME            Write this one as it is; may be repeated

Options of docs, besides --examples, --secret and --public:
  -o, --out DIR                The folder (default: mcp-docs)
      --format FORMAT          markdown for a docs site (default), or html for a site of its own
      --snapshot FILE          Read a snapshot, or a saved tools/list answer, and no server
      --endpoint URL           Where readers reach the server
      --command "LINE"         How readers start it, if it runs on their machines
      --name NAME              What to call it (default: its own name)
      --api-key-header NAME    Ask readers for a key, and send it in this header
      --groups JSON            Headings for the tools: {"Issues": "*_issue list_*"}
      --lang LANGUAGE          en (default), ja, zh-Hans or zh-Hant
      --flavor FLAVOR          standard, or starlight (the default under src/content/docs)
      --snapshot-url URL       Have Markdown pages load this snapshot, and embed none
      --inline-styles          Put the styles into each HTML page, which saves a round trip
      --check                  Write nothing; exit with 1 if the folder is out of date

  -h, --help                   Also as a word, “mcp-playground help”, which npx passes on
  -v, --version`;

const OPTIONS = {
  header: { type: 'string', short: 'H', multiple: true },
  protocol: { type: 'string' },
  timeout: { type: 'string' },
  port: { type: 'string' },
  watch: { type: 'string', short: 'w', multiple: true },
  'no-open': { type: 'boolean' },
  out: { type: 'string', short: 'o' },
  examples: { type: 'string', short: 'e' },
  check: { type: 'boolean' },
  secret: { type: 'string', multiple: true },
  public: { type: 'string', multiple: true },
  ...SITE_OPTIONS,
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const RECORD_OPTIONS = ['out', 'examples', 'check', 'secret', 'public'];
const OWN_OPTIONS = {
  serve: ['port', 'no-open', 'watch', 'examples'],
  record: RECORD_OPTIONS,
  docs: [...RECORD_OPTIONS, ...Object.keys(SITE_OPTIONS)],
};
const SERVER_OPTIONS = ['header', 'timeout', 'examples', 'secret', 'public'];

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
  port?: number;
  open: boolean;
  watch: string[];
  examples?: string;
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

/** Its source is a file, or else a server that is read as `record` reads it. */
export type DocsOptions = { action: 'docs'; out: string; check: boolean; site: SiteOptions } & (
  { snapshot: string; protocol?: string } | Pick<RecordOptions, 'target' | 'examples' | 'rulings'>
);

export function parseOptions(
  args: string[],
): ServeOptions | RecordOptions | DocsOptions | { action: 'help' | 'version' } {
  const { values, positionals } = parse(args);
  // npx takes a `--help` that follows the command's name for its own.
  if (values.help || args[0] === 'help') return { action: 'help' };
  if (values.version) return { action: 'version' };
  const [action, ...words] = positionals;
  if (action !== 'serve' && action !== 'record' && action !== 'docs')
    throw usage('The first word must be “serve”, “record” or “docs”.');
  for (const [other, names] of Object.entries(OWN_OPTIONS)) {
    const misplaced = names.find((name) => name in values && !OWN_OPTIONS[action].includes(name));
    if (misplaced) throw usage(`--${misplaced} is an option of ${other}, not of ${action}.`);
  }
  if (action === 'docs') return docsOptions(values, words);

  const { port = '0', out = 'mcp-snapshot.json', examples, watch = [] } = values;
  if (watch.includes('')) throw usage('--watch takes a file or a folder.');
  if (!/^\d+$/.test(port) || +port > 65_535) throw usage('--port takes a number up to 65535.');
  const target = targetOf(values, words);
  return action === 'serve'
    ? { action, target, port: +port || undefined, open: !values['no-open'], watch, examples }
    : { action, target, out, examples, check: Boolean(values.check), rulings: rulingsOf(values) };
}

type Values = ReturnType<typeof parse>['values'];

function docsOptions(values: Values, words: string[]): DocsOptions {
  const { out = 'mcp-docs', check = false, snapshot, protocol, examples } = values;
  if (!out) throw usage('--out takes a folder.');
  const common = { action: 'docs', out, check, site: siteOptionsOf(values, out) } as const;
  if (snapshot === undefined) {
    if (!words.length)
      throw usage('Name the source: --snapshot FILE, a URL, or “--” and a command.');
    return { ...common, target: targetOf(values, words), examples, rulings: rulingsOf(values) };
  }
  if (words.length)
    throw usage('Give either --snapshot or a server. The public URL is --endpoint.');
  const misplaced = SERVER_OPTIONS.find((name) => name in values);
  if (misplaced) throw usage(`--${misplaced} is for a server. A --snapshot is read as it is.`);
  return { ...common, snapshot, protocol };
}

function targetOf({ header = [], protocol, timeout = '60' }: Values, words: string[]): Target {
  if (!/^\d+(\.\d+)?$/.test(timeout)) throw usage('--timeout takes a number of seconds.');
  return { ...locate(words, header), protocol, timeout: +timeout };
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
