// Hands a new run's token to a tab that the run before gave a key. Whoever holds the port in
// between learns nothing, since the key is never sent back, and cannot pass for `serve`.

/** What a sealed token answers. It opens for no other question, and at no other port. */
export interface Challenge {
  host: string;
  nonce: string;
}

const IV_BYTES = 12;
const encode = (text: string) => new TextEncoder().encode(text);

async function cipherOf(key: string, { host, nonce }: Challenge, iv: BufferSource) {
  const bytes = await crypto.subtle.digest('SHA-256', encode(key));
  return [
    { name: 'AES-GCM', iv, additionalData: encode(`${host} ${nonce}`) },
    await crypto.subtle.importKey('raw', bytes, 'AES-GCM', false, ['encrypt', 'decrypt']),
  ] as const;
}

export async function sealToken(token: string, key: string, challenge: Challenge) {
  const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
  const cipher = await cipherOf(key, challenge, iv);
  const sealed = await crypto.subtle.encrypt(...cipher, encode(token));
  return new Uint8Array([...iv, ...new Uint8Array(sealed)]);
}

/** Rejects unless it was sealed with this key, for this challenge. */
export async function openToken(sealed: ArrayBuffer, key: string, challenge: Challenge) {
  const cipher = await cipherOf(key, challenge, sealed.slice(0, IV_BYTES));
  return new TextDecoder().decode(await crypto.subtle.decrypt(...cipher, sealed.slice(IV_BYTES)));
}
