import { stringifyJson } from '../../base/json.js';
import { MASK } from '../../base/secrets.js';
import { namePattern, splitWords } from '../../base/text.js';
import { asObject, asText, type JsonObject } from '../../base/values.js';
import { LIST_KEYS } from '../../protocol/client/lists.js';
import { groupBy, tagHeadings, type Group } from '../../reference/groups.js';
import { inputSchemaOf } from '../../reference/input-schema.js';
import { installRecipes, type InstallRecipe } from '../../reference/install/index.js';
import { examplesOf, LIST_OF, outlineOf, type OutlineKind } from '../../reference/outline/index.js';
import { sampleArguments } from '../../reference/samples/sample.js';
import { SNIPPETS } from '../../reference/snippets/index.js';
import { snippetLanguage } from '../../reference/snippets/language.js';
import { fileNames } from './file-names.js';
import { translatorFor, type Translate } from './language.js';
import type { SiteOptions } from './options.js';
import type { Progress } from './progress.js';
import { SITE_HOST } from './site-host.js';
import type { Page, Section, Site, Snippet } from './site.js';
import type { Source } from './source.js';
import { summaryOf } from './summary.js';

const KINDS: [Section['folder'], OutlineKind[]][] = [
  ['tools', ['tool']],
  ['prompts', ['prompt']],
  ['resources', ['resource', 'template']],
];

type Entry = Pick<Page, 'kind' | 'folder' | 'name' | 'definition'>;

export async function buildSite(
  source: Source,
  options: SiteOptions,
  progress: Progress,
): Promise<Site> {
  const { snapshot } = source;
  const t = await translatorFor(options.language);
  const info = asObject(snapshot.server.info);
  const name = options.name ?? asText(info.name);
  const install = installOf(source, { ...options, name });
  const sections: Section[] = [];
  for (const [folder, kinds] of KINDS) {
    const entries = kinds.flatMap((kind) =>
      snapshot[LIST_OF[kind]].map((definition) => {
        return { kind, folder, name: asText(definition[LIST_KEYS[LIST_OF[kind]]]), definition };
      }),
    );
    const files = fileNames(entries.map(({ name }) => name));
    const pages: Page[] = [];
    for (const entry of entries) {
      pages.push(pageOf(entry, `${folder}/${files.get(entry.name)}`, source, options));
      await progress.step(`Reading ${folder}`, pages.length, entries.length);
    }
    if (pages.length)
      sections.push({ folder, size: pages.length, groups: groupsOf(pages, t, options.groups) });
  }
  return {
    ...options,
    t,
    name,
    title: options.name || asText(info.title) || name || t('docsUnnamed'),
    version: asText(info.version),
    description: asText(info.description),
    instructions: snapshot.server.instructions ?? '',
    snapshot,
    sections,
    pages: sections.flatMap(({ groups }) => groups.flatMap(({ items }) => items)),
    install,
  };
}

function pageOf(entry: Entry, path: string, source: Source, options: SiteOptions): Page {
  const { kind, name, definition } = entry;
  const examples = examplesOf(kind, name, source.snapshot.examples);
  const outline = outlineOf(kind, definition, examples);
  // The request then fits the answer that stands below it.
  const recorded = examples.find(({ result }) => !result?.isError)?.arguments;
  const isUsable = recorded && !stringifyJson(recorded).includes(MASK);
  const sample = isUsable
    ? recorded
    : sampleArguments(inputSchemaOf({ list: LIST_OF[kind], definition }));
  const snippets = kind === 'tool' ? snippetsOf(entry, sample, source, options) : [];
  const summary = summaryOf(outline.description) || summaryOf(outline.title);
  return { ...entry, path, summary, outline, examples, sample, isMadeUp: !isUsable, snippets };
}

function snippetsOf(
  { name, definition: { inputSchema } }: Entry,
  args: JsonObject,
  { route }: Source,
  { endpoint, apiKeyHeader }: SiteOptions,
): Snippet[] {
  if (!endpoint) return [];
  const key = /^authorization$/i.test(apiKeyHeader ?? '') ? 'Bearer YOUR_API_KEY' : 'YOUR_API_KEY';
  const headers = apiKeyHeader ? { [apiKeyHeader]: key } : {};
  const url = new URL(endpoint, `https://${SITE_HOST}`).href;
  const call = { ...route, url, name, args, inputSchema, headers };
  return Object.entries(SNIPPETS).map(([label, write]) => ({
    label,
    language: snippetLanguage(label),
    code: write(call),
  }));
}

function installOf({ route }: Source, options: SiteOptions): InstallRecipe[] {
  const { name, endpoint, command, apiKeyHeader } = options;
  if (!endpoint && !command) return [];
  const base = `https://${SITE_HOST}`;
  const recipes = installRecipes({ name, endpoint, command, apiKeyHeader, base, sse: route.sse });
  if (!endpoint?.startsWith('/')) return recipes;
  const note = { key: 'installReplace', params: { placeholder: SITE_HOST } } as const;
  // A link would install the placeholder.
  return recipes.map((recipe) => ({ ...recipe, link: undefined, notes: [...recipe.notes, note] }));
}

function groupsOf(pages: Page[], t: Translate, patterns: Record<string, string> = {}) {
  const headings = Object.keys(patterns);
  const matchers = Object.values(patterns).map((names) => namePattern(splitWords(names)));
  const byPattern = ({ name }: Page) => headings[matchers.findIndex((names) => names.test(name))];
  const groups = groupBy(pages, pages.some(byPattern) ? byPattern : tagHeadings(pages), headings);
  return groups.map(({ heading, items }, index): Group<Page> => {
    return { heading: heading || (index ? t('otherGroup') : ''), items };
  });
}
