import { createContext } from '@lit/context';
import type { Run } from '../../../store/run.js';

/** Draws what the page of `serve` adds below a run. */
export const runFooterContext = createContext<(run: Run) => unknown>('mcp-playground-run-footer');
