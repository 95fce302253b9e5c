import { mayBeAnswer } from './shortlist/query.js';
import type { Toolbox } from './toolbox.js';
import { answerOf, lastAnswered, type Turn } from './turn.js';

// The tools that were just used stay on offer, since "now the other one" names none.
const CARRIED_TOOLS = 2;

/** The tools that a turn called, latest first. */
const usedIn = ({ steps }: Turn): string[] =>
  steps.flatMap((step) => (step.kind === 'call' && step.entry?.id) || []).reverse();

/** A message's own tools, then those that the earlier turns used or matched best. */
function withEarlier(own: string[], earlier: Turn[]): string[] {
  const latestFirst = earlier.toReversed();
  const carried = [...new Set(latestFirst.slice(0, 1).flatMap(usedIn))].slice(0, CARRIED_TOOLS);
  return [
    ...own.toSpliced(CARRIED_TOOLS + 1, 0, ...carried),
    ...latestFirst.flatMap((turn) => [...usedIn(turn), turn.matches?.[0]?.name ?? []].flat()),
  ];
}

/** The tools that a message may mean, in the light of what was said before it. */
export async function findTools(
  toolbox: Toolbox,
  { text, opening, ranking }: Turn,
  earlier: Turn[],
  { greeting, hasModel }: { greeting?: string; hasModel: boolean },
): Promise<Partial<Turn>> {
  const total = toolbox.size;
  if (!hasModel) {
    // Only a model can tell whether a message answers the greeting, so that makes no match.
    const matches = await toolbox.match(text, opening);
    const [best] = mayBeAnswer(text) ? await toolbox.match(text, opening ?? greeting) : matches;
    return { total, matches, suggestion: best && toolbox.byId(best.name) };
  }
  const last = lastAnswered(earlier);
  const previous = opening ?? (last ? answerOf(last) || last.text : greeting);
  const own = await toolbox.rank(text, previous);
  const greeted = await toolbox.rank('', greeting);
  return {
    total,
    matches: await toolbox.match(text, previous),
    ranking: [...new Set([...ranking, ...withEarlier(own, earlier), ...greeted])],
  };
}
