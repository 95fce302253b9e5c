import { fieldsOf } from './manifest.js';

const code = (text) => (text ? `\`${text}\`` : '');
const cell = (text = '') => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');

function table(title, headings, rows = []) {
  if (!rows.length) return '';
  const lines = [headings, headings.map(() => '---'), ...rows].map(
    (row) => `| ${row.map(cell).join(' | ')} |`,
  );
  return `### ${title}\n\n${lines.join('\n')}\n\n`;
}

function section(element) {
  const { tagName, description, members = [], events, slots, cssParts, cssProperties } = element;
  const signature = ({ name, parameters = [] }) =>
    `${name}(${parameters.map((parameter) => parameter.name).join(', ')})`;
  const described = (items) =>
    items?.map(({ name, description }) => [code(name) || '(default)', description]);
  return [
    `## \`<${tagName}>\`\n\n${description}\n\n`,
    table(
      'Attributes and properties',
      ['Attribute', 'Property', 'Type', 'Meaning'],
      fieldsOf(element).map(({ attribute, name, type, description }) => [
        code(attribute),
        code(name),
        code(type?.text),
        description,
      ]),
    ),
    table(
      'Methods',
      ['Method', 'Returns', 'Meaning'],
      members
        .filter(({ kind }) => kind === 'method')
        .map((method) => [
          code(signature(method)),
          code(method.return?.type.text),
          method.description,
        ]),
    ),
    table(
      'Events',
      ['Event', 'Class', 'Meaning'],
      events?.map(({ name, type, description }) => [code(name), code(type.text), description]),
    ),
    table('Slots', ['Slot', 'Meaning'], described(slots)),
    table(
      'Tokens',
      ['Token', 'Default', 'Meaning'],
      cssProperties?.map(({ name, default: initial, description }) => [
        code(name),
        code(initial),
        description,
      ]),
    ),
    table('Parts', ['Part', 'Node'], described(cssParts)),
  ].join('');
}

export const reference = (elements) => `# Element reference

\`npm run docs\` writes this page from the elements' JSDoc. Events bubble and are composed. A part that
several elements use, such as \`error\`, \`note\`, \`badge\` or \`button\`, is listed under one of them.

${elements.map(section).join('')}`;

export const partsModule = (elements) => {
  const parts = new Set(elements.flatMap(({ cssParts = [] }) => cssParts.map(({ name }) => name)));
  return `// Written by \`npm run docs\` from the elements' @csspart tags.

/** Every part, for \`exportparts\`. */
export const PARTS = '${[...parts].sort().join(',')}';
`;
};
