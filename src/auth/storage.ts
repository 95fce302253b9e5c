import { StorageArea } from '../base/storage-area.js';

export type SecretKind = 'key' | 'oauth' | 'client';

const tab = new StorageArea('sessionStorage');

/** The number is the version of the stored format. */
export const keyOf = (kind: SecretKind, owner: string) => `mcp-playground:1:${kind}:${owner}`;

/** The credential that this tab holds for exactly this endpoint. */
export const readSecret = (kind: SecretKind, endpoint: string): string | undefined =>
  tab.read(keyOf(kind, endpoint));

/** Keeps a credential until the tab closes, or forgets it. */
export function writeSecret(kind: SecretKind, endpoint: string, value: string | undefined): void {
  tab.write(keyOf(kind, endpoint), value);
}

/** Whether a duplicate of this tab would hold the credential too. */
export const isCopiedWithTab = (kind: SecretKind, endpoint: string): boolean =>
  tab.isStored(keyOf(kind, endpoint));

/** Stored JSON, or nothing where it is missing or damaged. */
export function parseStored<T>(text: string | undefined): T | undefined {
  try {
    return (JSON.parse(text ?? '') as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}
