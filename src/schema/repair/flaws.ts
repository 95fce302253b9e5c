import type { Params } from '../../base/text.js';
import type { JsonObject } from '../../base/values.js';
import { Issue, type IssueCode } from '../issues.js';

const MOST_NOTES = 100;

/** What is wrong with a schema, by the subschema that has it. */
export class Flaws {
  /** The first hundred, in the schema's order. */
  readonly notes: Issue[] = [];
  private readonly notesByNode = new Map<JsonObject, Issue[]>();
  private readonly losses = new Map<JsonObject, Issue>();

  /** Records a flaw whose meaning was plain. */
  note(node: JsonObject, code: IssueCode, params?: Params): Issue {
    const note = new Issue(code, '', params);
    const own = this.notesAt(node);
    if (own.length < MOST_NOTES) this.notesByNode.set(node, [...own, note]);
    if (this.notes.length < MOST_NOTES) this.notes.push(note);
    return note;
  }

  /** Records a flaw that cost the subschema one of its rules. */
  lose(node: JsonObject, code: IssueCode, params?: Params): void {
    const note = this.note(node, code, params);
    if (!this.losses.has(node)) this.losses.set(node, note);
  }

  notesAt(node: JsonObject): Issue[] {
    return this.notesByNode.get(node) ?? [];
  }

  lossAt(node: JsonObject): Issue | undefined {
    return this.losses.get(node);
  }
}
