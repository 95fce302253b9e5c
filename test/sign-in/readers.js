// A reader in each browser, with the same few actions. `inPopup` lasts until the popup has closed.
import { drivers } from '../browsers/drivers.js';
import { pageOf } from '../browsers/page.js';
import { launchChromium } from '../support/chromium.js';
import { until } from '../support/cli.js';

async function chromium(t) {
  const browser = await launchChromium();
  t.after(() => browser.close());
  const context = await browser.newContext();
  const actionsOf = (page) => ({
    goto: (url) => page.goto(url),
    find: (selector, hasText) => page.locator(selector, { hasText }).first().waitFor(),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.fill(selector, text),
  });
  return {
    ...actionsOf(await context.newPage()),
    version: browser.version(),
    async inPopup(act) {
      const popup = await until(() => context.pages()[1]);
      // The window may close before the last click has settled.
      await act(actionsOf(popup)).catch((error) => popup.isClosed() || Promise.reject(error));
      await until(() => popup.isClosed());
    },
  };
}

async function firefox(t) {
  const { send, session } = await drivers.firefox(t);
  const page = pageOf(send);
  const main = await send('GetWindowHandle', {});
  const findPopup = async () => (await send('GetWindowHandles', {})).find((each) => each !== main);
  return {
    ...page,
    version: session.capabilities.browserVersion,
    async inPopup(act) {
      await send('SwitchToWindow', { handle: await until(findPopup) });
      await act(page);
      await until(async () => !(await findPopup()));
      await send('SwitchToWindow', { handle: main });
    },
  };
}

export const readers = { chromium, firefox };
