import { isDistinctive, isSecretName, looksRandom, secrecyOf } from '../../base/secrets.js';

const LONG_OPTION = /^--?(?!no-)([a-z][\w-]+)$/i;
const ASSIGNMENT = /^(-{0,2}([a-z_][\w.-]*)(?:=|: ?(?!\/\/)))([^]+)$/i;
const JSON_MEMBER = /(\\?"([\w-]+)\\?"\s*:\s*\\?")((?:[^"\\]|\\[^"])+)/g;
const USER_INFO = /(\b[a-z][\w+]{0,30}:\/\/)([^/?#:\s]*:)?([^/?#\s]+)@/gi;
/** In a query, and in a connection string such as `Host=db;Password=x`. */
const PARAMETER = /([?&;]([^=&;#?]+)=)([^&;#"]+)/g;
/** An option or a variable with its value, inside a script such as that of `sh -c`. */
const IN_SCRIPT = /((?:^|\s)(?:--(?!no-)([\w-]+)[ =]|(\w+)=)["']?)(?!-)([^\s"';&|]+)/g;
const SCHEME = /^(bearer|basic|token) /i;
/** What follows an option such as `--auth` without being a secret. */
const SETTING = /^(true|false|on|off|none|0|1|oauth2?|basic|bearer|\.{0,2}\/\w+[/.].*|[.~]\/.*)$/i;

function isSecret(name: string, value: string): boolean {
  const secrecy = secrecyOf(name);
  if (secrecy === 'secret') return true;
  if (secrecy === 'plain' || SETTING.test(value)) return false;
  return secrecy === 'likely' || isDistinctive(value);
}

/** Puts names such as `YOUR_API_KEY` in the place of secrets, and remembers them. */
export class Placeholders {
  readonly used = new Set<string>();

  for(name: string): string {
    const words = name.replace(/([a-z])(?=[A-Z])/g, '$1_').replace(/[^a-z\d]+/gi, '_');
    const placeholder = `YOUR_${words.replace(/^(x_|_)|_$/gi, '').toUpperCase()}`;
    this.used.add(placeholder);
    return placeholder;
  }

  inUrl(text: string): string {
    return text
      .replace(USER_INFO, (whole, scheme: string, user?: string) => {
        if (user) return `${scheme}${user}${this.for('password')}@`;
        return /^https?:/i.test(scheme) ? `${scheme}${this.for('token')}@` : whole;
      })
      .replace(PARAMETER, (whole, start: string, spelled: string) => {
        const name = spelled.replace(/%../g, ' ');
        return isSecretName(name) ? start + this.for(name) : whole;
      });
  }

  /** The value of a variable, an option or a header. */
  inValue(name: string, value: string): string {
    if (!isSecret(name, value)) return this.inText(value);
    const scheme = SCHEME.exec(value)?.[0];
    return scheme ? scheme + this.for('token') : this.for(name);
  }

  inArguments(args: readonly string[]): string[] {
    return args.map((word, index) => {
      const option = LONG_OPTION.exec(args[index - 1] ?? '')?.[1];
      if (option && word && !word.startsWith('-')) return this.inValue(option, word);
      // Where no name tells what a word is, its look must.
      const isKey = /^\w[\w.-]*$/.test(word) && word.split(/[_.-]/).some(looksRandom);
      return isKey ? this.for('secret') : this.inText(word);
    });
  }

  private inText(text: string): string {
    const [, start, name, value] = ASSIGNMENT.exec(text) ?? [];
    // `auth:latest` is an image, and `X-Token:abc` a header.
    const isImage = /^(?!x-)[a-z][^A-Z]*:$/.test(start ?? '') && secrecyOf(name ?? '') !== 'secret';
    if (start && name && value && !isImage) return start + this.inValue(name, value);
    const hide = (before: string, key = '', held = '') =>
      before + (isSecret(key, held) ? this.inValue(key, held) : held);
    return this.inUrl(text)
      .replace(JSON_MEMBER, (_, before: string, key: string, held: string) =>
        hide(before, key, held),
      )
      .replace(IN_SCRIPT, (_, before: string, option?: string, variable?: string, held?: string) =>
        hide(before, option ?? variable, held),
      );
  }
}
