import { ignore } from '../../base/async.js';
import { asObject, asText } from '../../base/values.js';

const MOST_BYTES = 256 * 1024;
/** The allowed types, by how their files begin. An SVG in an `<img>` runs no script and loads nothing. */
const SIGNATURES = Object.entries({
  'image/png': /^.PNG/s,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/webp': /^RIFF.{4}WEBP/s,
  'image/svg+xml': /^[^<]{0,8}(<[?!][^>]*>\s*)*<svg/,
});

const sources = new WeakMap<object, Promise<string | undefined>>();

async function readBytes(src: string, serverUrl = ''): Promise<string | undefined> {
  const [, base64, data] = /^data:[^,]*?(;base64)?,(.*)/s.exec(src) ?? [];
  if (data) return base64 ? atob(data) : unescape(data);
  const { protocol, origin } = new URL(src);
  if (protocol !== 'https:' || origin !== new URL(serverUrl).origin) return undefined;
  const { body } = await fetch(src, {
    credentials: 'omit',
    redirect: 'error',
    referrerPolicy: 'no-referrer',
  });
  const reader = body?.getReader();
  let bytes = '';
  for (let chunk; bytes.length <= MOST_BYTES && (chunk = (await reader?.read())?.value);) {
    for (const byte of chunk) bytes += String.fromCharCode(byte);
  }
  void reader?.cancel();
  return bytes;
}

/** The first icon that passes the specification's rules, as a data URL. */
async function load(icons: unknown[], serverUrl?: string): Promise<string | undefined> {
  for (const { src, mimeType } of icons.slice(0, 4).map(asObject)) {
    const bytes = await readBytes(asText(src), serverUrl).catch(ignore);
    if (!bytes || bytes.length > MOST_BYTES) continue;
    const [type] = SIGNATURES.find(([, signature]) => signature.test(bytes.slice(0, 1024))) ?? [];
    if (type && (!mimeType || asText(mimeType).replace('jpg', 'jpeg') === type))
      return `data:${type};base64,${btoa(bytes)}`;
  }
  return undefined;
}

/** The data URL of the icon that best suits the colour scheme at `place`. Each list is read once. */
export function sourceOf(icons: unknown[], serverUrl: string | undefined, place: Element) {
  if (!sources.has(icons)) {
    const theme = getComputedStyle(place).colorScheme === 'dark' ? 'dark' : 'light';
    const misfit = (icon: unknown) => +((asObject(icon).theme ?? theme) !== theme);
    const ranked = icons.toSorted((a, b) => misfit(a) - misfit(b));
    sources.set(icons, load(ranked, serverUrl));
  }
  return sources.get(icons);
}
