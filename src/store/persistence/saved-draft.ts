import { findJsonFault } from '../../base/json-syntax.js';
import { parseTypedJson, stringifyJson } from '../../base/json.js';
import {
  addArguments,
  isLabelled,
  isMasked,
  MASK,
  secrecyOf,
  Secrets,
} from '../../base/secrets.js';
import { isObject, sameJson, valueAt, type JsonObject } from '../../base/values.js';
import { without } from '../../base/without.js';
import type { Draft, FieldDraft, Row } from '../../schema/draft/draft.js';
import { fitted } from './size.js';

const DECLARES_SECRET = /"writeOnly":true|"format":"password"/;
const URL_WITH_PASSWORD = /\/\/[^/:@\s]{0,99}:[^/\s]{1,999}@/;
/** A list's rows come after the places of a tuple, however many those are. */
const PAST_ANY_TUPLE = 256;

/** Where a value stands in the arguments. */
interface Place {
  /** Makes arguments that hold just this value. */
  wrap: (value: unknown) => unknown;
  /** Finds it in them again. */
  unwrap: (args: unknown) => unknown;
}

const ROOT: Place = { wrap: (value) => value, unwrap: (args) => args };

const inside = (place: Place, key: string | number, siblings?: JsonObject): Place => ({
  wrap: (value) =>
    place.wrap(
      typeof key === 'number' ? Object.assign([], { [key]: value }) : { ...siblings, [key]: value },
    ),
  unwrap: (args) => {
    const outer = place.unwrap(args);
    // Masking closes the gap before an item.
    return Array.isArray(outer) ? (outer.at(-1) as unknown) : valueAt(outer, [String(key)]);
  },
});

const mapValues = <From, To>(
  record: Readonly<Record<string, From>> | undefined,
  change: (value: From, key: string) => To,
) =>
  record &&
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

/** Takes the secrets out of a draft. It reads all of it, also what the form does not show or send. */
class Cleaner {
  /** Set once a secret has been found. */
  found = false;

  constructor(
    private readonly schemas: unknown[],
    private readonly secrets: Secrets,
  ) {}

  draft({ schema, fields, json, given }: Draft): Draft {
    return {
      schema: this.secrets.mask(schema),
      fields: this.field(fields, ROOT),
      json: this.json(json, ROOT),
      given: this.json(given, ROOT),
    };
  }

  private field(draft: FieldDraft | undefined, place: Place): FieldDraft | undefined {
    if (!draft) return undefined;
    const { text, secret, json, choice, members, entries, items, otherJson } = draft;
    if ((members ?? entries ?? items) && this.isSecret({}, place)) return {};
    if (secret && text) this.secrets.add(text);
    this.found ||= Boolean(secret);
    // In `{ "name": "Authorization", "value": … }`, the value goes by that name.
    const label = members?.name ?? members?.key;
    const siblings = { name: label?.text ?? label?.choice ?? label?.json };
    const member = (each: FieldDraft | undefined, key: string) => {
      const cleaned = this.field(each, inside(place, key, siblings));
      // A draft does not tell a tuple from an object with such keys.
      return /^\d{1,3}$/.test(key) ? this.field(cleaned, inside(place, +key)) : cleaned;
    };
    const entry = ({ id, key, draft }: Row): Row => ({
      id,
      key: key && this.holdsKnown(key) ? undefined : key,
      draft: this.field(draft, inside(place, key ?? '')),
    });
    const item = (row: Row): Row => ({
      ...row,
      draft: this.field(row.draft, inside(place, PAST_ANY_TUPLE)),
    });
    return {
      ...draft,
      text: secret || (text && this.isSecret(text, place)) ? undefined : text,
      json: this.json(json, place),
      choice: this.json(choice, place),
      otherJson: mapValues(otherJson, (each) => this.json(each, place)),
      members: mapValues(members, member),
      entries: entries?.map(entry),
      items: items?.map(item),
    };
  }

  /** JSON text stays as it was typed, unless something has to go. */
  private json(text: string | undefined, place: Place): string | undefined {
    if (!text?.trim()) return text;
    if (findJsonFault(text))
      return this.isSecret(text, place) || this.mayHoldSecret(text) ? undefined : text;
    const value = parseTypedJson(text.trim());
    const masked = this.masked(value, place);
    if (isMasked(masked) && typeof masked === 'string') return undefined;
    const kept = without(masked, isMasked);
    return sameJson(kept, value) ? text : stringifyJson(kept, 2);
  }

  /** In half-typed JSON nothing tells where a secret ends, so any sign of one counts. */
  private mayHoldSecret(text: string): boolean {
    const words = text.match(/[\w-]+/g) ?? [];
    return (
      this.holdsKnown(text) ||
      this.schemas.some((schema) => DECLARES_SECRET.test(stringifyJson(schema))) ||
      URL_WITH_PASSWORD.test(text) ||
      words.some((word) => ['secret', 'likely'].includes(secrecyOf(word)))
    );
  }

  private isSecret(value: unknown, place: Place): boolean {
    return isMasked(this.masked(value, place));
  }

  private holdsKnown(text: string): boolean {
    return isMasked(this.secrets.redact(text));
  }

  private masked(value: unknown, { wrap, unwrap }: Place): unknown {
    const args = wrap(value);
    // The JSON mode may hold any value, which no schema describes.
    if (!isObject(args)) return this.mayHoldSecret(stringifyJson(args)) ? MASK : value;
    const masked = this.schemas.reduce<JsonObject>(
      (each, schema) => addArguments(this.secrets, schema, each),
      args,
    );
    this.found ||= masked !== args;
    const own = unwrap(masked);
    return own === undefined ? MASK : this.secrets.mask(own);
  }
}

/**
 * A draft as it may be stored: with no secret by its own schema or by `schema`, none that is
 * `known`, and no mask. Undefined where it is too large.
 */
export function savedDraft(whole: Draft, schema: unknown, known: Secrets): Draft | undefined {
  const draft = fitted(whole);
  if (!draft) return undefined;
  // Its own set, since a password that is being typed is no secret anywhere else yet.
  const secrets = new Secrets(isLabelled);
  secrets.addAll(known);
  const cleaner = new Cleaner([...new Set([draft.schema ?? schema, schema])], secrets);
  const cleaned = cleaner.draft(draft);
  // A password may be repeated in a field that came before it.
  return cleaner.found ? cleaner.draft(cleaned) : cleaned;
}
