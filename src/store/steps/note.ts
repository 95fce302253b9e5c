import type { stepsStrings } from '../../locales/en/steps.js';

/** What a form says of an argument that `args-from` names. */
export interface SourceNote {
  /** The pointer of the field that shows it, or '' for the form as a whole. */
  at: string;
  code: keyof typeof stepsStrings;
  /** The argument's pointer. */
  argument: string;
  /** The earlier playground's `id`, its `tool`, and the `pointer` into its result. */
  params: Record<string, string>;
  /** The earlier step's value, where the field holds another. */
  offer?: unknown;
}
