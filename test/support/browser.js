// One browser for all the tests of a process, and one tab that they take turns with. A new context,
// with its window and its cold renderer, costs more than most tests do.
import { launchChromium } from './chromium.js';

const VIEWPORT = { width: 1280, height: 720 };

/** A site serves this page, so that a tab can be wiped without leaving the site's renderer. */
export const BLANK = {
  path: '/blank',
  html: '<!doctype html><link rel="icon" href="data:,"><script>sessionStorage.clear()</script>',
};

let launched;
let holders = 0;
/** The shared tab, while no test has it. */
let spare;

/** The process's browser. It closes when its last holder has let go. */
export async function holdBrowser() {
  holders++;
  const browser = await (launched ??= launchChromium());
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
  const tab = { context, page, devtools: await context.newCDPSession(page), origins: new Set() };
  page.on('framenavigated', (frame) => {
    if (frame === page.mainFrame()) tab.origins.add(new URL(frame.url()).origin);
  });
  return tab;
}

/** Undoes all that a test can do to a tab, but for init scripts, a clock and exposed functions. */
async function wipe({ context, page, devtools }, origin) {
  const others = context.pages().filter((other) => other !== page);
  await Promise.all([
    ...others.map((other) => other.close()),
    page.unrouteAll({ behavior: 'ignoreErrors' }),
    page.mouse.move(-1, -1),
    context.setOffline(false),
    context.clearPermissions(),
  ]);
  await page.goto(origin + BLANK.path);
  await Promise.all([
    context.clearCookies(),
    devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' }),
    devtools.send('Network.clearBrowserCache'),
    devtools.send('Page.resetNavigationHistory'),
  ]);
}

/** Lends the shared tab for the site at `origin`. Closing the loan wipes the tab for the next test. */
export async function borrowTab(browser, origin, { viewport = VIEWPORT, permissions }) {
  const tab = spare ?? (await newTab(browser));
  const { context, page, origins } = tab;
  spare = undefined;
  origins.clear();
  await page.setViewportSize(viewport);
  if (permissions) await context.grantPermissions(permissions);

  async function close() {
    // What another site has stored is out of the blank page's reach.
    const hasLeft = [...origins].some((each) => each !== origin);
    if (spare || hasLeft || page.isClosed()) return context.close();
    await wipe(tab, origin);
    spare = tab;
  }
  return { page, close };
}
