import type { MediaBlock } from '../content/blocks.js';

export interface Binary {
  /** Empty where the server named none. */
  mimeType: string;
  base64: string;
  size: number;
  /** As a `data:` URL. */
  source: string;
}

const DATA_URL = /^data:([^,]{0,200}),/i;

const typeIn = (text = '') => /^[\w-]+\/[\w.+-]+/.exec(text)?.[0].toLowerCase();

/** The bytes of a `data:` URL that is not base64, as an SVG's often is. */
function percentToBase64(text: string): string {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  const fromHex = (_: string, hex: string) => String.fromCharCode(parseInt(hex, 16));
  return btoa(bytes.join('').replace(/%([\da-f]{2})/gi, fromHex));
}

/** Reads `data` as servers send it: base64, in lines or in its URL alphabet, or a whole `data:` URL. */
export function binaryOf({ data, mimeType }: MediaBlock): Binary {
  const [prefix = '', header] = DATA_URL.exec(data) ?? [];
  let base64 = data.slice(prefix.length);
  if (prefix && !/;base64,$/i.test(prefix)) base64 = percentToBase64(base64);
  // Looking for one character is many times as fast as a pattern.
  if ([...'-_\n'].some((character) => base64.includes(character)))
    base64 = base64.replace(/\s/g, '').replaceAll('-', '+').replaceAll('_', '/');
  const padding = base64.slice(-2).split('=').length - 1;
  const size = Math.floor(((base64.length - padding) * 3) / 4);
  const type = typeIn(header) ?? typeIn(mimeType) ?? '';
  return { mimeType: type, base64, size, source: `data:${type};base64,${base64}` };
}
