import type { Page, Site } from './site.js';

/** A tool's form is of use even where nothing can answer it. */
export const hasPlayground = ({ endpoint }: Site, { kind, examples }: Page): boolean =>
  kind === 'tool' || Boolean(endpoint) || examples.length > 0;

/** `tool` names only tools, so a prompt or a resource is picked from the list of its kind. */
export const layoutTagsOf = ({ kind }: Page): string[] =>
  kind === 'tool'
    ? []
    : [
        kind === 'prompt' ? 'mcp-prompt-list' : 'mcp-resource-list',
        'mcp-tool-form',
        'mcp-result-view',
      ];
