import { html } from 'lit';
import { stringifyJson } from '../../base/json.js';
import {
  asArray,
  asObject,
  asText,
  isContainer,
  sameJson,
  type JsonObject,
} from '../../base/values.js';
import { resultStrings } from '../../locales/en/result.js';
import type { McpElement } from '../legacy/element.js';
import { loadRichBlocks } from '../legacy/loaders.js';
import { gradually } from '../ui/gradual.js';
import { looksLikeJson, PARSED_UNASKED, TextBlock, tryParse } from './text-block.js';

type Rich = Awaited<ReturnType<typeof loadRichBlocks>>;
interface Drawable {
  render(): unknown;
}

const BLOCKS_PER_FRAME = 20;

/** A value so small and flat that a tree would have nothing to fold or to search. */
function isTrivial(value: unknown): boolean {
  const members = isContainer(value)
    ? Array.isArray(value)
      ? value.slice(0, 9)
      : Object.values(value)
    : [value];
  return (
    members.length <= 8 &&
    members.every((member) => !isContainer(member) && asText(member).length < 200)
  );
}

/** The blocks of a tool's, prompt's or resource's result. Each is made when it is first drawn. */
export class Content {
  private readonly blocks: ((rich: Rich) => unknown)[] = [];
  private needsRich = false;

  constructor(
    private readonly host: McpElement,
    readonly result: JsonObject,
  ) {
    const { content, contents, messages, structuredContent: structured } = result;
    const folded: string[] = [];
    // Some servers write null for "none".
    let isShown = structured === undefined || (structured === null && asArray(content).length > 0);
    // SDKs wrap what is not an object as { "result": value }, and may give each item of a list a block.
    const values = Object.values(asObject(structured));
    const wrapped = values.length === 1 ? values[0] : undefined;
    for (const [index, item] of [content ?? []].flat().entries()) {
      const text =
        structured != null && asObject(item).type === 'text' ? asText(asObject(item).text) : '';
      const isLarge = text.length > PARSED_UNASKED;
      const parsed = text && !isLarge ? tryParse(text) : undefined;
      const repeats = (value: unknown) =>
        value !== undefined && text !== '' && (text === value || sameJson(parsed, value));
      if (!isContainer(wrapped) && repeats(wrapped)) {
        // A plain value reads better as its text than as a tree.
        isShown = true;
        this.addItem(item);
      } else if (isLarge && looksLikeJson(text)) {
        // Comparing it would mean a second long parse, so it is folded away instead.
        folded.push(text);
      } else if (![structured, wrapped, asArray(wrapped)[index]].some(repeats)) {
        this.addItem(item);
      }
    }
    for (const resource of asArray(contents)) this.addItem({ type: 'resource', resource });
    for (const message of asArray(messages).map(asObject))
      this.addItem(message.content, asText(message.role));
    if (!isShown) this.addData(structured);
    const isUnknown = !(content ?? contents ?? messages) && structured === undefined;
    if (isUnknown && Object.keys(result).some((key) => !/^(_meta|resultType|isError)$/.test(key)))
      this.addData(result);
    for (const text of folded)
      this.addRich((rich) => new rich.FoldedBlock(host, new TextBlock(host, text)));
  }

  /** Undefined until the code for its blocks has loaded. */
  render(): unknown {
    const { host, blocks } = this;
    if (!blocks.length)
      return html`<p class="muted" part="empty">
        ${host.translator(resultStrings)('emptyResult')}
      </p>`;
    const rich = this.needsRich ? host.need(loadRichBlocks) : {};
    return rich && gradually(this, blocks, BLOCKS_PER_FRAME, (render) => render(rich as Rich));
  }

  private add(create: (rich: Rich) => Drawable): void {
    let block: Drawable | undefined;
    this.blocks.push((rich) => (block ??= create(rich)).render());
  }

  private addRich(create: (rich: Rich) => Drawable): void {
    this.needsRich = true;
    this.add(create);
  }

  private addData(value: unknown, label?: string, text?: string): void {
    const { host } = this;
    if (isTrivial(value))
      this.add(() => new TextBlock(host, text ?? stringifyJson(value, 2), label, 'json'));
    else this.addRich((rich) => new rich.DataBlock(host, value, label, text));
  }

  private addText(text: string, label: string, mimeType?: string): void {
    const value = text.length <= PARSED_UNASKED && looksLikeJson(text) ? tryParse(text) : undefined;
    if (value) this.addData(value, label, text);
    else this.add(() => new TextBlock(this.host, text, label, mimeType));
  }

  private addItem(item: unknown, role?: string): void {
    const { host } = this;
    const block = asObject(item);
    const { type } = block;
    const {
      text,
      uri,
      mimeType,
      blob,
      data = blob,
    } = type === 'resource' ? asObject(block.resource) : block;
    const label = [role, type === 'resource' && asText(uri)].filter(Boolean).join(' · ');
    if ((type === 'text' || type === 'resource') && typeof text === 'string') {
      this.addText(text, label, asText(mimeType));
    } else if (/^(image|audio|resource)$/.test(asText(type)) && typeof data === 'string') {
      this.addRich((rich) => new rich.MediaBlock(host, data, asText(mimeType), label));
    } else if (type === 'resource_link' && typeof uri === 'string') {
      this.addRich((rich) => new rich.LinkBlock(host, block, label));
    } else {
      this.addData(item, label);
    }
  }
}
