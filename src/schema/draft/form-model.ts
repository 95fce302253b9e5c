import { stringifyJson } from '../../base/json.js';
import { isObject, sameJson, type JsonObject } from '../../base/values.js';
import { documentOf } from '../document.js';
import { rootField } from '../fields/compile.js';
import type { Field } from '../fields/field.js';
import { Issue } from '../issues.js';
import { readJson } from '../read-json.js';
import { validate } from '../validation/validate.js';
import { draftOf, type Draft } from './draft.js';
import { read } from './read.js';
import { Slot } from './slot.js';

export interface Arguments {
  /** Undefined where the text has no JSON value at all. */
  value?: JsonObject;
  issues: Issue[];
}

// With any other issue, some typed text has no place in the JSON.
const FITS_IN_JSON = ['required', 'notAnInteger'];

/** A form with no DOM: a schema's fields, the reader's draft and the JSON mode. */
export class FormModel {
  /** The text of the JSON mode, while that is on. */
  json?: string;
  /** Why there are no fields. */
  problem?: Issue;
  private field?: Field;
  private draft: Draft = {};
  /** The JSON as the fields gave it. While it is unchanged, so is the draft. */
  private jsonOfDraft?: string;

  constructor(
    private schema: unknown,
    private readonly fillsDefaults = false,
  ) {
    this.compile();
  }

  get root(): Slot | undefined {
    return this.field && new Slot(this.field, this.draft, true, undefined, '', this.fillsDefaults);
  }

  /** Carries the draft over to a changed schema. */
  useSchema(schema: unknown): void {
    if (schema === this.schema || sameJson(schema, this.schema)) return;
    const { value, issues } = this.read();
    const { json, draft } = this;
    this.schema = schema;
    this.compile();
    if (json !== undefined) this.json = json;
    else if (value && (this.problem || fitsInJson(issues)) && (draft.version ?? draft.open))
      this.load(value);
    this.jsonOfDraft = undefined;
  }

  /** Fills the form. Text that is not a JSON object goes to the JSON mode, where it can be mended. */
  load(args: unknown): Issue[] {
    const inJsonMode = this.json !== undefined;
    this.json = typeof args === 'string' ? args : stringifyJson(args ?? {}, 2);
    this.jsonOfDraft = undefined;
    return inJsonMode ? this.read().issues : this.showFields();
  }

  /** Switches to the JSON mode, or returns what would be lost by that. */
  showJson(): Issue[] {
    const { value, issues } = this.read();
    if (!fitsInJson(issues)) return issues.filter((issue) => !fitsInJson([issue]));
    this.json ??= this.jsonOfDraft = stringifyJson(value ?? {}, 2);
    return [];
  }

  /** Switches to the fields, or returns why the JSON cannot be shown in them. */
  showFields(): Issue[] {
    const { value, issues } = this.read();
    if (!value || !this.field || this.json === undefined) return value ? [] : issues;
    if (this.json !== this.jsonOfDraft) this.draft = draftOf(this.field, value);
    this.json = undefined;
    return [];
  }

  /** The arguments as they stand. */
  read(): Arguments {
    const issues: Issue[] = [];
    const { root, json = '' } = this;
    const fromFields = root && this.json === undefined;
    const value = fromFields
      ? read(root, issues).value
      : readJson(json.trim() ? json : '{}', '', issues);
    if (!isObject(value) && !issues.length) issues.push(new Issue('notAnObject'));
    return { value: isObject(value) ? value : undefined, issues };
  }

  /** The arguments with all that is wrong with them: at most one issue for each value. */
  async check(): Promise<Arguments> {
    const { value, issues } = this.read();
    if (!value) return { issues };
    const pointers = new Set(issues.map(({ pointer }) => pointer));
    // A value that is missing a part fails its own rules too, which would say nothing new.
    const incomplete = new Set([...pointers].flatMap(ancestors));
    for (const issue of (await validate(this.schema, value)).issues) {
      const { pointer } = issue;
      if (
        incomplete.has(pointer) ||
        [pointer, ...ancestors(pointer)].some((each) => each && pointers.has(each))
      )
        continue;
      pointers.add(pointer);
      issues.push(issue);
    }
    return { value, issues };
  }

  private compile(): void {
    const document = documentOf(this.schema);
    const field = document.problem ? undefined : rootField(document);
    const usable = field?.kind === 'object' || field?.kind === 'union';
    this.field = usable ? field : undefined;
    this.problem = usable
      ? undefined
      : (document.problem ?? field?.problem ?? new Issue('schemaBroken', '', { place: '#/type' }));
    if (this.problem) this.json ??= '{}';
  }
}

const fitsInJson = (issues: Issue[]) => issues.every(({ code }) => FITS_IN_JSON.includes(code));

/** The pointers of the values that hold this one, innermost first. */
export const ancestors = (pointer: string): string[] =>
  [...pointer.matchAll(/\//g)].map(({ index }) => pointer.slice(0, index)).reverse();

/** What a draft would send. It is undefined while some typed text has no JSON value. */
export function argumentsOf(
  schema: unknown,
  draft: { model?: FormModel; args?: unknown } = {},
): JsonObject | undefined {
  const model = (draft.args === undefined && draft.model) || new FormModel(schema);
  if (draft.args !== undefined) model.load(draft.args);
  const { value, issues } = model.read();
  return fitsInJson(issues) ? value : undefined;
}
