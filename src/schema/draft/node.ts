import { pointerTo, valueAt } from '../../base/values.js';
import type { Field, Property } from '../fields/field.js';
import type { FieldDraft, Row } from './draft.js';
import { startingDraft } from './from-value.js';
import { isBoolean, propertiesOf } from './shape.js';

/** Required objects and rows multiply when nested. Past this many, they wait for a click. */
const MOST_UNASKED = 100;
const MOST_CHECKBOXES = 40;

/** Where a node stands in its parent. */
interface Position {
  parent: FormNode;
  name: string | number;
  required: boolean;
  row?: Row;
}

/** One place in a form: a field with its draft. Nodes are made afresh, and change nothing. */
export class FormNode {
  readonly parent?: FormNode;
  readonly name: string | number = '';
  readonly required: boolean = true;
  /** Set for an item or an entry, which the reader can remove. */
  readonly row?: Row;
  /** The field in use: for a union, the chosen alternative. */
  readonly field: Field;
  /** What shows: the `entered` draft, or else the field's starting value. */
  readonly draft: FieldDraft;
  /** False in an optional value that is untouched, where a default is only a hint. */
  readonly isInUse: boolean;

  constructor(
    /** The field as declared, which may be a union. */
    readonly declared: Field,
    /** Undefined while it is untouched. It stays the same object until an edit at or below it. */
    readonly entered: FieldDraft | undefined,
    /** True where optional fields start with their defaults too. */
    readonly fillsDefaults: boolean,
    position?: Position,
  ) {
    Object.assign(this, position);
    const { parent, required } = this;
    const isFilled = required || (fillsDefaults && declared.get('default') !== undefined);
    this.isInUse = !parent || Boolean(entered) || (parent.isInUse && isFilled);
    const draft = entered ?? (parent && this.isInUse ? startingDraft(declared) : {});
    this.field = (declared.kind === 'union' && declared.variants[draft.variant ?? 0]) || declared;
    this.draft = draft.secret && !this.field.secret ? { ...draft, text: '' } : draft;
  }

  /** Tells it from its siblings, whatever is added, moved or renamed. */
  get key(): string | number {
    return this.row?.id ?? String(this.name);
  }

  get pointer(): string {
    return this.parent ? pointerTo(this.parent.pointer, this.name) : '';
  }

  get hasParts(): boolean {
    const { kind } = this.field;
    return this.draft.json === undefined && (kind === 'object' || kind === 'array');
  }

  /** An object or a tuple whose fields wait for a click. */
  get isFolded(): boolean {
    const { field, draft, required } = this;
    const isTuple = field.kind === 'array';
    // A list or a map has no fields to hide.
    const hasFields = isTuple ? field.tupleLength : (field.discriminator ?? field.properties[0]);
    if (!hasFields || !this.parent) return false;
    if (draft.fixed) return true;
    if (draft.open || (required && (this.entered ?? this.row))) return false;
    if (!required && !isTuple && !field.discriminator) return true;
    return field.recursive || this.copies > MOST_UNASKED;
  }

  /** Whether an array fits a set of checkboxes, which can neither repeat nor reorder. */
  get isMultiSelect(): boolean {
    const { field, draft } = this;
    if (field.kind !== 'array' || field.tupleLength || draft.open) return false;
    const item = field.item(0);
    if (item.kind !== 'choice' || item.options.length > MOST_CHECKBOXES || isBoolean(item))
      return false;
    const positions = (draft.items ?? []).map((row) =>
      item.options.findIndex(({ json }) => json === row.draft?.choice),
    );
    return positions.every((position, index) => position > (positions[index - 1] ?? -1));
  }

  /** An object's entries, or an array's items after the places of a tuple. */
  get rows(): readonly Row[] {
    const { field, draft } = this;
    if (field.kind === 'object') return draft.entries ?? [];
    if (draft.items) return draft.items;
    const least = (field.limit('minItems') ?? 0) - field.tupleLength;
    const startsWithRows =
      least > 0 && this.required && this.isInUse && !draft.fixed && !field.recursive;
    if (!startsWithRows || this.isMultiSelect) return [];
    return Array.from({ length: Math.min(least, MOST_UNASKED / this.copies) }, (_, id) => ({ id }));
  }

  member({ name, field, required }: Omit<Property, 'name'> & Pick<Position, 'name'>): FormNode {
    const entered = valueAt(this.draft.members, [String(name)]) as FieldDraft | undefined;
    return new FormNode(field, entered, this.fillsDefaults, { parent: this, name, required });
  }

  /** The properties of an object of this shape, and then its entries. */
  members(shape: Field): FormNode[] {
    return [
      ...propertiesOf(this.field, shape).map((property) => this.member(property)),
      ...this.rows.map((row) => this.rowNode(shape.entry(row.key ?? ''), row.key ?? '', row)),
    ];
  }

  /** The places of a tuple, and then the rows of its array. */
  items(): FormNode[] {
    const { field } = this;
    const { tupleLength } = field;
    const least = field.limit('minItems') ?? 0;
    const item = field.item(tupleLength);
    return [
      ...Array.from({ length: tupleLength }, (_, name) =>
        this.member({ name, field: field.item(name), required: name < least }),
      ),
      ...this.rows.map((row, index) => this.rowNode(item, tupleLength + index, row)),
    ];
  }

  private rowNode(field: Field, name: string | number, row: Row): FormNode {
    const position = { parent: this, name, row, required: true };
    return new FormNode(field, row.draft, this.fillsDefaults, position);
  }

  /** About how many values like this one show without a click. */
  private get copies(): number {
    const { parent } = this;
    const isItem = typeof this.name === 'number';
    if (!parent || (this.row ? parent.entered : !this.required && !isItem)) return 1;
    const { field } = parent;
    const siblings = isItem
      ? Math.max(field.tupleLength, field.limit('minItems') ?? 0)
      : field.properties.filter(
          ({ required, field }) => required && /object|union/.test(field.kind),
        ).length;
    return (siblings || 1) * parent.copies;
  }
}
