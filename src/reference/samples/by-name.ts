import { formatExample } from '../../schema/fields/formats.js';

/** `pageId`, `page_id` and `page-id` all give "page id". */
const wordsOf = (name: string): string =>
  name
    .replace(/([a-z\d])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])/g, '$1$2 ')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** Each rule is a name's last words, in the singular or the plural. The first that fits counts. */
const byEnding = <Value>(rules: [string, Value][]) => {
  const patterns = rules.map(([words, value]) => [new RegExp(`\\b(${words})s?$`), value] as const);
  return (name: string): Value | undefined => {
    const words = wordsOf(name);
    return patterns.find(([pattern]) => pattern.test(words))?.[1];
  };
};

export const textByName = byEnding([
  ['e ?mail( address)?|recipient', formatExample('email')],
  ['url|uri|link|href|endpoint|website', formatExample('uri')],
  ['uuid|guid', formatExample('uuid')],
  ['host( ?name)?|domain', formatExample('hostname')],
  ['ip( address)?', formatExample('ipv4')],
  ['phone( number)?', formatExample('e164')],
  ['colou?r', formatExample('color')],
  ['time ?zone|tz', 'Europe/Paris'],
  ['date', formatExample('date')],
  [
    '(date ?)?time|timestamp|(created|updated|starts?|ends?) at|since|until',
    formatExample('date-time'),
  ],
  ['file ?name', 'notes.txt'],
  [
    'dir|directory|directories|folder|cwd|(dir|directory|folder|repo|project) path',
    'path/to/folder',
  ],
  ['(file ?)?path|file', 'path/to/notes.txt'],
  ['sql( query)?', 'SELECT 1'],
  ['query|queries|q|search|keyword|term', 'getting started'],
  ['question|prompt', 'How do I get started?'],
  ['message|text|body|content|comment|note', 'Hello, world'],
  ['title|subject', 'A short title'],
  ['description|summary|reason', 'A short description'],
  ['city|cities', 'Paris'],
  ['country( code)?', 'FR'],
  ['language|lang|locale', 'en'],
  ['currency', 'EUR'],
  ['branch( name)?', 'main'],
  ['version', '1.0.0'],
  ['user ?name|user|login|author|assignee', 'alice'],
  ['json', '{}'],
]);

export const numberByName = byEnding([
  ['lat|latitude', 48.8584],
  ['lon|lng|longitude', 2.2945],
  ['limit|count|size|per page|results|top|top k', 10],
  ['offset|skip|index', 0],
  ['port', 8080],
  ['year', 2027],
  ['width', 800],
  ['height', 600],
  ['ms|millisecond', 1000],
  ['timeout|second', 30],
]);

/** A text that is plainly a stand-in: "my-bucket" for `bucketName`, and "page-123" for `page_id`. */
export function standIn(name: string): string {
  const words = wordsOf(name).replaceAll(' ', '-');
  if (/(^|-)ids?$/.test(words)) return `${words.replace(/-?ids?$/, '') || 'id'}-123`;
  return /^(name|value|key|item|)s?$/.test(words)
    ? 'example'
    : `my-${words.replace(/-names?$/, '')}`;
}

export const secretPlaceholder = (name: string): string =>
  `YOUR_${wordsOf(name).toUpperCase().replaceAll(' ', '_') || 'SECRET'}`;
