// Seeded inputs. Each dataset takes a size, and gives a server's tools and its answer to a call.
import { crc32, deflateSync } from 'node:zlib';

/** Starts every result, so that the stopwatch can tell that the result itself is on screen. */
export const FIRST = 'Aardvark';
/** Ends a long description. */
export const LAST = 'Zymurgy';

const VERBS = 'get list create update search sync export merge archive assign'.split(' ');
const NOUNS = `invoice customer branch ticket calendar message folder report shipment webhook
  dashboard contract playlist sensor receipt campaign`.split(/\s+/);
const PLAIN = [...VERBS, ...NOUNS, ...'the a of with for each when unless its by from'.split(' ')];
const MIXED = [...PLAIN, 'größe', 'déjà', '請求書', 'счёт', '"quoted"', 'C:\\temp', '🙂'];

let state;
const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
const pick = (items) => items[below(items.length)];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const words = (count, from = PLAIN) => times(count, () => pick(from)).join(' ');

function fill(length, piece, separator) {
  const pieces = [FIRST];
  for (let bytes = 0; bytes < length; bytes += Buffer.byteLength(pieces.at(-1) + separator))
    pieces.push(piece());
  return pieces.join(separator);
}

const FIELD_KINDS = [
  () => ({ type: 'string' }),
  () => ({ type: 'integer', minimum: 0, maximum: 10 + below(990) }),
  () => ({ type: 'string', maxLength: 50 + below(200) }),
  () => ({ type: 'boolean' }),
  () => ({ type: 'string', enum: NOUNS.slice(below(NOUNS.length - 2)) }),
  () => ({ type: 'number' }),
];
const field = (index) => [
  `field_${index}`,
  { ...FIELD_KINDS[index % FIELD_KINDS.length](), description: words(4 + below(12)) },
];
const object = (properties) => ({ type: 'object', properties });
const fields = (count) => object(Object.fromEntries(times(count, field)));

/** A name starts with its index, so that a list has the same order where it is sorted. */
const tool = (index, more) => ({
  name: `t${String(index).padStart(4, '0')}_${pick(VERBS)}_${pick(NOUNS)}`,
  description: words(6 + below(40)),
  inputSchema: fields(1 + below(6)),
  annotations: { readOnlyHint: true },
  ...more,
});

const row = (index) => ({
  id: index,
  name: index ? words(2) : FIRST,
  amount: below(1e7) / 100,
  paid: below(2) > 0,
  created: new Date(1.7e12 + below(1e9) * 100).toISOString(),
  note: below(5) ? words(2 + below(8), MIXED) : null,
});
const ROW_BYTES = 150;

const MARKDOWN_BLOCKS = [
  () => `## ${words(3)}`,
  () => `${words(20)} **${words(2)}** \`${words(1)}\` [${words(2)}](https://example.com/)`,
  () => times(2 + below(6), () => `- ${words(8)}`).join('\n'),
  () => `\`\`\`\n${times(5, () => words(6)).join('\n')}\n\`\`\``,
  () => `| a | b |\n| --- | --- |\n${times(4, () => `| ${words(2)} | ${words(5)} |`).join('\n')}`,
];

/** A square of noise, which does not compress. */
function png(bytes) {
  const side = Math.round(Math.sqrt(bytes / 3));
  const stride = side * 3 + 1;
  const pixels = Buffer.alloc(side * stride).map((_, at) => (at % stride ? below(256) : 0));
  const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (type, ...data) => {
    const body = Buffer.concat([Buffer.from(type), ...data]);
    return [word(body.length - type.length), body, word(crc32(body))];
  };
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    ...chunk('IHDR', word(side), word(side), Buffer.of(8, 2, 0, 0, 0)),
    ...chunk('IDAT', deflateSync(pixels)),
    ...chunk('IEND'),
  ]);
}

const text = (value) => ({ content: [{ type: 'text', text: value }] });
const lines = (bytes) => text(fill(bytes, () => words(1 + below(24), MIXED), '\n'));
const rowsOf = (bytes) => ({ rows: times(Math.round(bytes / ROW_BYTES), row) });
const withField = (schema) => ({ tools: [tool(0, { inputSchema: object({ field_0: schema }) })] });

const DATASETS = {
  tools: (count) => ({ tools: times(count, tool) }),
  // A second tool comes first, so that nothing can open the form before the click.
  form: (count) => ({ tools: [tool(1), tool(0, { inputSchema: fields(count) })] }),
  enum: (count) => withField({ enum: times(count, (index) => `${words(2)} ${index}`) }),
  array: (count) => {
    const items = { type: 'array', items: fields(3) };
    const item = () => ({ field_0: words(3), field_1: below(10), field_2: words(2) });
    const inputSchema = object({ rows: { ...items, default: times(count, item) } });
    return { tools: [tool(0, { inputSchema: { ...inputSchema, required: ['rows'] } })] };
  },
  markdown: (bytes) => {
    const description = `${fill(bytes, () => pick(MARKDOWN_BLOCKS)(), '\n\n')}\n\n# ${LAST}`;
    return { tools: [tool(0, { description })] };
  },
  text: (bytes) => ({ result: lines(bytes) }),
  sse: (bytes) => ({ result: lines(bytes), chunkBytes: 1024 }),
  line: (bytes) => ({ result: text(fill(bytes, () => words(50, MIXED), ' ')) }),
  json: (bytes) => ({ result: text(JSON.stringify(rowsOf(bytes))) }),
  integers: (bytes) => {
    const structuredContent = rowsOf(bytes);
    for (const each of structuredContent.rows) each.id = `#9${1e8 + below(9e8)}${1e8 + below(9e8)}`;
    return { result: { content: [], structuredContent } };
  },
  // The specification asks a server to repeat structured content as text.
  rows: (count) => {
    const structuredContent = { rows: times(count, row) };
    return { result: { ...text(JSON.stringify(structuredContent)), structuredContent } };
  },
  // Every second call has one row more in front, and another amount in each tenth.
  changing: (count) => {
    const rows = times(count, row);
    const changed = rows.map((each, index) => (index % 10 ? each : { ...each, amount: -index }));
    const [result, otherResult] = [rows, [{ ...row(0), id: -1 }, ...changed]].map((rows) => ({
      content: [],
      structuredContent: { rows },
    }));
    return { result, otherResult };
  },
  // As `tools`, after an edit.
  edited: (count) => ({ tools: times(count, tool).with(0, tool(0, { name: `t0000_${LAST}` })) }),
  image: (bytes) => {
    const data = png(bytes).toString('base64');
    return { result: { content: [{ type: 'image', mimeType: 'image/png', data }] } };
  },
  flood: (total) => ({
    chunkBytes: 1024,
    notifications: times(total, (progress) =>
      progress % 2
        ? ['notifications/message', { level: 'info', data: words(3 + below(20), MIXED) }]
        : ['notifications/progress', { progress, total, message: words(4) }],
    ),
  }),
};

/** `name` is a dataset and a size, such as `rows-1000`. */
export function generate(name, tools) {
  if (tools) return { tools, result: text(FIRST) };
  const [kind, size] = name.split('-');
  state = 20260728;
  return { tools: [tool(0)], result: text(FIRST), ...DATASETS[kind](Number(size)) };
}

/** As JSON, with each `"#digits"` as a number that JavaScript could not hold. */
export const serialize = (value) => JSON.stringify(value).replace(/"#(\d{19})"/g, '$1');
