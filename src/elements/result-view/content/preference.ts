import { attempt } from '../../../base/attempt.js';

// Whether the reader wants Markdown formatted. A text that declares it is, unless they said no.
const chosen = new Map<string, string>();

const keyOf = (isDeclared: boolean) => `mcp-playground:format:${isDeclared ? 'markdown' : 'text'}`;

export function prefersFormatted(isDeclared: boolean): boolean {
  const key = keyOf(isDeclared);
  const choice = chosen.get(key) ?? attempt(() => sessionStorage.getItem(key));
  return (choice ?? `${isDeclared}`) === 'true';
}

export function rememberFormatted(isDeclared: boolean, isFormatted: boolean): void {
  try {
    sessionStorage.setItem(keyOf(isDeclared), `${isFormatted}`);
  } catch {
    // Where storage is blocked or full, the choice lasts as long as the page.
    chosen.set(keyOf(isDeclared), `${isFormatted}`);
  }
}
