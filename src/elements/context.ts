import { createContext } from '@lit/context';
import type { ReactiveElement } from 'lit';
import type { Dictionary } from '../locales/strings.js';
import type { Store } from '../store/store.js';

/** The store of the playground around an element. */
export const playgroundContext = createContext<Store>('mcp-playground');

/** That playground's element. @internal */
export const rootContext = createContext<ReactiveElement>('mcp-playground-root');

/** Its `strings`. @internal */
export const stringsContext = createContext<Dictionary | undefined>('mcp-playground-strings');
