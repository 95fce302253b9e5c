import type { Phrase } from './phrase.js';

export type OutlineKind = 'tool' | 'prompt' | 'resource' | 'template';

/** What an entry takes and returns. It is plain JSON, and every text in it is the server's own. */
export interface Outline {
  kind: OutlineKind;
  /** A tool's or prompt's name, or a resource's URI or template. */
  name: string;
  /** Empty where there is none besides the name. */
  title: string;
  description: string;
  annotations: Annotation[];
  /** The arguments as a whole. Its `children` are the top-level parameters. */
  input: Parameter;
  returns: Returns;
}

export type InputOutline = Omit<Outline, 'returns'>;

export interface Annotation {
  /** Set for the four hints that have a badge. */
  badge?: 'readOnly' | 'destructive' | 'idempotent' | 'openWorld';
  text: Phrase;
}

/** One value. A list is one with its items: it has their choices, children and alternatives. */
export interface Parameter {
  /** `*` stands for any index or key. An alternative has its union's, so pointers can repeat. */
  pointer: string;
  /** A key, an index of a tuple, `*`, or what an alternative is called, which may be nothing. */
  name: string;
  type: Phrase;
  required: boolean;
  deprecated: boolean;
  /** Empty unless it says more than the name. */
  title: string;
  description: string;
  format: string;
  pattern: string;
  /** As JSON. */
  default?: string;
  /** Each as JSON. */
  examples: string[];
  /** A few characters each, such as "1 – 100". */
  limits: Phrase[];
  /** Sentences: conditions, recursion, and whatever is not spelled out here. */
  notes: Phrase[];
  choices: Choice[];
  /** True where the choices are only suggestions. */
  acceptsOthers: boolean;
  children: Parameter[];
  alternatives: Parameter[];
  /** Set, with a note, where the shape is spelled out elsewhere. */
  sameAs?: { pointer: string; recursive: boolean };
}

export interface Choice {
  json: string;
  title: string;
  description: string;
}

export interface Returns {
  /** Sentences: where the shape comes from, or that nothing is known. */
  notes: Phrase[];
  /** From `outputSchema`, or else from the recorded examples. */
  shape?: Parameter;
  examples: RecordedAnswer[];
}

export interface RecordedAnswer {
  title: string;
  /** The arguments as JSON, a template's URI, or nothing. */
  request: string;
  /** The answer's data or text. A long one is cut short, and ends in "…". */
  text: string;
  isJson: boolean;
}
