import { ignore } from '../base/async.js';
import { preload } from './controllers/lazy-module.js';

export const loadForm = () => import('./tool-form/form.js');
export const loadRun = () => import('./result-view/run.js');
export const loadPanes = () => import('./playground/panes/index.js');

/** Fetches the form and the result view, which a page needs only once an entry is picked. */
export function preloadFirstCall(): void {
  for (const loader of [loadForm, loadRun, loadPanes]) preload<unknown>(loader).catch(ignore);
}
