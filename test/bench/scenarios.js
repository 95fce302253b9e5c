// What a reader does, in the same way on each contestant's page.
import { FIRST } from './inputs.js';
import { summarize } from './sampling.js';

export const list = (tab, { who, endpoint }) =>
  tab.open(who.url(endpoint), { css: who.row }, [who.tab]);

export async function navigate(tab, scene) {
  return { ...(await list(tab.ready(), scene)), heap: await tab.heap() };
}

const pick = (tab, { who, tool }, target = { css: who.field }) =>
  tab.click({ css: who.row, text: tool }, target);

export async function openForm(tab, scene, target) {
  await list(tab, scene);
  return pick(tab.ready(), scene, target);
}

export async function prepareForm(tab, scene) {
  await list(tab, scene);
  await pick(tab, scene);
}

/** The median keystroke. `shows` gives the target for the text typed so far. */
export async function type(tab, css, text, shows = (value) => ({ css, value })) {
  await tab.click({ css });
  const laps = [];
  for (const [index, key] of [...text].entries())
    laps.push(await tab.ready().press(key, shows(text.slice(0, index + 1))));
  const { task, nextTask } = laps.toSorted((a, b) => b.task - a.task)[0];
  return { ...summarize(laps), task, nextTask };
}

export async function typeInForm(tab, scene) {
  await prepareForm(tab, scene);
  return type(tab, scene.who.field, 'hello');
}

/** Each of these digits brings another tool to the top. */
export async function search(tab, scene) {
  const { openSearch, search, row } = scene.who;
  await list(tab, scene);
  if (openSearch) await tab.click(openSearch);
  return type(tab, search, '4321', (text) => ({ css: row, text, first: true }));
}

export const run = (tab, { who }, target = { css: who.result, text: FIRST }) =>
  tab.click(who.run, target);

export async function call(tab, scene, target) {
  await prepareForm(tab, scene);
  return run(tab.ready(), scene, target);
}
