// What the oldest supported browsers lack, by MDN's compatibility data.
import { createRequire } from 'node:module';

/** @type {import('@mdn/browser-compat-data').CompatData} */
export const compat = createRequire(import.meta.url)('@mdn/browser-compat-data');

const OLDEST = { chrome: 126, firefox: 128, safari: 17.5 };

const isAtMost = (release, version) => parseFloat(String(release).replace('≤', '')) <= version;

const covers = (support, version, strict) =>
  isAtMost(support.version_added, version) &&
  !isAtMost(support.version_removed, version) &&
  // A partial implementation does not count where a later release has completed it.
  !(support.partial_implementation && support.version_removed && strict) &&
  !(support.flags || support.prefix || support.alternative_name);

/** The names of the supported browsers that lack a feature of the data. */
export const browsersWithout = (feature, { strict = false } = {}) =>
  Object.entries(feature?.__compat ? OLDEST : {})
    .filter(
      ([id, version]) =>
        ![feature.__compat.support[id] ?? []]
          .flat()
          .some((support) => covers(support, version, strict)),
    )
    .map(([id, version]) => `${compat.browsers[id].name} ${version}`);

/** Each global and member that one of them lacks, as `[global]` or `[global, member]`. */
export function newerApis() {
  const globals = Object.entries({ ...compat.api, ...compat.javascript.builtins });
  return globals.flatMap(([name, global]) => [
    ...Object.keys(global)
      .filter((member) => browsersWithout(global[member]).length)
      .map((member) => [name, member.replace(/_static$/, '')]),
    ...(browsersWithout(global).length ? [[name]] : []),
  ]);
}
