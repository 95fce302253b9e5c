// What every format draws. All texts are plain, and all but those of `t` are the server's own.
import type { JsonObject } from '../../base/values.js';
import type { Example, Snapshot } from '../../protocol/snapshot/format.js';
import type { Group } from '../../reference/groups.js';
import type { CodeLanguage } from '../../reference/highlight.js';
import type { InstallRecipe } from '../../reference/install/index.js';
import type { Outline, OutlineKind } from '../../reference/outline/index.js';
import type { Translate } from './language.js';
import type { SiteOptions } from './options.js';

export interface Site extends SiteOptions {
  t: Translate;
  /** What a client is to call the server. */
  name: string;
  /** What a reader calls it. Never empty. */
  title: string;
  version: string;
  description: string;
  instructions: string;
  /** With its secrets masked. */
  snapshot: Snapshot;
  /** Those that have pages. */
  sections: Section[];
  /** All of them, in the order of the sections and their groups. */
  pages: Page[];
  /** For the `endpoint`, or else the `command`. None without either. */
  install: InstallRecipe[];
}

export interface Section {
  /** The folder of its pages, and the key of its heading. Templates are among the resources. */
  folder: 'tools' | 'prompts' | 'resources';
  /** A lone group has no heading, and every other one does. */
  groups: Group<Page>[];
  /** How many pages it has. */
  size: number;
}

export interface Page {
  kind: OutlineKind;
  folder: Section['folder'];
  /** A tool's or prompt's name, or a resource's URI or template. */
  name: string;
  /** Such as `tools/add`. It has no extension, and needs no escaping in a URL. */
  path: string;
  /** The start of the description, as one short line. */
  summary: string;
  definition: JsonObject;
  outline: Outline;
  /** The snapshot's recordings of this entry. */
  examples: Example[];
  /** A recorded example's arguments, or ones made up from the schema. Empty where none are needed. */
  sample: JsonObject;
  /** False where the sample is a recorded example's. */
  isMadeUp: boolean;
  /** A call with the sample. Only a tool has them, and only with an `endpoint`. */
  snippets: Snippet[];
}

export interface Snippet {
  label: string;
  language: CodeLanguage;
  code: string;
}

export interface OutputFile {
  /** Inside the output folder, with forward slashes. */
  path: string;
  content: string | Uint8Array;
}
