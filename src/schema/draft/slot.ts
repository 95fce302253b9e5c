import { asObject, pointerTo } from '../../base/values.js';
import type { Field, Property } from '../fields/field.js';
import { propertiesOf, seedOf, shapeFor, variantChosen, type Draft } from './draft.js';
import { readMembers } from './read.js';

/** Required objects within required objects multiply. Past this many on one level, they wait for a click. */
const UNASKED_OBJECTS = 100;

/** The shape of each object draft, which holds until the draft's next edit. */
const shapes = new WeakMap<Draft, { field: Field; version?: number; shape: Field }>();

/** One place in the form: a field with its draft. Slots are made afresh, and drafts last. */
export class Slot {
  constructor(
    /** The field as declared, which may be a union. */
    readonly declared: Field,
    readonly draft: Draft,
    readonly required: boolean,
    readonly parent?: Slot,
    readonly name: string | number = '',
    /** True where optional fields start with their defaults too. */
    readonly fillsDefaults: boolean = parent?.fillsDefaults ?? false,
  ) {
    this.probing = parent?.probing ?? false;
  }

  /** True for a reading that only tests a condition, and must not replace the drafts on screen. */
  private probing: boolean;

  /** The field in use: for a union, the chosen alternative. */
  get field(): Field {
    const { declared, draft } = this;
    return declared.kind === 'union'
      ? (declared.variants[draft.variant ?? 0] ?? declared.variants[0] ?? declared)
      : declared;
  }

  get pointer(): string {
    return this.parent ? pointerTo(this.parent.pointer, this.name) : '';
  }

  /** An object whose fields wait for a click. */
  get folded(): boolean {
    const { field, draft } = this;
    if (field.kind !== 'object' || draft.open || !this.parent) return false;
    if (!field.discriminator && !field.properties.length) return false; // A map has no fields to hide.
    if (!draft.seededFor && this.required) return false; // A row or an entry that the reader added.
    return this.required
      ? field.recursive || this.fanOut > UNASKED_OBJECTS
      : !field.discriminator || field.recursive;
  }

  /** Changes the draft. Every edit goes through here. */
  edit(change: Partial<Draft>): void {
    Object.assign(this.draft, change);
    this.touch();
  }

  /** Puts the value back to not set. */
  clear(): void {
    const { key } = this.draft;
    const stale = Object.keys(this.draft).filter((member) => member !== 'version');
    this.edit({ ...Object.fromEntries(stale.map((member) => [member, undefined])), key });
  }

  /** The object's field with its discriminator and conditions applied. */
  get shape(): Field {
    const { field, draft } = this;
    const known = shapes.get(draft);
    if (known?.field === field && known.version === draft.version) return known.shape;
    const { discriminator } = field;
    const chosen = discriminator && variantChosen(field, this.member(discriminator).draft.choice);
    const probe = Object.assign(Object.create(this) as Slot, { probing: true });
    const shape = shapeFor(field, chosen ?? draft.implied, (under) =>
      asObject(readMembers(probe, under, []).value),
    );
    shapes.set(draft, { field, version: draft.version, shape });
    return shape;
  }

  members(shape = this.shape): Slot[] {
    return propertiesOf(this.field, shape).map((property) => this.member(property));
  }

  entries(shape = this.shape): Slot[] {
    return (this.draft.entries ?? []).map(
      (entry) => new Slot(shape.entry(entry.key ?? ''), entry, true, this, entry.key),
    );
  }

  /** The rows of an array, after the fixed places of a tuple. */
  items(): Slot[] {
    const { field, draft } = this;
    const { tupleLength } = field;
    const items = (draft.items ??= []);
    if (!field.recursive || draft.open) {
      while (items.length < tupleLength) items.push({});
    }
    const least = field.limit('minItems') ?? 0;
    return items.map(
      (item, index) =>
        new Slot(field.item(index), item, index >= tupleLength || index < least, this, index),
    );
  }

  addItem(): void {
    const { length } = this.items();
    const waiting = length < this.field.tupleLength;
    this.edit(
      waiting
        ? { open: true }
        : { items: [...(this.draft.items ?? []), seedOf(this.field.item(length))] },
    );
  }

  private get fanOut(): number {
    const { parent } = this;
    if (!parent || !this.required) return 1;
    const siblings = parent.field.properties.filter(
      ({ required, field }) => required && /object|union/.test(field.kind),
    );
    return (siblings.length || 1) * parent.fanOut;
  }

  private member({ name, field, required }: Property): Slot {
    const members = (this.draft.members ??= new Map<string, Draft>());
    let draft = members.get(name);
    const seeded = draft?.seededFor;
    if (!draft || (seeded && (seeded.field !== field || seeded.required !== required))) {
      const filled = required || (this.fillsDefaults && field.get('default') !== undefined);
      draft = { ...(filled && seedOf(field)), seededFor: { field, required } };
      if (!this.probing) members.set(name, draft);
    }
    return new Slot(field, draft, required, this, name);
  }

  private touch(): void {
    const { draft, parent } = this;
    draft.version = (draft.version ?? 0) + 1;
    draft.seededFor = undefined;
    if (!parent) return;
    // What holds an edited value is neither folded, nor null, nor empty on purpose.
    parent.draft.fixed = undefined;
    parent.draft.open ||= parent.field.kind === 'object';
    parent.touch();
  }
}
