/** What one form holds, as immutable data that can be saved as JSON. */
export interface Draft {
  /** The schema that it was entered under. A changed one is told by this. */
  readonly schema?: unknown;
  readonly fields?: FieldDraft;
  /** The text of the JSON mode, while that is on. */
  readonly json?: string;
  /** Arguments that were filled in, as JSON. They stand for `fields` until the first edit. */
  readonly given?: string;
}

/**
 * What the reader has entered for one value. Each kind of control has a member of its own, so
 * switching between the alternatives of a union loses nothing.
 */
export interface FieldDraft {
  /** As typed into a string or number field. */
  readonly text?: string;
  /** True where `text` is a password. No other kind of field shows or sends it. */
  readonly secret?: boolean;
  /** As typed into a JSON box. It also holds a given value that does not fit its field. */
  readonly json?: string;
  /** The chosen value, as JSON. */
  readonly choice?: string;
  /** An explicit `null`, or an explicit `""`, `[]` or `{}`. It covers what was entered before. */
  readonly fixed?: 'null' | 'empty';
  /** An object's properties, or a tuple's places. An untouched one has no draft. */
  readonly members?: Readonly<Record<string, FieldDraft | undefined>>;
  /** An object's members under keys of the reader's own. */
  readonly entries?: readonly Row[];
  readonly items?: readonly Row[];
  /** The chosen alternative of a union. */
  readonly variant?: number;
  /** The `json` of the alternatives that are not chosen. */
  readonly otherJson?: Readonly<Record<number, string | undefined>>;
  /** The alternative of an object that was given without its discriminator. */
  readonly implied?: number;
  /** A folded object is unfolded, or a set of checkboxes is shown as rows. */
  readonly open?: boolean;
}

/** An item or an entry. Its `id` is unique in its list, and outlasts a move or a new key. */
export interface Row {
  readonly id: number;
  readonly key?: string;
  readonly draft?: FieldDraft;
}

export const withRow = (rows: readonly Row[], row?: Omit<Row, 'id'>): Row[] => [
  ...rows,
  { ...row, id: rows.reduce((next, { id }) => Math.max(next, id + 1), 0) },
];
