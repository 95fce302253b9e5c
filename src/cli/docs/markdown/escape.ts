// One text must read the same in CommonMark with Vue templates, in MDX and in Python-Markdown.
// They share few backslash escapes, but all of them know character references.

const NAMED: Record<string, string | undefined> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Parts two characters that a host would still join after it has read the references. */
const SEPARATOR = '<span></span>';

const reference = (character: string) => NAMED[character] ?? `&#${character.codePointAt(0)};`;

/** With one kind of line end, and no character that a parser could take for a mark of its own. */
export const printable = (text: string): string =>
  /[^ -~\n]/.test(text)
    ? text.replace(/\r\n?|[\u2028\u2029]/g, '\n').replace(/[^\P{Cc}\n\t]|\p{Cs}/gu, '\ufffd')
    : text;

/** An underscore inside a word is no emphasis. A colon can start a directive or an address. */
const MARKUP = /[\\`*[\]]|(?<![a-z\d])_|_(?![a-z\d])|[&<>{}|~$]|:(?=[^\s\d])|!$/gi;
/** `--flag` would get a dash, `...` an ellipsis, `:key:` a picture, and a bundler's names a value. */
const JOINED =
  /-(?=-)|\.(?=\.\.)|(?::|&#58;)(?=[\w+-]+(?::|&#58;))|\bimport\.(?=meta)|\bprocess\.(?=env)/g;

/** Text within a line. Line breaks stay as they are. */
export const escapeText = (text: string): string =>
  printable(text)
    .replace(MARKUP, (mark) => ('\\`*[]_'.includes(mark) ? `\\${mark}` : reference(mark)))
    .replace(JOINED, `$&${SEPARATOR}`);

/** Keeps a line of escaped text from starting a block, and keeps its indentation. */
export const escapeLineStart = (line: string): string =>
  line
    .replace(/^[ \t]+/, (indent) => '&nbsp;'.repeat(indent.replaceAll('\t', '    ').length))
    .replace(/^[#+=:!?-]|^(?=(?:import|export)\b)./, reference)
    .replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2');

/** For the inside of an element, which one host reads as Markdown and another as HTML. */
const escapeInElement = (text: string) =>
  text.replace(/[^\p{L}\p{N} ,./="'();]|(?<=import|process)\./gu, reference);

export const escapeAttribute = (text: string): string =>
  printable(text).replace(/[^\p{L}\p{N} _,./:=+;?@-]/gu, reference);

/** What a host acts on even in code: VitePress's includes and marks, MkDocs' snippets, and Docusaurus's. */
const ACTIVE_IN_CODE =
  /<!--|\[!code|8<-|```|~~~|highlight-(next|start|end)|^\s*(:::|#+.*\{#)|import\.meta|process\.env/m;

export function inlineCode(source: string): string {
  const text = printable(source).replaceAll('\n', ' ');
  if (!text) return '';
  const isSimple = !/[`|]|\{[{%#]|^\s|[\s\\]$|\]\(/.test(text) && !ACTIVE_IN_CODE.test(text);
  return isSimple ? `\`${text}\`` : `<code>${escapeInElement(text)}</code>`;
}

/** A host runs some languages, such as `mdx-code-block`, `mermaid` and `js-vue`. */
const LANGUAGES =
  /^(bash|css|go|html|java|javascript|js|json|python|rust|sh|shell|sql|toml|ts|typescript|xml|yaml)$/;

/** Python-Markdown has no fences inside a list. */
export function codeBlock(source: string, language = '', isNested = false): string {
  const text = printable(source);
  if (isNested || ACTIVE_IN_CODE.test(text))
    return `<pre><code>${escapeInElement(text)}</code></pre>`;
  return `\`\`\`${LANGUAGES.test(language) ? language : 'text'}\n${text}\n\`\`\``;
}

export const linkTarget = (href: string): string =>
  href.replace(/[\s"'()*<>[\\\]`{|}]/g, (mark) =>
    [...Buffer.from(mark)].map((byte) => `%${byte.toString(16).padStart(2, '0')}`).join(''),
  );

const LOOKALIKES: Record<string, string | undefined> = {
  '<': '‹',
  '>': '›',
  '"': '”',
  '&': '＆',
  '{': '｛',
  '}': '｝',
};

/** A value of the front matter. Some themes put it into HTML unescaped, and others escape it. */
export const frontMatterValue = (text: string): string =>
  JSON.stringify(
    printable(text)
      .replace(/[\s\ufffe\uffff]+/g, ' ')
      .replace(/[<>"]|&(?=[#\w])|\{(?=[{%#])|\}(?=\})/g, (mark) => LOOKALIKES[mark] ?? mark),
  );
