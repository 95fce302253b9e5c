import { stringifyJson } from '../../base/json.js';
import { asArray, asText, type JsonObject } from '../../base/values.js';
import type { SchemaDocument } from '../document.js';
import { Issue, SchemaLimitError } from '../issues.js';
import { hasType } from '../types.js';
import { Field, unfold, type Compile, type Option } from './field.js';

// Unions multiply, and each alternative repeats what stands beside its union, so their sum has a limit.
const MOST_STEPS = 200_000;
const STEPS_PER_UNION = 10;
const DEEPEST_UNION = 64;

/** Keywords that give away the type of a schema that names none. */
const IMPLIED_TYPES = Object.entries({
  object: /^(properties|patternProperties|additionalProperties)$/,
  array: /^(items|prefixItems)$/,
  string: /^(pattern|format|m..Length|contentEncoding)$/,
  number: /^(minimum|maximum|multipleOf)$/,
});
// An alternative with none of these only adds a rule, such as "one of these two is required".
const SHAPE =
  /^(\$ref|type|const|enum|properties|items|prefixItems|allOf|anyOf|oneOf|additionalProperties)$/;

const option = (value: unknown, title?: unknown): Option => ({
  json: stringifyJson(value),
  label: asText(title) || asText(value) || stringifyJson(value),
});

const distinct = (options: Option[]) => [
  ...new Map(options.map((each) => [each.json, each])).values(),
];

/** The field for a whole schema, to which `implied` applies too. */
export function compileRoot(document: SchemaDocument, implied: JsonObject = {}): Field {
  const compile: Compile = (schemas, parent) =>
    new Compiler(document, parent, compile).field(schemas);
  return new Compiler(document, undefined, compile).field([document.root, implied]);
}

const rootFields = new WeakMap<SchemaDocument, Field>();

/** The field for arguments, which are always an object. A form, an outline and a sample share it. */
export function rootField(document: SchemaDocument): Field {
  const field = rootFields.get(document) ?? compileRoot(document, { type: 'object' });
  rootFields.set(document, field);
  return field;
}

/** Turns the subschemas of one value into a field: it lists the alternatives, then joins like ones. */
class Compiler {
  private steps = 0;

  constructor(
    private readonly document: SchemaDocument,
    private readonly parent: Field | undefined,
    private readonly compile: Compile,
  ) {}

  field(schemas: unknown[]): Field {
    try {
      const nodes = unfold(this.document, schemas);
      const leaves = this.alternatives(nodes, [], nodes.length);
      const variants = this.join(
        leaves.filter(({ options }) => options.length !== 1 || options[0]?.json !== 'null'),
        nodes,
      );
      const field =
        variants.length === 1 && variants[0]
          ? variants[0]
          : this.make(nodes, { kind: 'union', variants });
      const isNull = ({ json }: Option) => json === 'null';
      field.nullable =
        field.get('nullable') === true || leaves.some(({ options }) => options.some(isNull));
      if (!variants.length)
        Object.assign(
          field,
          field.nullable ? { kind: 'choice' } : { kind: 'json', forbidden: true },
        );
      if (field.kind === 'choice' && field.nullable)
        field.options = distinct([...field.options, option(null)]);
      return field;
    } catch (error) {
      if (!(error instanceof SchemaLimitError)) throw error;
      return this.make([], { problem: new Issue(error.code) });
    }
  }

  /** Where a flaw has left nothing to draw, the field is JSON, and says why. */
  private withProblem(field: Field): Field {
    const isBlank = field.kind === 'json' || (field.kind === 'object' && !describesMembers(field));
    const problem = field.nodes.map((node) => this.document.flaws.lossAt(node)).find(Boolean);
    return isBlank && problem ? Object.assign(field, { kind: 'json', problem }) : field;
  }

  private make(nodes: JsonObject[], traits: Partial<Field>): Field {
    return Object.assign(new Field(this.document, nodes, this.parent, this.compile), traits);
  }

  /** The simple fields that `nodes` allow. Nodes from `own` on belong to one alternative alone. */
  private alternatives(nodes: JsonObject[], opened: unknown[], own: number): Field[] {
    if (opened.length) this.steps += opened.length * STEPS_PER_UNION + sizeOf(nodes);
    if (this.steps > MOST_STEPS || opened.length > DEEPEST_UNION)
      throw new SchemaLimitError('schemaTooComplex');
    const union = nextUnion(nodes, opened);
    if (!union)
      return this.simpleFields(nodes, nodes.slice(own)).map((field) => this.withProblem(field));
    return asArray(union).flatMap((branch) => {
      const added = unfold(this.document, [branch], nodes);
      // A branch that only leads back to its own union adds no shape. A subclass, which also does, adds its own.
      const isCircular = unfold(this.document, [branch]).some((node) =>
        [node.anyOf, node.oneOf].includes(union),
      );
      return isCircular && !added.slice(nodes.length).some((node) => node.properties)
        ? []
        : this.alternatives(added, [...opened, union], nodes.length);
    });
  }

  private simpleFields(nodes: JsonObject[], own: JsonObject[]): Field[] {
    const title = own.find((node) => node.title)?.title;
    const variantName =
      asText(title) ||
      (asText(own.find((node) => node.$ref)?.$ref)
        .split('/')
        .pop() ??
        '');
    const types = allowedTypes(nodes);
    const options = listedOptions(nodes, title, types);
    if (options) return options.length ? [this.make(nodes, { kind: 'choice', options })] : [];
    if (!types) return [this.make(nodes, { variantName })];
    return types.map((type) => {
      if (type === 'null') return this.make(nodes, { kind: 'choice', options: [option(null)] });
      if (type === 'boolean')
        return this.make(nodes, { kind: 'choice', options: [option(true), option(false)] });
      const integer = type === 'integer';
      const field = this.make(nodes, {
        kind: integer ? 'number' : (type as Field['kind']),
        integer,
        variantName,
      });
      if (type === 'object' && this.parent && !describesMembers(field)) field.kind = 'json';
      return field;
    });
  }

  /** Alternatives that one control can serve become one. */
  private join(leaves: Field[], nodes: JsonObject[]): Field[] {
    if (leaves.length < 2) return leaves;
    const of = (kind: string) => leaves.filter((leaf) => leaf.kind === kind);
    const [choices, strings, numbers, objects] = [
      of('choice'),
      of('string'),
      of('number'),
      of('object'),
    ];
    const options = distinct(choices.flatMap((choice) => choice.options));
    const suggested = strings.length > 0 && options.every(({ json }) => json[0] === '"');
    const one = (group: Field[], traits: Partial<Field>) =>
      group.length === 1 ? Object.assign(group[0] as Field, traits) : this.make(nodes, traits);
    const joined: Partial<Record<string, Field>> = {
      string: one(strings, { kind: 'string', options: suggested ? options : [] }),
      number: one(numbers, { kind: 'number', integer: numbers.every(({ integer }) => integer) }),
      json: one(of('json'), { problem: leaves.find(({ problem }) => problem)?.problem }),
      object: this.discriminated(objects, nodes),
    };
    joined.choice = suggested ? joined.string : one(choices, { kind: 'choice', options });
    return [...new Set(leaves.map((leaf) => joined[leaf.kind] ?? leaf))];
  }

  /** One object field, if some property has other constants in each of these. */
  private discriminated(variants: Field[], nodes: JsonObject[]): Field | undefined {
    if (variants.length < 2) return undefined;
    for (const name of constantNames(variants[0] as Field)) {
      if (!variants.every((variant) => constantsOf(variant, name).length)) continue;
      const constants = variants.map((variant) => constantsOf(variant, name));
      const options = constants.flat();
      if (distinct(options).length < options.length) continue;
      variants.forEach((variant, index) => (variant.options = constants[index] ?? []));
      const required = variants.every((variant) => variant.all('required').flat().includes(name));
      const shared = unfold(
        this.document,
        nodes.map((node) => memberSchema(node, name)),
      );
      const field = this.make(shared, { kind: 'choice', options });
      return this.make(nodes, {
        kind: 'object',
        variants,
        discriminator: { name, field, required },
      });
    }
    return undefined;
  }
}

const sizeOf = (nodes: JsonObject[]) =>
  nodes.reduce(
    (size, node) =>
      size + 1 + asArray(node.enum).length + Object.keys(node.properties ?? {}).length,
    0,
  );

const isShapely = (list: unknown) =>
  asArray(list).some((branch) => Object.keys(branch ?? {}).some((key) => SHAPE.test(key)));

function nextUnion(nodes: JsonObject[], opened: unknown[]): unknown {
  for (const { anyOf, oneOf } of nodes)
    for (const list of [anyOf, oneOf])
      if (list && isShapely(list) && !opened.includes(list)) return list;
}

const memberSchema = ({ properties }: JsonObject, name: string) =>
  properties && Object.hasOwn(properties, name) ? (properties as JsonObject)[name] : undefined;

const constantsOf = (variant: Field, name: string): Option[] =>
  listedOptions(
    unfold(
      variant.document,
      variant.nodes.map((node) => memberSchema(node, name)),
    ),
  ) ?? [];

/** The properties that list their values, those with a single value first. */
function constantNames(variant: Field): string[] {
  return variant
    .all('properties')
    .flatMap((map) => Object.keys(map as JsonObject))
    .map((name) => ({ name, count: constantsOf(variant, name).length }))
    .filter(({ count }) => count)
    .sort((a, b) => a.count - b.count)
    .map(({ name }) => name);
}

function allowedTypes(nodes: JsonObject[]): string[] | undefined {
  const lists = nodes
    .filter((node) => node.type)
    .map(({ type }) => (Array.isArray(type) ? type : [type]) as string[]);
  if (!lists.length) {
    const keys = nodes.flatMap((node) => Object.keys(node));
    const implied = IMPLIED_TYPES.find(([, keyword]) => keys.some((key) => keyword.test(key)));
    return implied && [implied[0]];
  }
  return [...new Set(([] as string[]).concat(...lists))].filter((type) =>
    lists.every((list) => list.includes(type) || (type === 'integer' && list.includes('number'))),
  );
}

/** The values that every `const` and `enum` among the nodes allows. */
function listedOptions(
  nodes: JsonObject[],
  title?: unknown,
  types?: string[],
): Option[] | undefined {
  if (!nodes.some((node) => 'const' in node || Array.isArray(node.enum))) return undefined;
  const fits = (value: unknown) => !types || hasType(value, types);
  const lists = nodes.flatMap((node) => {
    if ('const' in node) return [[option(node.const, title)]];
    if (!Array.isArray(node.enum)) return [];
    const titles = node.enum.length === 1 ? [title] : asArray(node.enumNames);
    return [
      node.enum.flatMap((value, index) => (fits(value) ? [option(value, titles[index])] : [])),
    ];
  });
  return lists.reduce((kept, list) => {
    const allowed = new Set(kept.map(({ json }) => json));
    return list.filter(({ json }) => allowed.has(json));
  });
}

function describesMembers(field: Field): boolean {
  const filled = (value: unknown) => value === false || Object.keys(value ?? {}).length > 0;
  return ['properties', 'patternProperties', 'additionalProperties', 'if'].some((keyword) =>
    field.all(keyword).some(filled),
  );
}
