import { tryParse } from '../../../base/attempt.js';
import { stringifyJson } from '../../../base/json.js';
import {
  asArray,
  asObject,
  asText,
  isContainer,
  sameJson,
  type JsonObject,
} from '../../../base/values.js';
import { isFaithful, looksLikeJson, parseAsWritten, PARSED_UNASKED } from './readings.js';

interface Labelled {
  /** A resource's URI, or a message's role. */
  label?: string;
}

export interface TextBlock extends Labelled {
  kind: 'text';
  text: string;
  mimeType?: string;
  /** JSON that has a tree one click away. */
  isJson?: boolean;
  /** For a value too small to need a tree, but whose members a reader may want to copy. */
  tree?: DataBlock;
  /** Likely to repeat `structuredContent`, and too long to compare with it. */
  isFolded?: boolean;
}

export interface DataBlock extends Labelled {
  kind: 'data';
  value: unknown;
  /** The text that the value came as. */
  text?: string;
}

export interface MediaBlock extends Labelled {
  kind: 'media';
  type: string;
  data: string;
  mimeType: string;
}

export interface LinkBlock extends Labelled {
  kind: 'link';
  value: JsonObject;
}

export type Block = TextBlock | DataBlock | MediaBlock | LinkBlock;

/** A value so small and flat that a tree would have nothing to fold or to search. */
function isTrivial(value: unknown): boolean {
  const members = Array.isArray(value)
    ? value
    : isContainer(value)
      ? Object.values(value)
      : [value];
  return (
    members.length <= 8 &&
    members.every((member) => !isContainer(member) && asText(member).length < 200)
  );
}

function dataBlock(value: unknown, label?: string, text?: string): Block {
  const data: DataBlock = { kind: 'data', label, value, text };
  if (!isTrivial(value)) return data;
  return {
    kind: 'text',
    label,
    text: text ?? stringifyJson(value, 2),
    mimeType: 'application/json',
    tree: isContainer(value) ? data : undefined,
  };
}

function textBlock(text: string, label: string, mimeType: string): Block {
  const block: TextBlock = { kind: 'text', label, text, mimeType };
  if (!looksLikeJson(text)) return block;
  if (text.length > PARSED_UNASKED) return { ...block, isJson: true };
  const value = parseAsWritten(text);
  if (!value) return block;
  return isFaithful(value, text) ? dataBlock(value, label, text) : { ...block, isJson: true };
}

function blockOf(item: unknown, role = ''): Block {
  const block = asObject(item);
  const type = asText(block.type);
  const isResource = type === 'resource';
  const source = isResource ? asObject(block.resource) : block;
  const { text, uri, blob, data = blob } = source;
  const mimeType = asText(source.mimeType);
  const label = [role, isResource && asText(uri)].filter(Boolean).join(' · ');
  if ((type === 'text' || isResource) && typeof text === 'string')
    return textBlock(text, label, mimeType);
  if (/^(image|audio|resource)$/.test(type) && typeof data === 'string')
    return { kind: 'media', label, type, data, mimeType };
  if (type === 'resource_link' && typeof uri === 'string')
    return { kind: 'link', label, value: block };
  return dataBlock(item, label);
}

/** A tool's content and its structured content, with each value once. */
function toolBlocks(items: unknown[], structured: unknown): Block[] {
  // Some servers write null for "none".
  if (structured === undefined || (structured === null && items.length))
    return items.map((item) => blockOf(item));
  // SDKs wrap what is not an object as { "result": value }, and may give each item of a list a block.
  const values = Object.values(asObject(structured));
  const wrapped = values.length === 1 ? values[0] : undefined;
  const blocks: Block[] = [];
  const folded: Block[] = [];
  let isShownAsText = false;
  for (const [index, item] of items.entries()) {
    const text = asObject(item).type === 'text' ? asText(asObject(item).text) : '';
    const isLarge = text.length > PARSED_UNASKED;
    const parsed = text && !isLarge ? tryParse(text) : undefined;
    const repeats = (value: unknown) =>
      value !== undefined && text !== '' && (text === value || sameJson(parsed, value));
    if (!isContainer(wrapped) && repeats(wrapped)) {
      // A plain value reads better as its text than as a tree.
      isShownAsText = true;
      blocks.push(blockOf(item));
    } else if (isLarge && looksLikeJson(text)) {
      folded.push({ kind: 'text', text, isJson: true, isFolded: true });
    } else if (![structured, wrapped, asArray(wrapped)[index]].some(repeats)) {
      blocks.push(blockOf(item));
    }
  }
  return blocks.concat(isShownAsText ? [] : dataBlock(structured), folded);
}

/** What there is to show of a tool's, prompt's or resource's result. */
export function blocksOf(result: JsonObject): Block[] {
  const { content, contents, messages, structuredContent } = result;
  if (!(content ?? contents ?? messages) && structuredContent === undefined) {
    const isEmpty = Object.keys(result).every((key) => /^(_meta|resultType|isError)$/.test(key));
    return isEmpty ? [] : [dataBlock(result)];
  }
  // A flawed server sends one item in the place of a list, or a list in the place of one item.
  const listOf = (items: unknown) => [items ?? []].flat();
  return [
    ...toolBlocks(listOf(content), structuredContent),
    ...listOf(contents).map((resource) => blockOf({ type: 'resource', resource })),
    ...listOf(messages).flatMap((message) => {
      const { role, content = message } = asObject(message);
      return listOf(content).map((item) => blockOf(item, asText(role)));
    }),
  ];
}
