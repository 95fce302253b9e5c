import { Conversation } from '../../assistant/conversation.js';
import { assistantError } from '../../assistant/errors.js';
import { apiNamed, APIS } from '../../assistant/models/choose.js';
import type { ModelAdapter } from '../../assistant/models/types.js';
import { readSecret, writeSecret } from '../../auth/storage.js';
import { parseUrl } from '../../base/url.js';
import type { JsonObject } from '../../base/values.js';
import type { Store } from '../../store/store.js';
import { McpErrorEvent } from '../events/error.js';

/** An `<mcp-assistant>`, with what the page has declared on it. */
export interface AssistantHost extends Element {
  api?: string;
  url?: string;
  model?: string;
  adapter?: ModelAdapter;
  greeting?: string;
  instructions?: string;
  timeout?: number;
  context?: unknown;
}

export function modelUrl({ url, api }: AssistantHost): string {
  if (url) return parseUrl(url, document.baseURI)?.href ?? url;
  return APIS.get(api?.toLowerCase() ?? '')?.url ?? '';
}

/** A key belongs to the one address that it was typed for. */
export const readKey = (url: string) => readSecret('key', `model ${url}`);
export const writeKey = (url: string, key?: string) => writeSecret('key', `model ${url}`, key);

function createAdapter(host: AssistantHost): ModelAdapter | undefined {
  const url = modelUrl(host);
  const key = readKey(url);
  if (!host.api && !url) return undefined;
  const { create } = apiNamed(host.api || 'openai');
  // A vendor's own server always wants a key, so nothing is sent there without one.
  if (!key && !host.url)
    return () => Promise.reject(assistantError('modelNeedsKey', { detail: '' }));
  return create({ url, key, model: host.model || undefined });
}

function displayOf(element: Element): JsonObject {
  const { colorScheme } = getComputedStyle(element);
  const prefersDark = matchMedia('(prefers-color-scheme: dark)').matches;
  const dark = colorScheme.includes('dark') && (prefersDark || !colorScheme.includes('light'));
  return {
    colorScheme: dark ? 'dark' : 'light',
    viewport: { width: innerWidth, height: innerHeight },
  };
}

/** A conversation that reads the element's properties afresh for each message. */
export function createConversation(host: AssistantHost, store: Store): Conversation {
  const key = () => readKey(modelUrl(host));
  let made: { signature: string; adapter?: ModelAdapter } | undefined;
  /** The same one while nothing changes, since it learns what its server can do. */
  const builtInAdapter = () => {
    const signature = JSON.stringify([host.api, modelUrl(host), host.model, key()]);
    if (made?.signature !== signature) made = { signature, adapter: createAdapter(host) };
    return made.adapter;
  };
  return new Conversation(store, {
    key,
    onError: (error) => host.dispatchEvent(new McpErrorEvent(error)),
    async settings() {
      const { greeting, instructions, timeout, context } = host;
      return {
        greeting,
        instructions,
        timeout: timeout != null && timeout >= 0 ? timeout : undefined,
        adapter: host.adapter ?? builtInAdapter(),
        display: displayOf(host),
        context: typeof context === 'function' ? await (context as () => unknown)() : context,
      };
    },
  });
}
