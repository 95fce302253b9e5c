/**
 * What a name says of its value: `api_key` is a `secret`, `github_token` is `likely` one (but
 * `token` may be "ethereum"), `stripe_key` and `issue_key` are `possible`, and `sort_key` is `plain`.
 */
export type Secrecy = 'secret' | 'likely' | 'possible' | 'plain';

const anyWord = (words: string) => `\\b(?:${words.replaceAll(' ', '|')})`;

const SECRET = `(?:${[
  'passw(?:or)?d',
  anyWord('passphrase passcode secret credential authorization jwt'),
  `${anyWord('api access secret private signing encryption master license subscription auth')} ?key`,
  `${anyWord('api access auth bearer refresh session secret oauth bot github gitlab slack')} ?token`,
  '\\bclientsecret',
].join('|')})s?`;
const LIKELY = anyWord('token auth bearer pass pwd pat');
const POSSIBLE = anyWord('key tokens keys cookies? session session.?id sig signature dsn');
/** Words that make a key or a token ordinary data, when they come before it. */
const ORDINARY_KIND = anyWord(
  'sort order group partition primary foreign cache idempotency public publishable ' +
    'page paging pagination next prev previous continuation cursor sync resume progress ' +
    'max min num total input output stop from to base quote buy sell first second',
);
/** Words that tell about a secret without being one, when they come last. */
const ABOUT = anyWord(
  'id name type kind method mode file path dir sock url uri endpoint header field arn ref ' +
    'length count limit ttl at in expiry policy hint prefix version enabled required address symbol',
);

const RULES: [RegExp, Secrecy][] = [
  [new RegExp(`${SECRET}$`), 'secret'],
  [new RegExp(`${ORDINARY_KIND} (?:key|token|pass)s?$`), 'plain'],
  [new RegExp(`${LIKELY}$`), 'likely'],
  [new RegExp(`${POSSIBLE}$`), 'possible'],
  [new RegExp(`${ABOUT}s?$`), 'plain'],
  [new RegExp(`${SECRET} `), 'likely'],
  [/ token /, 'possible'],
];

/** Rules out most names at once, which counts where arguments have many thousands of members. */
const HINT = /pass|secret|cred|auth|jwt|key|token|bearer|pwd|pat|cookie|session|sig|dsn/i;

/** Goes by whole words, in any of the usual spellings: `X-API-Key`, `apiKey2`, `API_KEY`. */
export function secrecyOf(name: string): Secrecy {
  if (!HINT.test(name)) return 'plain';
  const words = name
    .replace(/([a-z\d])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])/g, '$1$2 ')
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ')
    .trim();
  return RULES.find(([pattern]) => pattern.test(words))?.[1] ?? 'plain';
}

/** For a header, a query parameter or a variable, where even a bare `key` is a credential. */
export const isSecretName = (name: string): boolean => secrecyOf(name) !== 'plain';
