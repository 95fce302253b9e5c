/** Markdown as plain data. Whatever was not clearly markup is text, as it was written. */
export type Inline =
  | string
  | { type: 'strong' | 'em' | 'del'; children: Inline[] }
  | { type: 'code'; text: string }
  | { type: 'link'; href: string; title?: string; children: Inline[] }
  | { type: 'image'; src: string; title?: string; alt: string };

export interface ListItem {
  /** As written, such as `17.` or `+`. */
  marker: string;
  children: Block[];
}

export type Block =
  | { type: 'paragraph' | 'heading'; children: Inline[] }
  | { type: 'code'; text: string; language?: string }
  | { type: 'quote'; children: Block[] }
  | { type: 'list'; ordered: boolean; items: ListItem[] }
  | { type: 'table'; header: Inline[][]; rows: Inline[][][] }
  | { type: 'rule' };

/** A description is written for a model and is only sometimes Markdown, so less of it counts as markup. */
export type Dialect = 'description' | 'document';
