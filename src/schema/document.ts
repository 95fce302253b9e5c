import { asObject, asText, isContainer, type JsonObject } from '../base/values.js';
import type { Issue } from './issues.js';
import type { Flaws } from './repair/flaws.js';
import { resolveReferences } from './repair/references.js';
import { Repair } from './repair/repair.js';

const KNOWN_DIALECT =
  /^https?:\/\/(json-schema\.org\/(draft-0[467]\/|draft\/(2019-09|2020-12)\/)?schema#?$|spec\.openapis\.org\/oas\/3)/;

/** A schema as it is meant: every keyword sound, every reference resolved, and its flaws noted. */
export class SchemaDocument {
  readonly root: JsonObject | boolean;
  readonly flaws: Flaws;
  /** Why there is no schema to go by at all. */
  readonly problem?: Issue;
  /** Set for an unknown dialect, whose fields are drawn, and whose rules are left to the server. */
  readonly unknownDialect?: Issue;
  /** Up to draft-07, the keywords beside a `$ref` have no effect. */
  readonly ignoresRefSiblings: boolean;
  /** Whether any subschema has `unevaluatedProperties` or `unevaluatedItems`. */
  readonly hasUnevaluated: boolean;
  private readonly targets: Map<unknown, unknown>;

  constructor(schema: unknown) {
    const repair = new Repair(schema);
    const root = asObject(repair.root);
    const dialect = asText(asObject(schema).$schema);
    this.root = repair.root;
    this.flaws = repair.flaws;
    this.ignoresRefSiblings = dialect.includes('draft-0');
    this.targets = resolveReferences(repair, this.ignoresRefSiblings);
    if (!Object.keys(root).length) this.problem = this.flaws.lossAt(root);
    if (dialect && !KNOWN_DIALECT.test(dialect))
      this.unknownDialect = this.flaws.note(root, 'schemaDialect', { dialect });
    this.hasUnevaluated = [...repair.locations.values()].some(
      ({ node }) => 'unevaluatedProperties' in node || 'unevaluatedItems' in node,
    );
  }

  /** What the reference of one of this document's subschemas points at, if it has one. */
  follow(node: JsonObject): unknown {
    return this.targets.get(node);
  }
}

const documents = new WeakMap<object, SchemaDocument>();

/** The document of a schema. A missing schema allows anything. */
export function documentOf(schema: unknown): SchemaDocument {
  if (!isContainer(schema)) return new SchemaDocument(schema ?? true);
  const document = documents.get(schema) ?? new SchemaDocument(schema);
  documents.set(schema, document);
  return document;
}
