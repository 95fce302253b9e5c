import { MASK, maskUrl } from '../../base/secrets.js';
import { headerPlaceholder, PLACEHOLDER } from '../../base/secrets/placeholders.js';
import type { Client } from '../../protocol/client/client.js';
import type { Upstream } from '../../protocol/serve/messages.js';
import type { Credentials } from '../credentials.js';
import type { Target } from '../options.js';

/** The real server, as a snippet may name it. */
export function describeUpstream(
  { url, headers, command }: Target,
  credentials: Credentials,
  route?: Client['route'],
): Upstream {
  const hide = (text: string) => credentials.maskText(text).replaceAll(MASK, PLACEHOLDER);
  // An ordinary word is masked only by its place, as in `--password dev`.
  const hideWord = (word: string, index: number) => {
    const own = credentials.all.find(
      ({ candidate }) => candidate.word === index && word.endsWith(candidate.value),
    );
    return hide(own ? word.slice(0, -own.candidate.value.length) + MASK : word);
  };
  return {
    url: url ? hide(maskUrl(route?.url ?? url)) : '',
    headers: Object.fromEntries(
      Object.entries(headers).map(([name, value]) => [name, headerPlaceholder(name, value)]),
    ),
    hasSession: route?.hasSession ?? false,
    sse: Boolean(url && route && !route.url),
    command: url ? undefined : { words: command.map(hideWord), folder: process.cwd() },
  };
}
