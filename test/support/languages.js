import { readFileSync } from 'node:fs';

/** Every English text, as `[key, text]`. The type of the whole dictionary names every table. */
export const english = [];
const tables = readFileSync('src/locales/strings.ts', 'utf8').matchAll(
  /import type \{ (.+) \} from '(.+)'/g,
);
for (const [, names, path] of tables) {
  const module = await import(new URL(path, new URL('../../dist/lib/locales/', import.meta.url)));
  for (const name of names.split(', ')) english.push(...Object.entries(module[name]));
}

/** A language with no letters. What is filled into a text stays, since that can be English too. */
const pseudo = Object.fromEntries(
  english.map(([key, text]) => [key, `※${(text.match(/\{\w+\}/g) ?? []).join('※')}※`]),
);

/** Names that are the same in every language. */
const NAMES =
  /\b(Claude( Code)?|Cursor|VS Code|Codex|Gemini CLI|[AP]M|CSV|JSON|MCP|HTTP|GET|POST|TypeScript|Python|curl|fetch|null|ms)\b|https:\S+/g;

const recorded = readFileSync('demo/pages/snapshot.json', 'utf8');

/** Runs in the page: keeps what its servers and tools say, which is not ours to translate. */
export function recordTraffic() {
  window.traffic = '';
  addEventListener('mcp-message', ({ message }) => (window.traffic += JSON.stringify(message)));
}

/** Runs in the page: all text that a reader sees or hears, once `strings` has taken effect. */
async function textsIn(strings) {
  const elementsIn = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? elementsIn(element.shadowRoot) : []),
    ]);
  const speak = async (dictionary) => {
    for (const playground of document.querySelectorAll('mcp-playground'))
      playground.strings = dictionary;
    while (elementsIn(document.body).some(({ isUpdatePending }) => isUpdatePending))
      await new Promise(requestAnimationFrame);
  };
  await speak(strings);
  const texts = elementsIn(document.body).flatMap((element) => [
    ...['aria-label', 'aria-description', 'title', 'placeholder', 'alt'].map(
      (name) => element.getAttribute(name) ?? '',
    ),
    ...[...element.childNodes]
      .filter((node) => node instanceof Text && !element.closest('pre, style, [translate=no]'))
      .map(({ data }) => data),
  ]);
  await speak(undefined);
  return { texts, given: window.traffic + document.body.innerHTML };
}

/** The texts on a page that stay English in a pseudo-language. It needs `recordTraffic`. */
export async function findUntranslated(page) {
  const { texts, given } = await page.evaluate(textsIn, pseudo);
  const phrases = texts.flatMap(
    (text) => text.replace(NAMES, '※').match(/[a-z]{2,}( [a-z]+)*/gi) ?? [],
  );
  return [...new Set(phrases)].filter(
    (phrase) => !new RegExp(`\\b${phrase}`).test(given + recorded),
  );
}
