import { resolve } from 'node:path';
import type { parseArgs } from 'node:util';
import { tryParse } from '../../base/attempt.js';
import { maskUrl } from '../../base/secrets.js';
import { parseUrl, webUrl } from '../../base/url.js';
import { isObject } from '../../base/values.js';
import { usage } from '../errors.js';

const FORMATS = ['markdown', 'html'] as const;
const FLAVORS = ['standard', 'starlight'] as const;
/** Where Starlight keeps its pages. */
const STARLIGHT_FOLDER = /[\\/]src[\\/]content[\\/]docs([\\/]|$)/;
const LANGUAGES = ['en', 'ja', 'zh-Hans', 'zh-Hant'] as const;
const REGIONS: Record<string, string | undefined> = {
  zh: 'zh-Hans',
  'zh-cn': 'zh-Hans',
  'zh-tw': 'zh-Hant',
  'zh-hk': 'zh-Hant',
};

export type Language = (typeof LANGUAGES)[number];

/** The options that only `docs` has. */
export const SITE_OPTIONS = {
  snapshot: { type: 'string' },
  format: { type: 'string' },
  endpoint: { type: 'string' },
  command: { type: 'string' },
  name: { type: 'string' },
  'api-key-header': { type: 'string' },
  groups: { type: 'string' },
  lang: { type: 'string' },
  flavor: { type: 'string' },
  'snapshot-url': { type: 'string' },
  'inline-styles': { type: 'boolean' },
} as const;

/** What the author says of the pages, whatever their source. */
export interface SiteOptions {
  format: (typeof FORMATS)[number];
  language: Language;
  /** Where readers reach the server: a URL, or a path on the site's own host. */
  endpoint?: string;
  /** How readers start the server, as a command line. */
  command?: string;
  name?: string;
  apiKeyHeader?: string;
  /** From a heading to names, in which `*` is a wildcard. */
  groups?: Record<string, string>;
  flavor: (typeof FLAVORS)[number];
  snapshotUrl?: string;
  /** Saves a round trip, but a host's own `style-src 'self'` would refuse them. */
  inlineStyles?: boolean;
}

type Values = ReturnType<typeof parseArgs<{ options: typeof SITE_OPTIONS }>>['values'];

export function siteOptionsOf(values: Values, out: string): SiteOptions {
  const { lang = 'en', groups, command, name } = values;
  const flavor = values.flavor ?? (STARLIGHT_FOLDER.test(resolve(out)) ? 'starlight' : 'standard');
  const format = oneOf('format', FORMATS, values.format ?? 'markdown');
  const misplaced = ['flavor', 'snapshot-url'].find((option) => option in values);
  if (misplaced && format !== 'markdown') throw usage(`--${misplaced} is for --format markdown.`);
  const inlineStyles = values['inline-styles'];
  if (inlineStyles && format !== 'html') throw usage('--inline-styles is for --format html.');
  const apiKeyHeader = values['api-key-header'];
  if (apiKeyHeader !== undefined && !/^[\w-]+$/.test(apiKeyHeader))
    throw usage('--api-key-header takes just the name of a header, such as X-API-Key.');
  return {
    format,
    language: oneOf('lang', LANGUAGES, REGIONS[lang.toLowerCase()] ?? lang),
    endpoint: publicUrl('endpoint', values.endpoint),
    command,
    name,
    apiKeyHeader,
    groups: groups === undefined ? undefined : parseGroups(groups),
    flavor: oneOf('flavor', FLAVORS, flavor),
    snapshotUrl: publicUrl('snapshot-url', values['snapshot-url']),
    inlineStyles,
  };
}

function oneOf<Choice extends string>(option: string, choices: readonly Choice[], given: string) {
  const found = choices.find((choice) => choice.toLowerCase() === given.toLowerCase());
  if (!found) throw usage(`--${option} takes one of: ${choices.join(', ')}.`);
  return found;
}

function publicUrl(option: string, given?: string): string | undefined {
  if (given === undefined) return undefined;
  const url = /^\/(?![/\\])/.test(given) ? parseUrl(given, 'https://site') : webUrl(given);
  if (!url)
    throw usage(
      `--${option} takes a URL that starts with https:// or http://, or a path from “/”.`,
    );
  if (url.username || url.password || maskUrl(url.href) !== url.href)
    throw usage(`--${option} holds a credential, and every reader would see it. Leave that out.`);
  return given;
}

function parseGroups(text: string): Record<string, string> {
  const groups = tryParse(text);
  if (!isObject(groups) || Object.values(groups).some((names) => typeof names !== 'string'))
    throw usage('--groups takes JSON from headings to names: {"Issues": "*_issue list_*"}');
  return groups as Record<string, string>;
}
