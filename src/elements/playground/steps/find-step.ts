import { ContextEvent } from '@lit/context';
import type { Store } from '../../../store/store.js';
import { playgroundContext } from '../../context.js';

/** The trees in which a playground looks for an id: its own, and then the page's. */
export const treesOf = (root: Element) =>
  [...new Set([root.getRootNode(), document])] as (Document | ShadowRoot)[];

export const findStep = (root: Element, id: string): Element | undefined =>
  treesOf(root)
    .map((tree) => tree.getElementById(id))
    .find((element) => element?.localName === root.localName) ?? undefined;

/** Asks a playground for its store. It answers any element but itself, so the page's root asks. */
export function storeOf(playground: Element | undefined): Store | undefined {
  let found: Store | undefined;
  const asker = document.documentElement;
  playground?.dispatchEvent(new ContextEvent(playgroundContext, asker, (store) => (found = store)));
  return found;
}
