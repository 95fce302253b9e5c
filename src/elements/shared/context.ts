import { createContext } from '@lit/context';
import type { Dictionary } from '../../locales/strings.js';
import type { Store } from '../../store/store.js';
import type { McpPlayground } from '../playground/playground.js';

/** What a playground gives the elements inside it. A new one is provided when any of its properties change. */
export interface Scope {
  store: Store;
  root: McpPlayground;
  dictionary: Dictionary;
}

export const scopeContext = createContext<Scope>('mcp-playground');
