import {
  displayValue,
  requiredFirst,
  wordParameter,
  type Parameter,
  type Side,
  type Wording,
} from '../../../reference/outline/index.js';
import type { Translate } from '../language.js';
import { escapeText, inlineCode } from './escape.js';
import { bold, described, listItem, oneLine, paragraph, type Blocks } from './prose.js';

const SEPARATOR = ' · ';
/** Deeper lists leave no room for text, and markdown-it drops what lies below some depth. */
const DEEPEST = 8;

function factsOf({ choices }: Parameter, { notes, facts, choicesLabel }: Wording): Blocks {
  const values = choices.map(({ json }) => displayValue(json));
  const isExplained = choices.some(({ title, description }) => title || description);
  const labelled = [...facts, ...(choices.length ? [{ label: choicesLabel, values }] : [])];
  const lines = labelled.map(
    (fact) =>
      `${escapeText(fact.label)}: ${isExplained && fact.values === values ? '' : fact.values.map(inlineCode).join(', ')}`,
  );
  const explained = (isExplained ? choices : []).map(({ json, title, description }) =>
    listItem(described(`${inlineCode(displayValue(json))} ${oneLine(title)}`, description)),
  );
  return [paragraph([...notes.map(oneLine), ...lines].join('\n')), ...explained];
}

/** The parameters of one side of an entry, as nested lists. */
export class ParameterList {
  constructor(
    private readonly t: Translate,
    private readonly side: Side,
  ) {}

  /** The arguments, or the answer, as a whole. */
  root(parameter: Parameter): Blocks {
    const wording = wordParameter(parameter, this.t, this.side);
    const { type, limits } = wording;
    const isPlainObject = parameter.children.length > 0 && type === 'object';
    const saysType = this.side === 'output' && !isPlainObject;
    const line = [...(saysType ? [type] : []), ...limits].map(oneLine).join(SEPARATOR);
    const [first = '', ...rest] = described(line, parameter.description);
    return [
      first.replace(/^&nbsp; <br \/>\n/, ''),
      ...rest,
      ...factsOf(parameter, wording),
      ...this.members(parameter, wording, 0),
    ];
  }

  private item(parameter: Parameter, name: string, depth: number): Blocks {
    const wording = wordParameter(parameter, this.t, this.side);
    const { type, limits, presence, deprecated } = wording;
    const traits = [
      ...[type, ...limits].map(oneLine),
      ...[presence, deprecated].filter(Boolean).map((mark) => bold(oneLine(mark))),
      oneLine(parameter.title),
    ];
    const line = `${name} ${traits.filter(Boolean).join(SEPARATOR)}`;
    const own = [...described(line, parameter.description), ...factsOf(parameter, wording)];
    const members = this.members(parameter, wording, depth);
    return depth < DEEPEST ? [listItem([...own, ...members])] : [listItem(own), ...members];
  }

  /** From the deepest level on, members follow their parent, and are named by their pointers. */
  private members(parameter: Parameter, wording: Wording, depth: number): Blocks {
    const { childrenLabel, alternativesLabel } = wording;
    const isFlat = depth >= DEEPEST;
    const label = (text: string) => (text && !isFlat ? [`${oneLine(text)}:`] : []);
    const children = requiredFirst(parameter.children).flatMap((child) =>
      this.item(
        child,
        `**${inlineCode((isFlat ? child.pointer : child.name) || '""')}**`,
        depth + 1,
      ),
    );
    const alternatives = parameter.alternatives.flatMap((alternative, index) => {
      const name = alternative.name || this.t('docsAlternative', { number: index + 1 });
      const place = isFlat ? `${inlineCode(alternative.pointer)} ` : '';
      return this.item(alternative, place + bold(oneLine(name)) + SEPARATOR.trimEnd(), depth + 1);
    });
    return [
      ...(depth ? label(childrenLabel) : []),
      ...children,
      ...label(alternativesLabel),
      ...alternatives,
    ];
  }
}
