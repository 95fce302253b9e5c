import { existsSync } from 'node:fs';
import { unescape } from 'node:querystring';
import { isDistinctive, isSecretName, looksRandom, secrecyOf } from '../base/secrets.js';
import type { Target } from './options.js';

/** A value that the server was given, and that is or may be a secret. */
export interface Candidate {
  /** What `--secret` and `--public` call it. */
  name: string;
  /** Such as "the variable API_KEY". */
  source: string;
  value: string;
  isSure: boolean;
  /** What stands openly beside it. A word that is also there is no secret in itself. */
  context?: string;
  /** The index of the command's word that holds it. */
  word?: number;
}

type Origin = Pick<Candidate, 'name' | 'source' | 'word'>;

const PLAIN_HEADER = /^(accept(-.*)?|content-type|origin|user-agent)$/;
const SWITCH = /^(true|false|null|none|yes|no|on|off|\d?)$/i;

/** The candidates in a target and its environment. `isDeclared` knows the names of further ones. */
export function* candidatesOf(
  { url, headers, command }: Target,
  isDeclared: (name: string) => boolean,
): Generator<Candidate> {
  const named = function* (origin: Origin, value: string) {
    if (isDeclared(origin.name)) yield { ...origin, value, isSure: true };
    else yield* inSetting(origin, value);
  };
  if (url) yield* inUrls({ name: 'url', source: 'the URL' }, url, isDeclared);
  for (const [name, value] of Object.entries(headers)) yield* inHeader(name, value);
  for (const [name, value = ''] of Object.entries(process.env)) {
    // Only a command is given the environment.
    if (!url || isDeclared(name)) yield* named({ name, source: `the variable ${name}` }, value);
  }
  for (const [index, word] of command.entries()) {
    const source = `word ${index + 1} of the command`;
    const [, flag] = /^-+([\w-]+)$/.exec(command[index - 1] ?? '') ?? [];
    const [, name, value = ''] = /^-*([\w-]+)(?:=|:(?!\/\/)\s*)(.*)$/s.exec(word) ?? [];
    if (name) yield* named({ name, source, word: index }, value);
    if (!word.startsWith('--'))
      yield* named({ name: flag ?? 'command', source, word: index }, word);
  }
}

function* inSetting(origin: Origin, value: string): Generator<Candidate> {
  yield* inUrls(origin, value);
  const secrecy = secrecyOf(origin.name);
  // A path, as in PWD or GOOGLE_APPLICATION_CREDENTIALS, only tells where a secret is.
  if (secrecy === 'plain' || SWITCH.test(value) || (/[/\\]/.test(value) && existsSync(value)))
    return;
  if (secrecy !== 'possible') yield { ...origin, value, isSure: true, context: origin.name };
  else if (isDistinctive(value)) yield { ...origin, value, isSure: looksRandom(value) };
}

function* inHeader(name: string, whole: string): Generator<Candidate> {
  if (PLAIN_HEADER.test(name)) return;
  const origin = { name, source: `the header ${name}` };
  const [, scheme, token] = /^(bearer|basic) +(\S+)$/i.exec(whole) ?? [];
  const value = token ?? whole;
  yield { ...origin, value, isSure: Boolean(scheme) || isSecretName(name) || looksRandom(value) };
  if (scheme?.toLowerCase() === 'basic') {
    const pair = Buffer.from(value, 'base64').toString();
    const [user = '', ...password] = pair.split(':');
    yield { ...origin, value: pair, isSure: true };
    yield { ...origin, value: password.join(':') || user, isSure: true };
  }
  if (name !== 'cookie') return;
  for (const [, crumb = ''] of whole.matchAll(/=([^;]+)/g))
    if (isDistinctive(crumb)) yield { ...origin, value: crumb, isSure: true };
}

/** The passwords and keys of the URLs in a text. */
export function* inUrls(
  origin: Origin,
  text: string,
  isDeclared?: (name: string) => boolean,
): Generator<Candidate> {
  for (const [, context, password = ''] of text.matchAll(/(\w{0,20}:\/\/[^/:@\s]*):([^/\s]+)@/g))
    yield { ...origin, value: unescape(password), isSure: true, context };
  for (const [, name = '', encoded = ''] of text.matchAll(/[?&]([^=&#?\s]+)=([^&#\s]+)/g)) {
    const value = unescape(encoded);
    const isKey = secrecyOf(name) === 'secret' || (isSecretName(name) && isDistinctive(value));
    if (isKey || isDeclared?.(name))
      yield { name, source: `${name} in ${origin.source}`, value, isSure: true };
  }
}
