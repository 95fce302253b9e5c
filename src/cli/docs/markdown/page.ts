import { stringifyJson } from '../../../base/json.js';
import { say, type Outline } from '../../../reference/outline/index.js';
import type { Translate } from '../language.js';
import type { Page, Snippet } from '../site.js';
import { codeBlock, inlineCode } from './escape.js';
import { ParameterList } from './parameters.js';
import { bold, oneLine, paragraph, prose, type Blocks } from './prose.js';

export const heading = (level: number, text: string): string =>
  `${'#'.repeat(level)} ${oneLine(text).replace(/(?<!&)#/g, '&#35;')}`;

/** What an entry is, takes and returns. */
export function contract({ outline, kind }: Page, t: Translate): Blocks {
  const { title, description, annotations, input } = outline;
  const hints = annotations.map(({ badge, text }) => {
    const sentence = oneLine(say(text, t));
    return badge === 'destructive' ? bold(sentence) : sentence;
  });
  const parameters = new ParameterList(t, 'input').root(input).filter(Boolean);
  return [
    title && paragraph(bold(oneLine(title))),
    ...prose(description),
    hints.length ? `> ${paragraph(hints.join(' '))}` : '',
    ...(kind === 'resource'
      ? []
      : [
          heading(2, t('referenceParameters')),
          ...(parameters.length ? parameters : [t('docsNoParameters')]),
        ]),
    ...returns(outline, t),
  ];
}

function returns({ returns: { notes, shape, examples } }: Outline, t: Translate): Blocks {
  const answers = examples.flatMap(({ title, request, text, isJson }) => [
    paragraph(
      [bold(oneLine(t('recordedAnswer'))), oneLine(title), inlineCode(request)]
        .filter(Boolean)
        .join(' · '),
    ),
    codeBlock(text, isJson ? 'json' : ''),
  ]);
  const body = [
    paragraph(notes.map((note) => oneLine(say(note, t))).join(' ')),
    ...(shape ? new ParameterList(t, 'output').root(shape) : []),
    ...answers,
  ].filter(Boolean);
  return body.length ? [heading(2, t('referenceReturns')), ...body] : [];
}

export function sample({ sample: args, isMadeUp }: Page, t: Translate): Blocks {
  if (!Object.keys(args).length) return [];
  return [
    heading(2, t('docsSample')),
    ...(isMadeUp ? [t('docsSampleNote')] : []),
    codeBlock(stringifyJson(args, 2), 'json'),
  ];
}

export const snippet = ({ label, code, language }: Snippet): Blocks => [
  `<details>\n<summary>${label}</summary>`,
  codeBlock(code, language),
  '</details>',
];
