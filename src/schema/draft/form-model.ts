import { stringifyJson } from '../../base/json.js';
import { isObject, sameJson, type JsonObject } from '../../base/values.js';
import { documentOf } from '../document.js';
import { rootField } from '../fields/compile.js';
import type { Field } from '../fields/field.js';
import { Issue } from '../issues.js';
import { readJson } from '../read-json.js';
import { validate } from '../validation/validate.js';
import { carryOver, enteredValue } from './carry-over.js';
import type { Draft } from './draft.js';
import { applyEdit, type Edit } from './edit.js';
import { draftOf } from './from-value.js';
import { FormNode } from './node.js';
import { read } from './read.js';

export interface Arguments {
  /** Undefined where the text has no JSON value at all. */
  value?: JsonObject;
  issues: Issue[];
}

/** Of the issues that `read` finds, those about what was typed, as against what is still missing. */
export const isMistyped = ({ code }: Issue): boolean => code !== 'required';

/** With such an issue, some typed text has no place in the JSON. */
export const losesText = (issue: Issue): boolean =>
  isMistyped(issue) && issue.code !== 'notAnInteger';

/** The pointers of the values that hold this one, innermost first. */
export const ancestors = (pointer: string): string[] =>
  [...pointer.matchAll(/\//g)].map(({ index }) => pointer.slice(0, index)).reverse();

const toJson = (value: unknown) => stringifyJson(value ?? {}, 2);

function readArguments(readValue: (issues: Issue[]) => unknown): Arguments {
  const issues: Issue[] = [];
  const value = readValue(issues);
  if (isObject(value)) return { value, issues };
  return { issues: issues.length ? issues : [new Issue('notAnObject')] };
}

const parseArguments = (json = '') =>
  readArguments((issues) => readJson(json.trim() ? json : '{}', '', issues));

/** A draft read under a schema, with no DOM. It is immutable: each change gives the next draft. */
export class FormModel {
  /** The draft under this schema, with any given arguments spread over its fields. */
  readonly draft: Draft;
  /** Why there are no fields. */
  readonly problem?: Issue;
  private readonly field?: Field;

  constructor(
    readonly schema: unknown = true,
    draft: Draft = {},
    /** True where optional fields start with their defaults too. */
    private readonly fillsDefaults = false,
  ) {
    const document = documentOf(schema);
    const field = rootField(document);
    if (!document.problem && /object|union/.test(field.kind)) this.field = field;
    else
      this.problem =
        document.problem ?? field.problem ?? new Issue('schemaBroken', '', { place: '#/type' });
    const { fields, json } = sameJson(draft.schema ?? schema, schema)
      ? this.spread(draft)
      : this.carry(new FormModel(draft.schema, draft, fillsDefaults));
    this.draft = { schema, fields, json: json ?? (this.problem && '{}') };
  }

  /** Undefined in the JSON mode. */
  get root(): FormNode | undefined {
    return this.draft.json === undefined ? this.rootOf(this.draft) : undefined;
  }

  edited(node: FormNode, edit: Edit): Draft {
    const { root, draft } = this;
    return root ? { ...draft, fields: applyEdit(root, node, edit) } : draft;
  }

  /** The draft in the JSON mode. Check first that no issue `losesText`. */
  asJson(): Draft {
    return { ...this.draft, json: this.draft.json ?? this.jsonOf(this.draft) };
  }

  /** The draft as fields, unless its JSON cannot be shown in them. */
  asFields(): Draft {
    const { schema, draft } = this;
    if (draft.json === undefined) return draft;
    const isUnchanged = draft.json === this.jsonOf(draft);
    return {
      schema,
      ...this.spread(isUnchanged ? { fields: draft.fields } : { given: draft.json }),
    };
  }

  /** The arguments as they stand. */
  read(): Arguments {
    const { root, draft } = this;
    return root ? readArguments((issues) => read(root, issues).value) : parseArguments(draft.json);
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

  private rootOf({ fields }: Draft): FormNode | undefined {
    return this.field && new FormNode(this.field, fields, this.fillsDefaults);
  }

  private jsonOf(draft: Draft): string {
    const root = this.rootOf(draft);
    return toJson(root && read(root, []).value);
  }

  /** Given text that is not a JSON object goes to the JSON mode, where it can be corrected. */
  private spread(draft: Draft): Draft {
    const { given, json } = draft;
    if (given === undefined) return draft;
    const { value } = parseArguments(given);
    return value && this.field ? { fields: draftOf(this.field, value), json } : { json: given };
  }

  /** Takes over what was entered under an earlier schema. */
  private carry(before: FormModel): Draft {
    const { json } = before.draft;
    const root = new FormModel(before.schema, before.asFields(), this.fillsDefaults).root;
    if (!root) return { json };
    const fields = this.field && carryOver(root, this.field);
    if (json === undefined && this.field) return { fields };
    const entered = enteredValue(root) ?? {};
    // The reader's own text stays, unless it holds a password or a default that may have to go.
    if (json !== undefined && sameJson(entered, before.read().value)) return { fields, json };
    return { fields, json: this.field ? this.jsonOf({ fields }) : toJson(entered) };
  }
}

/** What a draft would send. It is undefined while some typed text has no JSON value. */
export function argumentsOf(schema: unknown, draft?: Draft): JsonObject | undefined {
  const { value, issues } = new FormModel(schema, draft).read();
  return issues.some(losesText) ? undefined : value;
}
