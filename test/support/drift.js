// What the tests and the benchmark of scroll drift share.

/** Sections with a heading `#step-N`, some prose and a one-tool box each. */
export const steps = (count, box) =>
  Array.from(
    { length: count },
    (_, index) => `<h2 id="step-${index}">Step ${index}</h2><p>Some prose.</p><div>${box}</div>`,
  ).join('');

/** Resolves once every box in or near the viewport shows its form, and nothing has moved since. */
export const boxesSettled = (page) =>
  page.evaluate(async () => {
    const isWaiting = (box) => {
      const { top, bottom } = box.getBoundingClientRect();
      const form = box.shadowRoot?.querySelector('mcp-tool-form')?.shadowRoot;
      return bottom > -300 && top < innerHeight + 300 && !form?.querySelector('[part~=run]');
    };
    for (let still = 0, before; still < 10;) {
      await new Promise(requestAnimationFrame);
      const boxes = [...document.querySelectorAll('mcp-playground')];
      const now = JSON.stringify(boxes.map((box) => box.getBoundingClientRect()));
      still = now === before && !boxes.some(isWaiting) ? still + 1 : 0;
      before = now;
    }
  });

export const topOf = (page, id) =>
  page.evaluate((id) => document.getElementById(id).getBoundingClientRect().top, id);
