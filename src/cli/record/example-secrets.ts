import { leavesOf } from '../../base/leaves.js';
import { isDistinctive, looksRandom, MASK, replaceSecretArguments } from '../../base/secrets.js';
import { asArray, asObject, asText, isNumber, type JsonObject } from '../../base/values.js';
import type { Example } from '../../protocol/snapshot/format.js';
import { jsonIn } from '../../reference/steps.js';
import { inUrls } from '../credential-sources.js';
import type { Credentials } from '../credentials.js';

const textsIn = (value: unknown) =>
  [...leavesOf(value)].flatMap(({ value, key }) =>
    key !== undefined && (typeof value === 'string' || isNumber(value))
      ? { key, text: String(value) }
      : [],
  );

/** An example's arguments with each secret masked in its place. The secrets join `credentials`. */
export function maskArguments(
  { arguments: args, resource = '' }: Example,
  inputSchema: unknown,
  credentials: Credentials,
): JsonObject | undefined {
  const originOf = (name: string) => ({ name, source: `the argument ${name}` });
  for (const { key, text } of textsIn({ ...args, resource })) {
    if (credentials.isRuled('secret', key))
      credentials.add({ ...originOf(key), value: text, isSure: true });
    for (const candidate of inUrls(originOf(key), text)) credentials.add(candidate);
  }
  return (
    args &&
    replaceSecretArguments(inputSchema, args, ({ name, value, secrecy, context }) => {
      if (credentials.isRuled('public', name)) return value;
      if (secrecy === 'possible' && !looksRandom(String(value))) return value;
      const isSure = secrecy === 'secret';
      for (const { text } of textsIn(value))
        credentials.add({ ...originOf(name), value: text, isSure, context: context ?? name });
      return isSure ? MASK : value;
    })
  );
}

/** Learns what a result itself calls a secret, such as the token that a sign-in tool hands out. */
export function learnFromResult(
  result: JsonObject,
  outputSchema: unknown,
  credentials: Credentials,
) {
  const add = (name: string, value: string) => {
    if (!credentials.maskText(value).includes(MASK))
      credentials.add({ name, source: `the result’s ${name}`, value, isSure: false });
  };
  const texts = asArray(result.content ?? result.contents).map(jsonIn);
  const data = { structured: result.structuredContent, texts };
  for (const { key, text } of credentials.rulings.secret.length ? textsIn(data) : [])
    if (credentials.isRuled('secret', key)) add(key, text);
  const sources = [
    [outputSchema, asObject(data.structured)],
    [undefined, { '': data.texts }],
  ] as const;
  for (const [schema, object] of sources) {
    replaceSecretArguments(schema, object, ({ name, value, secrecy }) => {
      const text = asText(value);
      const isOpaque = name === 'token' ? looksRandom(text) : isDistinctive(text);
      if (secrecy === 'secret' && isOpaque) add(name, text);
      return value;
    });
  }
}
