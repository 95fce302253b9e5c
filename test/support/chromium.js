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

function onPath(name) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, file));
}

function find() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH))
    throw new Error(`CHROME_PATH names no file: ${CHROME_PATH}`);
  return CHROME_PATH || [...NAMES.flatMap(onPath), chromium.executablePath()].find(existsSync);
}

const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' });

/** The path of Chromium, Chrome or Edge. Installs Chromium where there is none. */
export function chromiumPath() {
  if (!find() && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run('apt-get update -qq && apt-get install -y -qq chromium chromium-headless-shell');
  }
  if (!find()) run('npx --no playwright-core install chromium');
  const path = find();
  if (!path) throw new Error('No browser could be found or installed. Set CHROME_PATH.');
  return path;
}

/** Chromium without its windows, where that is installed. A test costs about a third less in it. */
export function headlessShellPath() {
  const browser = chromiumPath();
  return process.env.CHROME_PATH || (onPath('chromium-headless-shell').find(existsSync) ?? browser);
}

export const launchChromium = (flags = [], executablePath = chromiumPath()) =>
  chromium.launch({ executablePath, args: [...CHROMIUM_FLAGS, ...flags] });
