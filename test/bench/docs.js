// Times the whole `docs` command beside mcpdocs-gen. Both read one server over HTTP+SSE, the only
// transport that the peer speaks, and write into an empty folder.
import { execFile, execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { startFaultServer } from '../support/fault-server.js';
import { generate } from './inputs.js';
import { cell, printTable, ratio } from './report.js';
import { interleave } from './sampling.js';

const PEER = 'mcpdocs-gen==0.1.3';
const BIN = fileURLToPath(new URL('../../dist/lib/cli/main.js', import.meta.url));

/** Each server's name, and a function that gives its tools. */
const inputsOf = (corpusFolder) => [
  ...(corpusFolder ? ['mapbox', 'azure'] : [])
    .map((name) => [name, join(corpusFolder, `${name}.json`)])
    .filter(([, file]) => existsSync(file))
    .map(([name, file]) => [name, () => JSON.parse(readFileSync(file, 'utf8')).tools]),
  ...[29, 235, 5000].map((count) => [`${count} made-up`, () => generate(`tools-${count}`).tools]),
];

/** The peer's command, or nothing where it cannot be installed. */
function installPeer() {
  const folder = join(homedir(), '.cache', 'mcp-playground-bench', PEER.replace('==', '-'));
  const command = join(folder, 'bin/mcpdocs');
  const run = (file, ...args) => execFileSync(file, args, { stdio: ['ignore', 2, 2] });
  try {
    if (!existsSync(command)) {
      run('python3', '-m', 'venv', folder);
      run(join(folder, 'bin/pip'), 'install', '-q', PEER, 'mcp<2');
    }
    return command;
  } catch ({ message }) {
    console.log(`Skipping ${PEER}, which needs Python: ${message}\n`);
  }
}

/** Runs a command whose last argument is to be its output folder. */
async function sample(scratch, command) {
  const out = mkdtempSync(join(scratch, 'docs-'));
  const timed = ['-c', 'TIMEFORMAT="%R %U %S"; time "$@"', 'bash', ...command, out];
  const { stderr } = await promisify(execFile)('bash', timed, {
    env: { PATH: process.env.PATH },
  });
  const [real, user, system] = stderr.trim().split(/\s/).slice(-3).map(Number);
  const files = readdirSync(out, { recursive: true }).map((file) => statSync(join(out, file)));
  rmSync(out, { recursive: true });
  const bytes = files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);
  return { time: real * 1000, cpu: (user + system) * 1000, bytes };
}

export async function runDocs({ runs, wants, scratch }, { corpusFolder, withPeer }) {
  const inputs = inputsOf(corpusFolder).filter(([name]) => wants(`docs of ${name} tools`));
  const peer = withPeer && inputs.length && installPeer();
  const rows = [];
  for (const [name, toolsOf] of inputs) {
    const { url, close } = await startFaultServer({ after() {} }, { era: 'sse', tools: toolsOf() });
    const docs = [process.execPath, BIN, 'docs', url, '--endpoint', 'https://example.com/mcp'];
    const commands = Object.entries({
      markdown: [...docs, '--format', 'markdown', '--out'],
      html: [...docs, '--format', 'html', '--out'],
      ...(peer && { 'mcpdocs-gen': [peer, 'generate', '--url', url, '--output'] }),
    });
    const entrants = commands.map(([name, words]) => ({
      name,
      take: () => sample(scratch, words),
    }));
    const results = await interleave(`docs of ${name} tools`, runs, entrants);
    close();
    for (const [at, result] of results.entries()) {
      const lead = (key) =>
        at < 2 && results[2]?.[key] ? ratio(results[2][key] / result[key]) : '';
      const cells = [cell.time(result), cell.cpu(result), cell.bytes(result)];
      rows.push([`${name} tools`, entrants[at].name, ...cells, lead('time'), lead('cpu')]);
    }
  }
  const head = ['Server', 'Output', 'ms', 'CPU ms', 'KB', 'Faster than the peer', 'In CPU time'];
  printTable('docs', head, rows);
}
