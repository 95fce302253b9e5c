// One browser for all the tests of a process, and one tab that they take turns with. A new context,
// with its window and its cold renderer, costs more than most tests do.
import { headlessShellPath, launchChromium } from './chromium.js';

const VIEWPORT = { width: 1280, height: 720 };

const BLANK =
  '<!doctype html><link rel="icon" href="data:,"><script>sessionStorage.clear()</script>';

let launched;
let holders = 0;
/** The shared tab, while no test has it. */
let spare;

/** The process's browser. It closes when its last holder has let go. */
export async function holdBrowser() {
  holders++;
  const browser = await (launched ??= launchChromium([], headlessShellPath()));
  async function release() {
    if (--holders) return;
    launched = spare = undefined;
    await browser.close();
  }
  return { browser, release };
}

async function newTab(browser) {
  const context = await browser.newContext();
  const page = await context.newPage();
  const origins = new Set();
  context.on('request', (request) => {
    const { origin, protocol } = new URL(request.url());
    if (protocol === 'http:' && request.isNavigationRequest()) origins.add(origin);
  });
  page.addInitScript = page.clock.install = () => {
    throw new Error('This would outlast the test. Open the page with `isolated: true`.');
  };
  return { context, page, origins, devtools: await context.newCDPSession(page) };
}

/** Undoes what a test has done to the tab. */
async function wipe({ context, page, origins, devtools }) {
  for (const event of ['console', 'pageerror', 'request', 'response'])
    page.removeAllListeners(event);
  const others = context.pages().filter((other) => other !== page);
  await Promise.all([
    ...others.map((other) => other.close()),
    page.unrouteAll({ behavior: 'ignoreErrors' }),
    page.mouse.move(-1, -1),
    context.setOffline(false),
    context.clearPermissions(),
  ]);
  // Only a page of an origin can clear its session storage, and its server may be gone by now.
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: BLANK }));
  for (const origin of [...origins]) {
    await page.goto(`${origin}/blank`);
    await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  }
  origins.clear();
  await Promise.all([
    page.unrouteAll(),
    context.clearCookies(),
    devtools.send('Network.clearBrowserCache'),
    devtools.send('Page.resetNavigationHistory'),
  ]);
}

/** Lends the shared tab. Closing it wipes it for the next test. */
export async function borrowTab(browser, { viewport = VIEWPORT, permissions }) {
  const tab = spare ?? (await newTab(browser));
  const { context, page } = tab;
  spare = undefined;
  await page.setViewportSize(viewport);
  if (permissions) await context.grantPermissions(permissions);

  async function close() {
    if (spare || page.isClosed()) return context.close();
    await wipe(tab);
    spare = tab;
  }
  return { page, close };
}
