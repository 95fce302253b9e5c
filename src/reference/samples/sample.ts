import { parseJson, stringifyJson } from '../../base/json.js';
import { secrecyOf } from '../../base/secrets.js';
import { asArray, asObject, isContainer, sameJson, type JsonObject } from '../../base/values.js';
import { documentOf } from '../../schema/document.js';
import { rootField } from '../../schema/fields/compile.js';
import type { Field, Property } from '../../schema/fields/field.js';
import { SchemaLimitError } from '../../schema/issues.js';
import { matches } from '../../schema/validation/validate.js';
import { describedList } from './from-description.js';
import { numbers, placeholders, texts } from './scalars.js';

/** A schema can require more than anyone would read, or no end at all. Its sample stops here. */
const MOST_VALUES = 2000;
const DEEPEST = 32;
const LONGEST_DECLARED = 200;
/** How many members show in an object that requires none. */
const OPTIONAL_MEMBERS = 2;

/** What a value is called and described as. An item goes by its list. */
interface Context {
  name: string;
  description: string;
  depth: number;
  isSecret?: boolean;
}

/** Short, plausible arguments for an input schema. The same schema always gives the same ones. */
export function sampleArguments(schema: unknown): JsonObject {
  const root = rootField(documentOf(schema));
  return asObject(new Sampler().value(root, { name: '', description: '', depth: 0 }));
}

const fits = ({ document, nodes }: Field, value: unknown) =>
  nodes.every((node) => matches(document, node, value));

const isSecret = (field: Field, name: string) =>
  field.secret || ['secret', 'likely'].includes(secrecyOf(name));

/** Whether a value that the schema's author wrote has a password or a key anywhere in it. */
function holdsSecret(field: Field, value: unknown): boolean {
  if (!isContainer(value)) return false;
  return Object.entries(value).some(([key, member]) => {
    const inner = Array.isArray(value)
      ? field.item(+key)
      : (field.properties.find(({ name }) => name === key)?.field ?? field.entry(key));
    return isSecret(inner, key) || holdsSecret(inner, member);
  });
}

class Sampler {
  private count = 0;

  /** The first candidate that fits and is not `taken`, or else the first of all. */
  value(field: Field, outer: Context, taken: unknown[] = []): unknown {
    if (++this.count > MOST_VALUES || outer.depth > DEEPEST) return null;
    const context = {
      name: outer.name,
      description: field.text('description') || outer.description,
      depth: outer.depth + 1,
      isSecret: outer.isSecret || isSecret(field, outer.name),
    };
    const isNew = (value: unknown) => !taken.some((other) => sameJson(value, other));
    let fallback;
    for (const candidate of this.candidates(field, context)) {
      if (candidate === undefined || !fits(field, candidate)) {
        fallback ??= candidate;
        continue;
      }
      const value = isNew(candidate) ? candidate : varied(candidate, taken.length);
      if (value === candidate || (isNew(value) && fits(field, value))) return value;
      fallback = candidate;
    }
    return fallback ?? null;
  }

  private *candidates(field: Field, context: Context): Generator<unknown, void> {
    const { name, description } = context;
    if (field.kind === 'string' && context.isSecret) return yield* placeholders(field, name);
    if (!context.isSecret) yield* declaredValues(field).filter((value) => fits(field, value));
    if (field.nullable && field.recursive) yield null;
    if (field.variants.length) {
      const variants = field.variants.toSorted((a, b) => +a.recursive - +b.recursive);
      for (const variant of variants) yield this.value(variant, context);
      return;
    }
    const options = field.options.map(({ json }) => parseJson(json));
    // A flag such as `force` is never switched on by a sample.
    yield* options.includes(false) ? [false, ...options] : options;
    if (field.kind === 'string')
      yield* texts(field, name, description, (value) => fits(field, value));
    else if (field.kind === 'number') yield* numbers(field, name, description);
    else if (field.kind === 'array') yield* this.lists(field, context);
    else if (field.kind === 'object') yield* this.objects(field, context);
    else if (field.kind === 'json') yield* [field.get('type') ? {} : 'example', { key: 'value' }];
  }

  private *lists(field: Field, context: Context): Generator {
    const described = describedList(context.description);
    if (described && !context.isSecret && fits(field, described)) yield described;
    const item = field.item(0);
    const isEndless = item.recursive || item.variants.some((variant) => variant.recursive);
    const least = field.limit('minItems') ?? 0;
    const length = Math.max(least, field.tupleLength, isEndless || item.forbidden ? 0 : 1);
    const items: unknown[] = [];
    while (items.length < length && this.count < MOST_VALUES)
      items.push(this.value(field.item(items.length), context, field.tupleLength ? [] : items));
    yield items;
    yield items.slice(0, least);
  }

  private *objects(field: Field, context: Context): Generator {
    const required = this.completed(field, new Map(), context);
    const least = field.limit('minProperties') ?? 0;
    const wanted = Math.max(least, required.size || OPTIONAL_MEMBERS);
    let members = required;
    for (const { name, field: member } of optionalMembers(field, least)) {
      if (members.size >= wanted || this.count > MOST_VALUES) break;
      if (members.has(name)) continue;
      const value = this.value(member, { name, description: '', depth: context.depth });
      const more = this.completed(field, new Map([...members, [name, value]]), context);
      if (more.size < least || fits(field, Object.fromEntries(more))) members = more;
    }
    yield Object.fromEntries(members);
    yield Object.fromEntries(required);
  }

  /** Adds the required members, and then those that their values call for. */
  private completed(field: Field, members: Map<string, unknown>, context: Context) {
    const add = ({ properties }: Field) => {
      for (const { name, field: member, required } of properties) {
        if (members.has(name) ? fits(member, members.get(name)) : !required) continue;
        members.set(name, this.value(member, { name, description: '', depth: context.depth }));
      }
    };
    add(field);
    for (let size = -1; size < members.size;) {
      size = members.size;
      const shape = shapeFor(field, members);
      if (shape !== field) add(shape);
    }
    return members;
  }
}

/** The object's field with the rules that hold for these members, and the first way to meet each union. */
function shapeFor(field: Field, members: Map<string, unknown>): Field {
  const value = Object.fromEntries(members);
  const holds = (test: unknown) =>
    typeof test === 'string' ? members.has(test) : matches(field.document, test, value);
  const rules = [
    ...field.conditions.map(({ test, then, otherwise }) => (holds(test) ? then : otherwise)),
    ...[...field.all('anyOf'), ...field.all('oneOf')]
      .map(asArray)
      .filter((branches) => !branches.some((branch) => field.nodes.includes(asObject(branch))))
      .map((branches) => branches.find(holds) ?? branches[0]),
  ].filter(Boolean);
  try {
    return rules.length ? field.refined(`sample ${stringifyJson(rules)}`, rules) : field;
  } catch (error) {
    if (error instanceof SchemaLimitError) return field;
    throw error;
  }
}

function declaredValues(field: Field): unknown[] {
  return [...asArray(field.get('examples')), field.get('default')].filter((value) => {
    const json = stringifyJson(value);
    const isBlank = ['', 'null', '""', '[]', '{}'].includes(json);
    return !isBlank && json.length <= LONGEST_DECLARED && !holdsSecret(field, value);
  });
}

/** The optional members that are worth showing, in order. To reach `least`, any will do. */
function optionalMembers(field: Field, least: number): Property[] {
  const isTelling = ({ name, field: member }: Property) =>
    !member.recursive &&
    !isSecret(member, name) &&
    member.get('deprecated') !== true &&
    member.get('readOnly') !== true &&
    // A made-up cursor would only be refused.
    !/cursor|token$/i.test(name);
  const allowed = field.properties.filter(({ field: member }) => !member.forbidden);
  const isMap = field.extensible && !allowed.length;
  const ownKeys = Array.from({ length: Math.min(least || +isMap, MOST_VALUES) }, (_, index) => {
    const name = `key${index || ''}`;
    return { name, field: field.entry(name), required: false };
  });
  return [...allowed.filter(isTelling), ...(least ? allowed : []), ...ownKeys];
}

/** A value like this one, for a further item of a list. */
function varied(value: unknown, index: number): unknown {
  if (typeof value === 'number')
    return Number((value + (Number.isInteger(value) ? index : index / 100)).toPrecision(15));
  if (typeof value === 'string') return value.replace(/(?=@|\.\w+$|$)/, String(index + 1));
  if (Array.isArray(value)) return value.map((item) => varied(item, index));
  if (!isContainer(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, varied(each, index)]));
}
