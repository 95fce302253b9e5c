import { stringifyJson } from '../../base/json.js';
import { asArray, asObject, asText, type JsonObject } from '../../base/values.js';
import { unfold, type Field, type Property } from '../../schema/fields/field.js';
import { SchemaLimitError } from '../../schema/issues.js';
import type { Phrase } from './phrase.js';

/** A place inside an object or a tuple, with what holds for it only sometimes. */
export interface Member extends Property {
  notes: Phrase[];
  /** True for any key, or any further index. */
  isWildcard?: boolean;
}

const plain = (property: Property): Member => ({ ...property, notes: [] });

const wildcard = (field: Field, note: Phrase): Member[] =>
  field.forbidden ? [] : [{ name: '*', field, required: false, isWildcard: true, notes: [note] }];

const saysAnything = (field: Field) => field.nodes.some((node) => Object.keys(node).length);

export function tupleMembers(field: Field): Member[] {
  const least = field.limit('minItems') ?? 0;
  const rest = field.item(field.tupleLength);
  return [
    ...Array.from({ length: field.tupleLength }, (_, index) =>
      plain({ name: String(index), field: field.item(index), required: index < least }),
    ),
    ...(saysAnything(rest) ? wildcard(rest, { key: 'furtherItems' }) : []),
  ];
}

/** An object's properties, then those that only some values have, then the keys of one's own. */
export function objectMembers(field: Field): Member[] {
  const members = field.properties.filter((property) => !property.field.forbidden).map(plain);
  const byName = new Map(members.map((member) => [member.name, member]));
  for (const { schema, condition } of branchesOf(field)) {
    const declared = asObject(schema.properties);
    const required = new Set(asArray(schema.required).map(asText));
    for (const name of new Set([...Object.keys(declared), ...required])) {
      let member = byName.get(name);
      if (!member || Object.hasOwn(declared, name)) {
        const own = Object.hasOwn(declared, name) ? field.member([declared[name]]) : undefined;
        if (own?.forbidden) {
          member?.notes.push({ key: 'forbiddenWhen', params: { condition } });
          continue;
        }
        member = plain({ name, field: own ?? field.entry(name), required: false });
        members.push(member);
        if (!required.has(name)) member.notes.push({ key: 'appliesWhen', params: { condition } });
      }
      if (required.has(name) && !member.required)
        member.notes.push({ key: 'requiredWhen', params: { condition } });
    }
  }
  return [...members, ...openMembers(field)];
}

function openMembers(field: Field): Member[] {
  const patterns = field.all('patternProperties').flatMap((map) => Object.entries(asObject(map)));
  const others = field.member(field.all('additionalProperties'));
  return [
    ...patterns.flatMap(([pattern, schema]) =>
      wildcard(field.member([schema]), { key: 'keysMatching', params: { pattern } }),
    ),
    ...(saysAnything(others) ? wildcard(others, { key: 'anyKey' }) : []),
  ];
}

/** The subschemas that apply only sometimes, each with when it does. */
function branchesOf(field: Field): { schema: JsonObject; condition: Phrase }[] {
  return field.conditions.flatMap(({ test, then, otherwise }) =>
    [then, otherwise].flatMap((branch, index) =>
      partsOf(field, branch).map((schema) => ({ schema, condition: conditionOf(test, !index) })),
    ),
  );
}

function partsOf({ document }: Field, schema: unknown): JsonObject[] {
  try {
    return unfold(document, [schema]);
  } catch (error) {
    if (error instanceof SchemaLimitError) return [];
    throw error;
  }
}

/** Words a test of one property's presence or value. Any other is only said to exist. */
function conditionOf(test: unknown, holds: boolean): Phrase {
  const presence = (name: string): Phrase => ({
    key: holds ? 'whenSet' : 'whenNotSet',
    params: { name },
  });
  if (typeof test === 'string') return presence(test);
  const { properties, required, ...rest } = asObject(test);
  const [name, another] = new Set([
    ...Object.keys(asObject(properties)),
    ...asArray(required).map(asText),
  ]);
  if (
    name === undefined ||
    another !== undefined ||
    Object.keys(rest).some((key) => key !== 'type')
  )
    return { key: 'whenOther' };
  if (!properties) return presence(name);
  const rule = asObject(asObject(properties)[name]);
  const values = ('const' in rule ? [rule.const] : asArray(rule.enum)).map((value) =>
    stringifyJson(value),
  );
  if (!values.length) return { key: 'whenOther' };
  return { key: holds ? 'whenEqual' : 'whenNotEqual', params: { name, value: values.join(' / ') } };
}

/** Words the unions that only say which properties must be set. */
export function requirementsOf(nodes: JsonObject[]): Phrase[] {
  if (!nodes.some(({ anyOf, oneOf }) => anyOf ?? oneOf)) return [];
  return (['anyOf', 'oneOf'] as const).flatMap((keyword) =>
    nodes.flatMap((node): Phrase[] => {
      const branches = asArray(node[keyword]).map(asObject);
      const onlyRequires = (branch: JsonObject) => Object.keys(branch).join() === 'required';
      if (!branches.length || !branches.every(onlyRequires)) return [];
      const names = branches.map(({ required }) => asArray(required).join(' + ')).join(', ');
      return [{ key: keyword === 'anyOf' ? 'needsAnyOf' : 'needsExactlyOneOf', params: { names } }];
    }),
  );
}
