import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
  'msedge',
];

const DISABLED_FEATURES = [
  // The address bar's popups are two more pages in each window, and double the cost of a test.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // A renderer is started only when it is needed, and a navigation keeps its frame.
  'SpareRendererForSitePerProcess',
  'RenderDocument',
  // This list replaces Playwright's, which has these.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'ThirdPartyStoragePartitioning',
];

/** Keeps the browser off every network but loopback, and from work that no test needs. */
export const CHROMIUM_FLAGS = [
  `--disable-features=${DISABLED_FEATURES}`,
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];

function find() {
  const { CHROME_PATH, PATH = '' } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH))
    throw new Error(`CHROME_PATH names no file: ${CHROME_PATH}`);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const onPath = NAMES.flatMap((name) =>
    PATH.split(delimiter).map((folder) => join(folder, name + suffix)),
  );
  return CHROME_PATH || [...onPath, chromium.executablePath()].find(existsSync);
}

const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' });

/** The path of Chromium, Chrome or Edge. Installs Chromium where there is none. */
export function chromiumPath() {
  if (!find() && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run('apt-get update -qq && apt-get install -y -qq chromium');
  }
  if (!find()) run('npx --no playwright-core install chromium');
  const path = find();
  if (!path) throw new Error('No browser could be found or installed. Set CHROME_PATH.');
  return path;
}

export const launchChromium = (flags = []) =>
  chromium.launch({ executablePath: chromiumPath(), args: [...CHROMIUM_FLAGS, ...flags] });
