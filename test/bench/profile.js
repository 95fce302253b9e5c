import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createBuilder } from 'vite';
import { milliseconds, printTable } from './report.js';

const TOP = 15;

/** The same chunks as in dist/, with their names and their sources' paths left in. */
export async function buildReadable(root, outDir) {
  const build = { outDir, minify: false, rolldownOptions: { output: { minify: false } } };
  const builder = await createBuilder({
    root,
    environments: { client: { build }, loader: { build } },
  });
  for (const name of ['client', 'loader']) await builder.build(builder.environments[name]);
}

/** Prints the functions with the most self time, as a mean over the profiles. */
export function printProfile(title, { profiles }, dist) {
  const files = new Map();
  const sourceOf = ({ url, lineNumber }) => {
    const [, chunk] = /^http.*?\/dist\/(.*)/.exec(url) ?? [];
    if (!chunk) return url.replace(/.*\/dist\/lib\//, 'src/').replace(/^http.*/, '');
    if (!files.has(chunk)) files.set(chunk, readFileSync(join(dist, chunk), 'utf8').split('\n'));
    const isPath = (line, at) => at <= lineNumber && /^\/\/#region \S+\.m?[jt]s$/.test(line);
    const comment = files.get(chunk).findLast(isPath);
    return comment?.replace(/^\S+ (.*node_modules\/)?/, '') ?? basename(chunk);
  };
  const totals = new Map();
  for (const { nodes, samples, timeDeltas } of profiles) {
    const callers = new Map(nodes.flatMap((node) => (node.children ?? []).map((id) => [id, node])));
    const describe = ({ id, callFrame }) => {
      const name = callFrame.functionName || '(anonymous)';
      const caller = callers.get(id);
      if (callFrame.url) return `${name}, ${sourceOf(callFrame)}`;
      return caller?.callFrame.url ? `${name} in ${describe(caller)}` : name;
    };
    const names = new Map(nodes.map((node) => [node.id, describe(node)]));
    for (const [index, id] of samples.entries()) {
      const name = names.get(id);
      totals.set(name, (totals.get(name) ?? 0) + (timeDeltas[index + 1] ?? 0) / 1000);
    }
  }
  totals.delete('(idle)');
  const rows = [...totals]
    .sort(([, a], [, b]) => b - a)
    .slice(0, TOP)
    .map(([name, total]) => [milliseconds(total / profiles.length), name]);
  printTable(`Profile: ${title}`, ['Self, ms', 'Function'], rows);
}
