import { until } from '../support/cli.js';

/** Runs in the browser: describes the first visible match, in any shadow root, that holds `text`. */
function describeMatch(selector, text) {
  const childrenOf = (node) => [...(node.shadowRoot ?? node).childNodes];
  const textOf = (node) =>
    node.nodeType === Node.TEXT_NODE ? node.data : childrenOf(node).map(textOf).join('');
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  const match = within(document).find(
    (element) =>
      element.matches(selector) &&
      element.getClientRects().length &&
      textOf(element).includes(text),
  );
  if (!match || match.disabled) return null;
  match.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = match.getBoundingClientRect();
  const { value, naturalWidth } = match;
  return {
    x: Math.round(x + width / 2),
    y: Math.round(y + height / 2),
    text: textOf(match),
    value,
    naturalWidth,
  };
}

/** A reader's hands and eyes, on top of a driver's `send`. Clicks and keys are real input events. */
export function pageOf(send) {
  const act = (type, actions) => send('PerformActions', { actions: [{ type, id: type, actions }] });
  const evaluate = (fn, ...args) =>
    send('ExecuteScript', { script: `return (${fn})(...arguments)`, args });
  const find = (selector, text = '') =>
    until(() => evaluate(describeMatch, selector, text)).catch((cause) => {
      throw new Error(`Nothing shows for ${selector} with “${text}”`, { cause });
    });
  async function click(selector, text) {
    // Lazy parts may still be moving it.
    let last;
    const { x, y } = await until(async () => {
      const before = last;
      last = await find(selector, text);
      return before?.x === last.x && before?.y === last.y && last;
    });
    await act('pointer', [
      { type: 'pointerMove', x, y },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ]);
  }
  async function type(selector, text) {
    await click(selector);
    await act(
      'key',
      [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
    );
  }
  return { goto: (url) => send('Navigate', { url }), evaluate, find, click, type };
}
