import { StorageArea } from '../../../base/storage-area.js';

// Whether the reader wants Markdown formatted. A text that declares it is, unless they said no.
const tab = new StorageArea('sessionStorage');

const keyOf = (isDeclared: boolean) => `mcp-playground:format:${isDeclared ? 'markdown' : 'text'}`;

export const prefersFormatted = (isDeclared: boolean): boolean =>
  (tab.read(keyOf(isDeclared)) ?? `${isDeclared}`) === 'true';

export const rememberFormatted = (isDeclared: boolean, isFormatted: boolean): void =>
  tab.write(keyOf(isDeclared), `${isFormatted}`);
