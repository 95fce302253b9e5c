/**
 * Runs in every contestant's page, before its own scripts.
 *
 * A target is `{ css, text, value, first, count }`: a visible element that matches `css`, where
 * `>>>` enters a shadow root, and that holds `text` or has `value`. With `first`, only the first
 * match is looked at. With `count`, that many must match.
 */
export function installStopwatch() {
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });

  function find({ css, text = '', value, first, count = 1 }) {
    const [outer, ...inner] = css.split('>>>');
    const matches = inner.reduce(
      (hosts, step) =>
        hosts.flatMap((host) => [...(host.shadowRoot?.querySelectorAll(step) ?? [])]),
      [...document.querySelectorAll(outer)],
    );
    const fits = (element) =>
      (!text || element.textContent.includes(text)) &&
      (value === undefined || element.value === value) &&
      element.checkVisibility();
    return matches.length < count ? undefined : matches.slice(0, first ? 1 : undefined).find(fits);
  }

  const frame = () => new Promise(requestAnimationFrame);

  /** The time at which the main thread has painted the first frame that holds `target`. */
  async function painted(target, eachFrame) {
    let element;
    while (!element) {
      await frame();
      eachFrame?.();
      element = find(target);
    }
    if (element.decode) await element.decode().then(frame);
    return scheduler.postTask(() => performance.now(), { priority: 'user-blocking' });
  }

  let lap;
  let start = 0;
  window.stopwatch = {
    find,
    async frames(count) {
      while (count--) await frame();
    },
    /** Scrolls to `target` once it shows, and gives its middle. */
    async locate(target) {
      await painted(target);
      const element = find(target);
      element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    },
    /** Each of `steps` is clicked as soon as it shows, for a page that does not open on the target. */
    fromNavigation(target, steps) {
      lap = painted(target, () => steps.filter(Boolean).map(find).findLast(Boolean)?.click());
    },
    /** To the first frame after the input has been handled, whatever it holds. */
    toNextFrame() {
      const next = (...types) =>
        new Promise((resolve) => {
          for (const type of types) addEventListener(type, resolve, { capture: true, once: true });
        });
      lap = Promise.all([next('pointerdown', 'keydown'), next('click', 'keydown')]).then(
        ([{ timeStamp }]) => ((start = timeStamp), painted({ css: 'body' })),
      );
    },
    fromNow(target) {
      start = performance.now();
      lap = painted(target);
    },
    fromInput(target) {
      if (target.nextFrame) return this.toNextFrame();
      if (find(target)) throw new Error(`This shows before the input: ${JSON.stringify(target)}`);
      const input = new Promise((resolve) => {
        for (const type of ['pointerdown', 'keydown'])
          addEventListener(type, resolve, { capture: true, once: true });
      });
      lap = input.then(({ timeStamp }) => ((start = timeStamp), painted(target)));
    },
    async read() {
      const end = await lap;
      const bytes = performance
        .getEntriesByType('resource')
        .filter(({ initiatorType, responseEnd }) => initiatorType !== 'fetch' && responseEnd <= end)
        .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
      const requests = performance
        .getEntries()
        .filter(({ responseEnd }) => responseEnd)
        .map(({ name, startTime, responseEnd }) => ({ name, start: startTime, end: responseEnd }));
      return { time: end - start, bytes, requests, paintedAt: performance.timeOrigin + end };
    },
    /** Longest first. The browser reports no task of 50 ms or less. */
    longTasks: () =>
      tasks
        .filter(({ startTime, duration }) => startTime + duration > start)
        .map(({ duration }) => duration)
        .sort((a, b) => b - a),
  };
}
