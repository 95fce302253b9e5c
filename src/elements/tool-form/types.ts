import type { JsonObject } from '../../base/values.js';

/** A tool as `tools/list` gives it. */
export interface FormTool {
  name: string;
  title?: string;
  description?: string;
  inputSchema?: unknown;
  annotations?: object;
}

/** Puts a form to another use than running a tool. @internal */
export interface FormPurpose {
  /** `approve` is for a model's proposal, and `answer` for a server's question. */
  kind: 'approve' | 'answer';
  /** Takes the arguments once they are valid. */
  submit(args: JsonObject): void;
}
