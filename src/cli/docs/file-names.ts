import { hash } from 'node:crypto';

const LONGEST = 128;
const LONGEST_STEM = 60;
const PORTABLE = /^[a-z\d](?:[\w.-]*[\w-])?$/i;
/** Windows' devices, and what a site generator takes for the page of the folder itself. */
const RESERVED =
  /^((con|prn|aux|nul|com\d|lpt\d)(\..*)?|index|readme|tools|prompts|resources|node_modules)$/i;

/** Equal for names that a file system or a site generator takes for the same page. */
const routeOf = (name: string) => name.toLowerCase().replace(/^\d+[-_.]+(?=[^-_.])|\./g, '');

const isUsable = (name: string) =>
  name.length <= LONGEST &&
  PORTABLE.test(name) &&
  !name.includes('..') &&
  !RESERVED.test(name) &&
  !RESERVED.test(routeOf(name));

function derivedName(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  const stem = (words ?? ['page']).join('-').slice(0, LONGEST_STEM).replace(/-$/, '');
  // JSON keeps lone surrogates apart, which UTF-8 would not.
  return `${stem}-${hash('sha256', JSON.stringify(name)).slice(0, 8)}`;
}

/**
 * A file name, without its extension, for each of a folder's names. A name is used as it is where
 * that is safe. The result does not depend on their order.
 */
export function fileNames(names: readonly string[]): Map<string, string> {
  const files = new Map<string, string>();
  const routes = new Set<string>();
  const isPlain = (name: string) => Number(name === routeOf(name));
  for (const name of [...names].sort().sort((a, b) => isPlain(b) - isPlain(a))) {
    let file = name;
    while (!isUsable(file) || routes.has(routeOf(file))) file = derivedName(file);
    routes.add(routeOf(file));
    files.set(name, file);
  }
  return files;
}
