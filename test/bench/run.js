import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { launchChromium } from '../support/chromium.js';
import { element, floor } from './contestants.js';
import { readCorpus, runCorpusForms } from './corpus.js';
import { runDrift } from './drift.js';
import { runDocs } from './docs.js';
import { startPeers } from './peers.js';
import { needsPeers as needsPeersOnPhone, runPhone } from './phone.js';
import { buildReadable } from './profile.js';
import { runRoundTrips } from './round-trips.js';
import { runSite } from './site.js';
import { needsPeers, runTargets } from './targets.js';
import { runWide } from './wide.js';

const USAGE = `npm run bench -- [options] [name ...]

Builds the package and times it. Tables go to stdout, and each sample to stderr.

  name          Only the rows whose name holds one of these texts, in any case, such as "phone".
  --runs N      Samples for each median. The default is 5.
  --no-peers    Only the floor and the element.
  --corpus DIR  A folder of saved tool lists. The rows about real tools need one.
  --wide        Every other feature, at two sizes, in place of the desktop's and the phone's targets.
  --waterfall   Prints when each request of a navigation on the phone began and ended.
  --profile     Prints each row's functions by self time, where "(program)" is the browser's own work,
                such as layout. It runs an unminified build and no peer, so its times do not count.`;

const flag = { type: 'boolean' };
const options = {
  runs: { type: 'string' },
  'no-peers': flag,
  corpus: { type: 'string' },
  wide: flag,
  waterfall: flag,
  profile: flag,
  help: flag,
};

function refuse(message) {
  console.error(`${message}\n\n${USAGE}`);
  process.exit(2);
}

function readArguments() {
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch ({ message }) {
    refuse(message);
  }
}

async function startServer(dist) {
  const child = fork(new URL('server.js', import.meta.url), [dist]);
  const reply = async () => (await once(child, 'message'))[0];
  const { origin, otherOrigin } = await reply();
  const ask = (...command) => (child.send(command), reply());
  const scene = async (data, tools) => ({
    data,
    endpoint: `${origin}/mcp/${data}`,
    tool: await ask('prepare', data, tools),
  });
  return { origin, otherOrigin, ask, scene };
}

const { values, positionals } = readArguments();
const { wide, waterfall, profile, help } = values;
const runs = Number(values.runs ?? 5);
if (help) {
  console.log(USAGE);
  process.exit();
}
if (!Number.isInteger(runs) || runs < 1) refuse('--runs takes a whole number above 0.');

let isAnyWanted = false;
function wants(name) {
  const holds = (text) => name.toLowerCase().includes(text.toLowerCase());
  const isWanted = !positionals.length || positionals.some(holds);
  isAnyWanted ||= isWanted;
  return isWanted;
}

const corpusFolder = values.corpus && resolve(process.env.INIT_CWD ?? '', values.corpus);
const corpus = corpusFolder && readCorpus(corpusFolder);
const root = fileURLToPath(new URL('../..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'mcp-playground-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

execFileSync('npm', ['run', '--silent', 'build'], { cwd: root, stdio: ['ignore', 2, 2] });
const dist = join(profile ? scratch : root, 'dist');
if (profile) await buildReadable(root, dist);

const server = await startServer(dist);
const withPeers =
  !wide && !profile && !values['no-peers'] && (needsPeers(wants) || needsPeersOnPhone(wants));
const contestants = [
  floor(server),
  element(server),
  ...(withPeers ? await startPeers(scratch) : []),
];
// The address bar's own pages would take half a second of processor time beside each new tab.
const browser = await launchChromium(['--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup']);
const bench = {
  browser,
  server,
  contestants,
  runs,
  wants,
  corpus,
  waterfall,
  profile,
  dist,
  scratch,
};

console.log(
  `Medians of ${runs}. Chromium ${browser.version()}, Node ${process.versions.node}, ` +
    `${cpus().length} x ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)} at the start.\n`,
);
const sections = wide
  ? [runWide, runSite]
  : [runPhone, runDrift, runCorpusForms, runTargets, runRoundTrips];
for (const section of sections) await section(bench);
await browser.close();
if (!wide && !profile) await runDocs(bench, { corpusFolder, withPeer: !values['no-peers'] });
if (!isAnyWanted) refuse(`No row's name holds ${positionals.join(' or ')}.`);
process.exit();
