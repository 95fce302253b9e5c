import { tryParse } from '../../base/attempt.js';

const LEAD_IN = /\b(?:e\.g\.?|for example|examples?:|such as)[,:]?\s+(.{1,120})/i;
const QUOTED = /^(["'`])(.{1,60}?)\1(?!\w)/;
/** One word that ends its clause. In "e.g. the name of a file", no value is given. */
const BARE = /^([\w+./@#-][\w+./@#:=-]{0,59}?)(?:[,;)]|\.?$|\.\s| or )/;
const LIST = /^\[[^[\]]*\]/;
const ELLIPSIS_OR_BLANK = /\.\.\.|…|<\w[^>]*>|xxx/i;

const afterLeadIn = (description: string) => LEAD_IN.exec(description)?.[1]?.trimEnd() ?? '';

/** The value that a description gives as its first example, where that is beyond doubt. */
export function describedText(description: string): string | undefined {
  const rest = afterLeadIn(description);
  const text = QUOTED.exec(rest)?.[2] ?? BARE.exec(rest)?.[1];
  return text && !ELLIPSIS_OR_BLANK.test(text) ? text : undefined;
}

export const describedList = (description: string): unknown =>
  tryParse(LIST.exec(afterLeadIn(description))?.[0] ?? '');
