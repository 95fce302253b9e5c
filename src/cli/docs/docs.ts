import { join } from 'node:path';
import { CliError } from '../errors.js';
import type { DocsOptions } from '../options.js';
import { count, listOf, say, warn } from '../terminal.js';
import { buildSite } from './build-site.js';
import { renderHtml } from './html/index.js';
import { renderMarkdown } from './markdown/index.js';
import { applyPlan } from './output/apply.js';
import { MANIFEST, readManifest } from './output/manifest.js';
import { planOutput, type Plan } from './output/plan.js';
import { Progress } from './progress.js';
import type { Site } from './site.js';
import type { Source } from './source.js';

const FORMATS = { markdown: renderMarkdown, html: renderHtml };

const listFiles = (lines: string[]) => listOf(lines, 20, 'file');

/** Writes or checks a server's reference. Resolves to the exit code. */
export async function docs(
  options: DocsOptions,
  readSource: () => Promise<Source>,
): Promise<number> {
  const { out, check } = options;
  const manifest = await readManifest(out);
  const source = await readSource();
  for (const note of new Set(source.notes)) warn(note);

  const progress = new Progress();
  let site: Site, plan: Plan;
  try {
    site = await buildSite(source, options.site, progress);
    plan = await planOutput(out, FORMATS[site.format](site), manifest, progress);
    if (!check && plan.foreign.length)
      throw new CliError('cliForeignFiles', { folder: out, files: listFiles(plan.foreign) });
    if (!check) await applyPlan(out, plan, progress);
  } finally {
    progress.clear();
  }
  for (const heading of Object.keys(site.groups ?? {}))
    if (!site.sections.some(({ groups }) => groups.some((group) => group.heading === heading)))
      warn(`Nothing goes under “${heading}” of --groups.`);
  return check ? reportCheck(plan, out) : reportWritten(plan, site, out);
}

function reportCheck({ added, changed, removed, foreign }: Plan, out: string): number {
  const lines = [
    ...added.map(({ path }) => `+ ${path} is missing`),
    ...[...changed.map(({ path }) => path), ...foreign].map((path) => `~ ${path} differs`),
    ...removed.map((path) => `- ${path} is left over`),
  ];
  if (!lines.length) {
    say(`${out} is up to date.`);
    return 0;
  }
  const pages = lines.filter((line) => !line.includes(MANIFEST));
  warn(`${out} is out of date:\n${listFiles(pages.length ? pages : lines)}`);
  warn('Run the same command without --check to update it.');
  return 1;
}

function reportWritten({ removed, kept }: Plan, site: Site, out: string): number {
  for (const path of kept)
    warn(`Kept ${join(out, path)}, which is no longer generated, because it has been edited.`);
  const sizes = site.sections.map(({ folder, size }) => count(size, folder.slice(0, -1)));
  const gone = removed.length ? ` Removed ${count(removed.length, 'old file')}.` : '';
  say(`Wrote ${out}: ${sizes.join(', ') || 'the server lists nothing'}.${gone}`);
  if (!site.endpoint) say('Without --endpoint URL, the pages can only replay recorded examples.');
  if (!site.install.length)
    say('With --endpoint URL or --command "npx …", the index says how to install the server.');
  return 0;
}
