export type SecretKind = 'key' | 'oauth';

// Holds only what the browser refused to store.
const memory = new Map<string, string | undefined>();

/** The number is the version of the stored format. */
const keyOf = (kind: SecretKind, endpoint: string) => `mcp-playground:1:${kind}:${endpoint}`;

/** The credential that this tab holds for exactly this endpoint. */
export function readSecret(kind: SecretKind, endpoint: string): string | undefined {
  const key = keyOf(kind, endpoint);
  if (memory.has(key)) return memory.get(key);
  try {
    return sessionStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a credential until the tab closes, or forgets it. */
export function writeSecret(kind: SecretKind, endpoint: string, value: string | undefined): void {
  const key = keyOf(kind, endpoint);
  memory.delete(key);
  try {
    sessionStorage.removeItem(key);
    if (value !== undefined) sessionStorage.setItem(key, value);
  } catch {
    memory.set(key, value);
  }
}
