import { unescape } from 'node:querystring';
import { isSecretName, MASK } from '../base/secrets.js';
import { escapePattern } from '../base/text.js';
import { isContainer } from '../base/values.js';
import type { Target } from './options.js';

// Narrower than for headers: an environment is full of names like GIT_AUTHOR_NAME and XDG_SESSION_TYPE.
const SECRET_VARIABLE =
  /secret|passw|passphrase|(token|key|auth|authorization|bearer|cookie|credential|dsn|jwt|[_-]pat|[_-]pass|[_-]pwd)s?([_-]?\d*$|[_-](?!(sock|file|path|dir|name|type|mode|url)$))/i;
// Narrower still: a tool's `key` or `pageToken` is ordinary data.
const SECRET_ARGUMENT =
  /(password|secret|(api|private)[_-]?key|(access|api|auth|bearer|refresh)[_-]?token|^token|^authorization)$/i;
const PLAIN_HEADER = /^(accept(-.*)?|content-type|origin|user-agent)$/;
const BASE64_MEMBERS = ['blob', 'data'];
// A shorter value occurs by chance, so it counts only as a whole word, and only where it is surely a secret.
const DISTINCTIVE_LENGTH = 8;
const SHORTEST = 4;

/** The longest value comes first, so that one inside another leaves nothing of it behind. */
function anyOf(values: string[]): RegExp {
  const alternatives = values
    .sort((a, b) => b.length - a.length)
    .map((value) => {
      const literal = escapePattern(value);
      return value.length < DISTINCTIVE_LENGTH ? `(?<!\\w)${literal}(?!\\w)` : literal;
    });
  return new RegExp(alternatives.join('|'), 'g');
}

/** The credentials that a server was given, so that its echo of one is not written down. */
export class Credentials {
  /** Where each value that has been masked came from. */
  readonly masked = new Set<string>();
  private readonly sources = new Map<string, string>();
  private pattern?: RegExp;

  constructor({ url, headers, command }: Target) {
    if (url) this.addFromUrls(url, 'the URL');
    for (const [name, value] of Object.entries(headers)) this.addHeader(name, value);
    if (!url) {
      for (const [name, value = ''] of Object.entries(process.env))
        this.addNamed(name, value, `the variable ${name}`);
    }
    command.forEach((word, index) => {
      const source = `word ${index + 1} of the command`;
      const flag = command[index - 1] ?? '';
      const [, name = '', value = word] = /^([\w-]+)(?:=|:(?!\/\/)\s*)(.*)$/s.exec(word) ?? [];
      this.addNamed(name, value, source);
      if (flag.startsWith('-') && !flag.includes('=')) this.addNamed(flag, word, source);
    });
  }

  /** Learns the credentials among an example's arguments. */
  addArguments(value: unknown, name = ''): void {
    if (typeof value === 'string' && SECRET_ARGUMENT.test(name))
      this.add(value, `the argument ${name}`);
    if (isContainer(value))
      for (const [key, member] of Object.entries(value)) this.addArguments(member, key);
  }

  maskText(text: string, mask = MASK): string {
    if (!this.sources.size) return text;
    this.pattern ??= anyOf([...this.sources.keys()]);
    return text.replace(this.pattern, (value) => {
      this.masked.add(this.sources.get(value) ?? '');
      return mask;
    });
  }

  /** A copy of a JSON value with every credential masked, in keys and base64 content too. */
  mask(value: unknown, key = ''): unknown {
    if (typeof value === 'string')
      return this.maskText(BASE64_MEMBERS.includes(key) ? this.maskBase64(value) : value);
    if (!isContainer(value)) return value;
    if (Array.isArray(value)) return value.map((item) => this.mask(item));
    return Object.fromEntries(
      Object.entries(value).map(([name, member]) => [this.maskText(name), this.mask(member, name)]),
    );
  }

  private maskBase64(encoded: string): string {
    const bytes = Buffer.from(encoded, 'base64').toString('latin1');
    const masked = this.maskText(bytes, '******');
    return masked === bytes ? encoded : btoa(masked);
  }

  private addHeader(name: string, value: string): void {
    if (PLAIN_HEADER.test(name)) return;
    const source = `the header ${name}`;
    const [, scheme, token = value] = /^(\w+) +(\S+)$/.exec(value) ?? [];
    this.add(token, source, isSecretName(name));
    if (scheme?.toLowerCase() === 'basic') {
      const [user = '', ...password] = Buffer.from(token, 'base64').toString().split(':');
      this.add(password.join(':') || user, source, true);
    }
    if (name === 'cookie')
      for (const [, crumb = ''] of value.matchAll(/=([^;]+)/g)) this.add(crumb, source);
  }

  private addNamed(name: string, value: string, source: string): void {
    const isSure = /(password|secret|token|api[_-]?key)$/i.test(name) && /[a-z]/i.test(value);
    if (SECRET_VARIABLE.test(name) && !/^(true|false|null|none)$/i.test(value))
      this.add(value.replace(/^(Bearer|Basic) /i, ''), source, isSure);
    this.addFromUrls(value, source);
  }

  private addFromUrls(text: string, source: string): void {
    for (const [, password = ''] of text.matchAll(/:\/\/[^/:@\s]*:([^/\s]+)@/g))
      this.add(unescape(password), source, true);
    for (const [, name = '', value = ''] of text.matchAll(/[?&]([^=&#\s]+)=([^&#\s]+)/g)) {
      if (!isSecretName(name)) continue;
      this.add(value, source);
      this.add(unescape(value), source);
    }
  }

  private add(given: string, source: string, isSure = false): void {
    const value = given.trim();
    if (value.length < (isSure ? SHORTEST : DISTINCTIVE_LENGTH)) return;
    const inJson = JSON.stringify(value).slice(1, -1);
    const inBase64 = Buffer.from(value).toString('base64').replace(/=+$/, '');
    const spellings = [inJson, inJson.replaceAll('/', '\\/'), encodeURIComponent(value), inBase64];
    for (const spelling of [value, ...spellings]) this.sources.set(spelling, source);
    this.pattern = undefined;
  }
}
