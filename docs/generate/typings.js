import { fieldsOf } from './manifest.js';

const HEADER = '// Generated from custom-elements.json.\n';

/** The type of an element's attributes and properties, and of its listeners under the names that `listener` gives. */
function propsType(element, listener) {
  const type = (field) => `Api.${element.name}['${field}']`;
  const lines = fieldsOf(element)
    .filter(({ readonly }) => !readonly)
    .flatMap(({ name, attribute = name, description, type: { text } = {} }) =>
      [...new Set([name, attribute])].map(
        (key) =>
          `  /** ${description} */\n  '${key}'?: ${type(name)}${text === 'number' ? ' | `${number}`' : ''};`,
      ),
    );
  const listeners = (element.events ?? []).map(
    ({ name, type: { text } }) => `  '${listener(name)}'?: (event: Api.${text}) => void;`,
  );
  return `{\n${[...lines, ...listeners].join('\n')}\n}`;
}

export const jsxTypings = (
  elements,
) => `${HEADER}import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type * as Api from './lib/index.js';

type Props<Element, Own> = Omit<DetailedHTMLProps<HTMLAttributes<Element>, Element>, keyof Own> & Own;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
${elements.map((element) => `'${element.tagName}': Props<Api.${element.name}, ${propsType(element, (name) => `on${name}`)}>;`).join('\n')}
    }
  }
}
`;

const vueListener = (name) => `on-${name}`.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());

export const vueTypings = (
  elements,
) => `${HEADER}import type { HTMLAttributes, PublicProps } from 'vue';
import type * as Api from './lib/index.js';

type Component<Element, Own> = new () => Element & { $props: Omit<HTMLAttributes, keyof Own> & PublicProps & Own };

declare module 'vue' {
  interface GlobalComponents {
${elements.map((element) => `'${element.tagName}': Component<Api.${element.name}, ${propsType(element, vueListener)}>;`).join('\n')}
  }
}
`;

/** Custom data for the HTML language service of VS Code and other editors. */
export const htmlData = (elements) => ({
  version: 1.1,
  tags: elements.map(({ tagName, description, attributes = [] }) => ({
    name: tagName,
    description,
    attributes: attributes.map(({ name, description, type }) => ({
      name,
      description,
      values: type?.text.match(/(?<=')[\w-]+(?=')/g)?.map((value) => ({ name: value })),
    })),
  })),
});

export const cssData = (elements) => ({
  version: 1.1,
  properties: elements.flatMap(({ cssProperties = [] }) =>
    cssProperties.map(({ name, description }) => ({ name, description })),
  ),
});
