/** Two taps on a touch screen may each count as a first click, so their time and place decide. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 16 };
const LONGEST_DOUBLE_CLICK = 600;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Swallows the rest of a gesture wherever it lands, since what it began on may be gone by then. */
function swallowWhile(types: string[], continues: (event: Event) => boolean): () => void {
  const listener = (event: Event) => (continues(event) ? swallow(event) : stop());
  const stop = () => types.forEach((type) => removeEventListener(type, listener, true));
  for (const type of types) addEventListener(type, listener, true);
  return stop;
}

function onClick(first: MouseEvent): void {
  // A click from a script or a key has no count.
  if (!first.detail || !first.composedPath().some((node) => node instanceof HTMLButtonElement))
    return;
  if (first.detail > 1) return swallow(first);
  const isRepeat = (next: Event) =>
    next instanceof MouseEvent &&
    (next.detail > 1 ||
      (next.detail > 0 &&
        next.timeStamp - first.timeStamp < DOUBLE_TAP.milliseconds &&
        Math.hypot(next.x - first.x, next.y - first.y) < DOUBLE_TAP.pixels));
  const stop = swallowWhile(['mousedown', 'click', 'keydown', 'input'], isRepeat);
  setTimeout(stop, LONGEST_DOUBLE_CLICK);
}

function onKey(first: KeyboardEvent): void {
  const typesLines = first.composedPath()[0] instanceof HTMLTextAreaElement;
  if (first.key !== 'Enter' || (typesLines && !first.ctrlKey && !first.metaKey)) return;
  if (first.repeat) swallow(first);
  else swallowWhile(['keydown', 'keyup'], (next) => (next as KeyboardEvent).repeat);
}

/**
 * Makes a double click or a held Enter press one button once. Put it on a container, as
 * `@click=${singleGesture} @keydown=${singleGesture}`.
 */
export const singleGesture = {
  capture: true,
  handleEvent: (event: Event): void =>
    event instanceof KeyboardEvent ? onKey(event) : onClick(event as MouseEvent),
};
