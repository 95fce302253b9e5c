import { stringifyJson } from '../../base/json.js';
import { asArray, asObject, asText, pointerTo, type JsonObject } from '../../base/values.js';
import { documentOf } from '../../schema/document.js';
import { compileRoot, rootField } from '../../schema/fields/compile.js';
import type { Field } from '../../schema/fields/field.js';
import type { Issue } from '../../schema/issues.js';
import { choicesOf } from './choices.js';
import { objectSummary, ownTitle, typeOf } from './field-type.js';
import { limitsOf } from './limits.js';
import { objectMembers, requirementsOf, tupleMembers, type Member } from './members.js';
import type { Phrase } from './phrase.js';
import { Shapes, type Place } from './repeats.js';
import type { Parameter } from './types.js';

/** Up to this many rows, a shape is spelled out wherever it is used. Past it, only the first time. */
const MOST_ROWS_WITH_REPEATS = 1000;
/** Past these, nested shapes are left out. */
const MOST_ROWS = 10_000;
const DEEPEST = 64;
const CHOICES_PER_ROW = 10;

/** A whole schema as one parameter. Arguments are always an object, and a result can be anything. */
export function outlineSchema(schema: unknown, type?: 'object'): Parameter {
  const document = documentOf(schema);
  const isObject = (type ?? asObject(document.root).type) === 'object';
  const root = isObject ? rootField(document) : compileRoot(document);
  const inFull = new Outliner(false);
  let outline = inFull.root(root);
  // Once some repeats have to be named, all are, so that like things read alike.
  if (inFull.hasNamedRepeats) outline = new Outliner(true).root(root);
  if (document.problem && !root.problem) outline.notes.push(problemNote(document.problem));
  return outline;
}

const problemNote = ({ code, params }: Issue) => ({ key: code, params }) as Phrase;

/** What the given subschemas of a field say of the value itself. */
function describe(field: Field, name: string, pointer: string, nodes = field.nodes): Parameter {
  const get = (keyword: string) => nodes.find((node) => node[keyword] !== undefined)?.[keyword];
  const hasText = field.kind === 'string' || field.kind === 'number';
  return {
    pointer,
    name,
    type: typeOf(field),
    required: false,
    deprecated: get('deprecated') === true,
    title: nodes === field.nodes ? ownTitle(field, name) : '',
    description: asText(get('description')),
    format: hasText ? field.text('format') || field.text('contentEncoding') : '',
    pattern: field.kind === 'string' ? field.text('pattern') : '',
    // Generators write a null default for "optional".
    ...(get('default') != null && { default: stringifyJson(get('default')) }),
    examples: asArray(get('examples')).map((example) => stringifyJson(example)),
    limits: limitsOf(field),
    notes: field.problem ? [problemNote(field.problem)] : [],
    choices: [],
    acceptsOthers: false,
    children: [],
    alternatives: [],
  };
}

/** One pass over a schema's fields. */
class Outliner {
  hasNamedRepeats = false;
  private rows = 0;
  private readonly shapes = new Shapes();

  constructor(private readonly namesRepeats: boolean) {}

  root(field: Field): Parameter {
    const place = { pointer: '', path: '' };
    // The title of a whole schema is the name of a class.
    return { ...this.fill(describe(field, '', ''), field, place), title: '' };
  }

  /** Adds what is inside the field, or says where that can be found. */
  private fill(parameter: Parameter, field: Field, place: Place, union?: Field): Parameter {
    this.rows++;
    const { first, open } = this.shapes;
    const key = this.shapes.keyOf(field);
    if (!key) return this.spellOut(parameter, field, place, union);
    const outer = open.get(key);
    if (outer) return refer(parameter, outer, true);
    const earlier = isList(field) ? undefined : first.get(key);
    if (earlier && (this.namesRepeats || this.rows > MOST_ROWS_WITH_REPEATS)) {
      this.hasNamedRepeats = true;
      return refer(parameter, earlier, false);
    }
    if (this.rows > MOST_ROWS || open.size > DEEPEST) {
      parameter.notes.push({ key: 'shapeLeftOut' });
      return parameter;
    }
    if (!first.has(key)) first.set(key, place);
    open.set(key, place);
    this.spellOut(parameter, field, place, union);
    open.delete(key);
    return parameter;
  }

  private spellOut(parameter: Parameter, field: Field, place: Place, union?: Field): Parameter {
    if (isList(field)) return this.addItems(parameter, field, place);
    parameter.choices = choicesOf(field);
    parameter.acceptsOthers = field.kind === 'string' && parameter.choices.length > 0;
    this.rows += parameter.choices.length / CHOICES_PER_ROW;
    parameter.notes.push(...requirementsOf(union ? ownNodes(field, union) : field.nodes));
    parameter.children = membersOf(field, union).map((member) => this.child(member, place));
    const alternatives = field.variants.map((variant) => this.alternative(variant, field, place));
    liftDescription(parameter, alternatives);
    // "string or number" needs no list of its own.
    if (alternatives.some(saysMoreThanType)) parameter.alternatives = alternatives;
    return parameter;
  }

  private addItems(list: Parameter, field: Field, { pointer, path }: Place): Parameter {
    const place = { pointer: `${pointer}/*`, path: `${path}[]` };
    const item = this.fill(describe(field.item(0), '*', place.pointer), field.item(0), place);
    const { format, pattern, choices, acceptsOthers, children, alternatives, sameAs } = item;
    list.description = [...new Set([list.description, item.description])]
      .filter(Boolean)
      .join('\n\n');
    if (!list.examples.length) list.examples = item.examples.map((example) => `[${example}]`);
    list.limits.push(
      ...item.limits.map((limit): Phrase => ({ key: 'eachItem', params: { limit } })),
    );
    list.notes.push(...item.notes);
    return Object.assign(
      list,
      { format, pattern, choices, acceptsOthers, children, alternatives },
      sameAs && { sameAs },
    );
  }

  private child({ name, field, required, notes, isWildcard }: Member, parent: Place): Parameter {
    const pointer = pointerTo(parent.pointer, name);
    const parameter = { ...describe(field, name, pointer), required };
    if (isWildcard) parameter.title = '';
    parameter.notes.unshift(...notes);
    const path = parent.path ? `${parent.path}.${name}` : name;
    return this.fill(parameter, field, { pointer, path });
  }

  private alternative(variant: Field, union: Field, { pointer, path }: Place): Parameter {
    const name = alternativeName(variant, union);
    const parameter = describe(variant, name, pointer, ownNodes(variant, union));
    const place = { pointer, path: name ? `${path} (${name})`.trimStart() : path };
    return this.fill(parameter, variant, place, union);
  }
}

const isList = (field: Field) => field.kind === 'array' && !field.tupleLength;

const ownNodes = (variant: Field, union: Field): JsonObject[] =>
  variant.nodes.filter((node) => !union.nodes.includes(node));

/** An alternative leaves out the members that it only shares with the others. */
function membersOf(field: Field, union?: Field): Member[] {
  if (field.kind === 'array') return tupleMembers(field);
  if (![field, ...field.variants].some(({ kind }) => kind === 'object')) return [];
  if (!union) return objectMembers(field);
  const shared = new Set(objectMembers(union).map(({ name }) => name));
  const own = new Set(
    ownNodes(field, union).flatMap((node) => [
      ...Object.keys(asObject(node.properties)),
      ...asArray(node.required),
    ]),
  );
  return objectMembers(field).filter(({ name }) => own.has(name) || !shared.has(name));
}

function alternativeName(variant: Field, { discriminator }: Field): string {
  if (discriminator)
    return `${discriminator.name}: ${variant.options.map(({ json }) => json).join(' / ')}`;
  return variant.variantName || (variant.kind === 'object' ? objectSummary(variant) : '');
}

/** Where one unnamed alternative has the only description, that describes the value. */
function liftDescription(parameter: Parameter, alternatives: Parameter[]): void {
  const [only, another] = alternatives.filter(({ description }) => description);
  if (!only || another || only.name || parameter.description) return;
  [parameter.description, only.description] = [only.description, ''];
}

function refer(parameter: Parameter, { pointer, path }: Place, recursive: boolean): Parameter {
  const key = !recursive ? 'sameShape' : path ? 'recursiveShape' : 'recursiveRoot';
  parameter.notes.push({ key, params: { path } });
  return Object.assign(parameter, { sameAs: { pointer, recursive } });
}

const saysMoreThanType = (parameter: Parameter) =>
  parameter.deprecated ||
  (
    [
      'name',
      'description',
      'format',
      'pattern',
      'default',
      'examples',
      'limits',
      'notes',
      'choices',
      'children',
      'alternatives',
    ] as const
  ).some((key) => parameter[key]?.length);
