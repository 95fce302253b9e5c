import type { Params } from '../../base/text.js';
import type { installStrings } from '../../locales/en/install.js';
import type { CodeLanguage } from '../highlight.js';

/** A server as its author describes it. With both, `endpoint` comes before `command`. */
export interface InstallOptions {
  name?: string;
  endpoint?: string;
  /** What a relative `endpoint` is resolved against. */
  base?: string;
  /** True for the HTTP+SSE transport of 2024-11-05. */
  sse?: boolean;
  apiKeyHeader?: string;
  /** A command line, or its words. */
  command?: string | readonly string[];
  /** Ids, separated by spaces or commas. All clients, if there are none. */
  clients?: string;
}

export interface RemoteServer {
  type: 'http' | 'sse';
  url: string;
  headers?: Record<string, string>;
}

export interface LocalServer {
  type: 'stdio';
  command: string;
  args: string[];
  env?: Record<string, string>;
}

/** What a client is to save. It has placeholders where the author's text had secrets. */
export interface InstallTarget {
  name: string;
  /** The name in letters, digits, `-` and `_`, for the clients that take no other. */
  id: string;
  server: RemoteServer | LocalServer;
  placeholders: string[];
}

/** A sentence, still to be put into the reader's language. */
export interface InstallText {
  key: keyof typeof installStrings;
  params?: Params;
}

export interface InstallStep {
  text: InstallText;
  code: string;
  language: CodeLanguage;
}

/** In the order in which they are read. */
export interface Instructions {
  /** What the client cannot do, and so why the steps are as they are. */
  limit?: InstallText;
  link?: { href: string; text: InstallText };
  steps: InstallStep[];
  notes: InstallText[];
}

export interface InstallRecipe extends Instructions {
  client: string;
  /** The client's own name, which is not translated. */
  title: string;
}
